find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(zstd REQUIRED)

add_library(anysparse_matrices STATIC
  generators.cpp
  line_reader.cpp
  matrix_market.cpp
  triangles.cpp
  triplets.cpp)
# This folder is also installed, and built, as a part of the samples.
cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH parent)
target_include_directories(anysparse_matrices PUBLIC ${parent})
target_link_libraries(anysparse_matrices PRIVATE OpenMP::OpenMP_CXX zstd::libzstd_shared)
