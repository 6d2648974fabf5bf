find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(zstd REQUIRED)

add_executable(matrices_test generators_test.cpp matrix_market_test.cpp)
target_link_libraries(matrices_test PRIVATE
  anysparse_matrices GTest::gtest_main OpenMP::OpenMP_CXX zstd::libzstd_shared)
add_test(NAME matrices COMMAND matrices_test)
