# A source archive that is unpacked inside another repository must not take its revision.
if(NOT ANYSPARSE_GIT_REVISION AND EXISTS ${PROJECT_SOURCE_DIR}/.git)
  execute_process(COMMAND git rev-parse --short=12 HEAD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    OUTPUT_VARIABLE ANYSPARSE_GIT_REVISION OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(NOT ANYSPARSE_GIT_REVISION)
  set(ANYSPARSE_GIT_REVISION unknown)
endif()

# The build tree gets an include folder like the installed one.
set(include_dir ${PROJECT_BINARY_DIR}/include)
configure_file(include/rocsparse/rocsparse-version.h.in ${include_dir}/rocsparse/rocsparse-version.h @ONLY)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/include include/*.h)
foreach(header IN LISTS headers)
  configure_file(include/${header} ${include_dir}/${header} COPYONLY)
endforeach()
add_library(anysparse_headers INTERFACE)
target_include_directories(anysparse_headers INTERFACE ${include_dir})

add_subdirectory(src/loader)
add_subdirectory(src/runtime)
add_subdirectory(src/ops)
add_subdirectory(src/api)

add_library(rocsparse)
add_library(roc::rocsparse ALIAS rocsparse)
set(parts anysparse_api anysparse_ops anysparse_kernels anysparse_runtime anysparse_loader)
target_link_libraries(rocsparse
  PRIVATE "$<BUILD_INTERFACE:${parts}>" PUBLIC $<BUILD_INTERFACE:anysparse_headers>)
set_target_properties(rocsparse PROPERTIES VERSION 1.0 SOVERSION 1
  ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
# nodelete: OpenMP's threads, exit handlers and loaded modules all outlive a dlclose.
target_link_options(rocsparse PRIVATE
  LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map LINKER:-z,nodelete)
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")  # clang leaves a sanitizer's runtime to the program
  target_link_options(rocsparse PRIVATE LINKER:--no-undefined)
endif()

include(Install)
