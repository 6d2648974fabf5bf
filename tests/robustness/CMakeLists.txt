# Every routine under faults, threads and growing sizes: see docs/testing.md.
add_executable(robustness_test concurrency.cpp faults.cpp first_call.cpp growth.cpp main.cpp row_order.cpp)
target_include_directories(robustness_test PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(robustness_test PRIVATE anysparse_suites anysparse_routines ${CMAKE_DL_LIBS})
target_precompile_headers(robustness_test PRIVATE robustness.hpp)

add_test(NAME robustness_host COMMAND robustness_test --gtest_brief=1
  --gtest_filter=quick/*.threads/*:quick/*.memory/*:quick/*.row_order/*)
set_tests_properties(robustness_host PROPERTIES
  ENVIRONMENT "ANYSPARSE_BACKEND=host;OMP_WAIT_POLICY=passive")

if(TARGET simulator)
  add_simulated_test(faults gfx90a robustness_test --gtest_filter=quick/*.faults/*)
  add_simulated_test(first_call gfx90a robustness_test --gtest_filter=quick/first_call.*)
  add_simulated_test(growth gfx90a robustness_test --gtest_filter=quick/*.growth/*)
  add_simulated_test(threads "gfx90a;gfx1201" robustness_test --gtest_filter=quick/*.threads/*)
endif()
