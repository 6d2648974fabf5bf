if(NOT ANYSPARSE_CLANG)
  message(FATAL_ERROR "BUILD_TESTING needs clang 19 or later for its fixtures: set ANYSPARSE_CLANG")
endif()
add_subdirectory(fixtures)

# The bundler beside the device compiler is the one that agrees with it.
file(REAL_PATH ${ANYSPARSE_CLANG} clang)
cmake_path(GET clang PARENT_PATH clang_directory)
find_program(ANYSPARSE_BUNDLER NAMES clang-offload-bundler-22 clang-offload-bundler
  NAMES_PER_DIR HINTS ${clang_directory} REQUIRED)

add_library(loader_test_support STATIC support.cpp)
target_include_directories(loader_test_support PUBLIC ${PROJECT_SOURCE_DIR}/library/src)
target_compile_definitions(loader_test_support PRIVATE
  FIXTURE_DIRECTORY="$<TARGET_PROPERTY:loader_fixtures,FIXTURE_DIRECTORY>")
target_link_libraries(loader_test_support PUBLIC GTest::gtest_main PkgConfig::LoaderDeps)

function(add_loader_test name)
  add_executable(${name}_test ${ARGN})
  target_link_libraries(${name}_test PRIVATE anysparse_loader loader_test_support)
  # Their time goes into compiling, not running.
  target_compile_options(${name}_test PRIVATE -O0)
  add_dependencies(${name}_test loader_fixtures)
  add_test(NAME ${name} COMMAND ${name}_test)
endfunction()

add_loader_test(loader bundle_test.cpp code_object_test.cpp property_test.cpp target_test.cpp)

add_loader_test(bundle_tool bundler_test.cpp tool_test.cpp)
add_dependencies(bundle_tool_test anysparse_tool anysparse_pack)
target_compile_definitions(bundle_tool_test PRIVATE BUNDLER="${ANYSPARSE_BUNDLER}"
  OBJCOPY="${CMAKE_OBJCOPY}" TOOL="$<TARGET_FILE:anysparse_tool>" PACK="$<TARGET_FILE:anysparse_pack>")

add_library(caching_comgr MODULE caching_comgr.cpp)
target_link_libraries(caching_comgr PRIVATE anysparse_loader)
set_target_properties(caching_comgr PROPERTIES
  CXX_VISIBILITY_PRESET default LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_loader_test(comgr comgr_test.cpp)
add_dependencies(comgr_test caching_comgr)
target_link_libraries(comgr_test PRIVATE anysparse_comgr)
target_compile_definitions(comgr_test PRIVATE CACHING_COMGR="$<TARGET_FILE:caching_comgr>")
