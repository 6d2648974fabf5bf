add_executable(trial_test trial_test.cpp)
target_compile_options(trial_test PRIVATE -O0)
target_link_libraries(trial_test PRIVATE anysparse_routines GTest::gtest_main)
add_test(NAME trial COMMAND trial_test)

add_test(NAME rocsparse_bench
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/bench_test.sh $<TARGET_FILE:rocsparse-bench>)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME rocsparse_bench_output COMMAND Python3::Interpreter -B
  ${CMAKE_CURRENT_SOURCE_DIR}/bench_output_test.py $<TARGET_FILE:rocsparse-bench>)
set_tests_properties(trial rocsparse_bench rocsparse_bench_output PROPERTIES
  ENVIRONMENT "ANYSPARSE_BACKEND=host;OMP_WAIT_POLICY=passive")

add_test(NAME doctor_without_temporary_directory COMMAND anysparse_tool doctor)
set_tests_properties(doctor_without_temporary_directory PROPERTIES
  ENVIRONMENT TMPDIR=${CMAKE_CURRENT_BINARY_DIR}/absent
  PASS_REGULAR_EXPRESSION "host: ready.*right result.*for want of a temporary directory")
