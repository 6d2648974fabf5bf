add_library(stub_roctx SHARED stub_roctx.c)
set_target_properties(stub_roctx PROPERTIES OUTPUT_NAME roctx64 SOVERSION 4 C_VISIBILITY_PRESET default
  LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_executable(logging_test logging_test.cpp)
target_compile_options(logging_test PRIVATE -O0)
target_compile_definitions(logging_test PRIVATE STUB_ROCTX="$<TARGET_FILE:stub_roctx>")
target_link_libraries(logging_test PRIVATE anysparse_clients GTest::gtest_main ${CMAKE_DL_LIBS})
add_dependencies(logging_test stub_roctx)
add_test(NAME logging COMMAND logging_test)
set_tests_properties(logging PROPERTIES ENVIRONMENT ANYSPARSE_BACKEND=host)
