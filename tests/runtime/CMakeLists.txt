# How the library finds a runtime and loads its kernels, and each way in which that fails.
add_compile_options(-O0)
include_directories(${PROJECT_SOURCE_DIR}/tests)

add_executable(embedded_test embedded_test.cpp)
target_link_libraries(embedded_test PRIVATE anysparse_kernels anysparse_loader GTest::gtest_main)
add_test(NAME embedded COMMAND embedded_test)

if(BUILD_SHARED_LIBS)
  # One small program, bound to the library in three ways.
  add_library(rocsparse_archive STATIC)
  get_target_property(parts rocsparse LINK_LIBRARIES)
  target_link_libraries(rocsparse_archive PRIVATE ${parts})
  find_package(Threads REQUIRED)
  foreach(binding shared static dlopen)
    add_executable(user_${binding} user.cpp)
    target_link_libraries(user_${binding} PRIVATE anysparse_headers Threads::Threads ${CMAKE_DL_LIBS})
    set_target_properties(user_${binding} PROPERTIES
      RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  endforeach()
  target_link_libraries(user_shared PRIVATE rocsparse)
  target_link_libraries(user_static PRIVATE rocsparse_archive)
  target_compile_definitions(user_dlopen PRIVATE LIBRARY="$<TARGET_FILE:rocsparse>")

  add_library(stub_runtime MODULE stub_runtime.c)
  set_target_properties(stub_runtime PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

  add_executable(runtime_test installation_test.cpp)
  target_link_libraries(runtime_test PRIVATE loader_test_support anysparse_loader)
  add_dependencies(runtime_test user_shared user_static user_dlopen stub_runtime anysparse_tool)
  target_compile_definitions(runtime_test PRIVATE PROGRAMS="${CMAKE_CURRENT_BINARY_DIR}"
    STUB="$<TARGET_FILE:stub_runtime>" TOOL="$<TARGET_FILE:anysparse_tool>")
  if(gfx1201 IN_LIST ANYSPARSE_AMD_TARGETS AND gfx10-3-generic IN_LIST ANYSPARSE_AMD_TARGETS)
    target_sources(runtime_test PRIVATE simulated_test.cpp)
    target_compile_definitions(runtime_test PRIVATE SIMULATOR="$<TARGET_FILE_DIR:simulator>")
    add_dependencies(runtime_test simulator)
  endif()
  add_test(NAME runtime COMMAND runtime_test)
endif()

if(TARGET simulator)
  add_executable(module_cache_test module_cache_test.cpp)
  target_link_libraries(module_cache_test PRIVATE anysparse_runtime anysparse_loader loader_test_support)
  target_compile_definitions(module_cache_test PRIVATE SIMULATOR="$<TARGET_FILE:simulator>")
  add_dependencies(module_cache_test simulator loader_fixtures)
  add_test(NAME module_cache COMMAND module_cache_test)
endif()

# launch_arguments.cpp compiles as it is, and must not with any one argument replaced.
add_library(launch_arguments OBJECT launch_arguments.cpp)
target_include_directories(launch_arguments PRIVATE ${ANYSPARSE_SOURCE_ROOT})
get_directory_property(options COMPILE_OPTIONS)
function(must_not_compile name replacement)
  add_test(NAME refuses_${name} COMMAND ${CMAKE_CXX_COMPILER} -std=c++${CMAKE_CXX_STANDARD}
    ${options} -fsyntax-only -I${ANYSPARSE_SOURCE_ROOT} -D${replacement}
    ${CMAKE_CURRENT_SOURCE_DIR}/launch_arguments.cpp)
  set_tests_properties(refuses_${name} PROPERTIES ENVIRONMENT LC_ALL=C
    PASS_REGULAR_EXPRESSION "error: [^\n]*(conver|narrow|cannot initialize)")
endfunction()
must_not_compile(pointer_for_value SIZE=&size)
must_not_compile(pointer_for_bool CONJUGATE=&conjugate)
must_not_compile(pointer_for_scalar ALPHA=&alpha)
must_not_compile(value_for_pointer VALUES=size)
must_not_compile(pointer_to_other_type VALUES=&size)
