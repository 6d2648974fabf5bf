# The primitives, called directly: the C interface does not reach all their types and options.
add_executable(primitives_test scan_test.cpp selection_test.cpp sort_test.cpp)
target_compile_options(primitives_test PRIVATE -O0)
target_include_directories(primitives_test PRIVATE ${PROJECT_SOURCE_DIR}/tests ${ANYSPARSE_SOURCE_ROOT})
target_link_libraries(primitives_test PRIVATE
  anysparse_headers anysparse_kernels anysparse_runtime anysparse_loader GTest::gtest_main)

add_test(NAME primitives COMMAND primitives_test)
set_tests_properties(primitives PROPERTIES ENVIRONMENT OMP_WAIT_POLICY=passive)
if(TARGET simulator)
  add_simulated_tests(primitives primitives_test)
endif()
