find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(zstd REQUIRED)

add_library(anysparse_matrices STATIC
  generators.cpp
  line_reader.cpp
  matrix_market.cpp
  triangles.cpp
  triplets.cpp)
target_include_directories(anysparse_matrices PUBLIC ${PROJECT_SOURCE_DIR}/clients)
target_link_libraries(anysparse_matrices PRIVATE OpenMP::OpenMP_CXX zstd::libzstd_shared)
