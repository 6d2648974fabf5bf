find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

# What the comparisons on a GPU and on the CPU share.
add_library(anysparse_bench STATIC agreement.cpp dominant_values.cpp inputs.cpp summary.cpp)
target_include_directories(anysparse_bench PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(anysparse_bench
  PUBLIC anysparse_clients CLI11::CLI11 nlohmann_json::nlohmann_json)

find_package(Eigen3 3.4 CONFIG QUIET)
if(Eigen3_FOUND)
  add_subdirectory(cpu)
endif()

find_package(CUDAToolkit 12 QUIET)
if(NOT TARGET CUDA::cusparse)
  return()
endif()

add_executable(anysparse-compare
  harness.cpp
  main.cpp
  report.cpp
  start_up.cpp
  families/cg.cpp
  families/conversion.cpp
  families/dense.cpp
  families/factors.cpp
  families/geam.cpp
  families/graph_layer.cpp
  families/level1.cpp
  families/sddmm.cpp
  families/solves.cpp
  families/spgemm.cpp
  families/sort.cpp
  families/spmm.cpp
  families/spmv.cpp
  families/spmv_formats.cpp
  families/transpose.cpp
  families/tridiagonal.cpp
)
target_precompile_headers(anysparse-compare PRIVATE harness.hpp)
target_compile_definitions(anysparse-compare PRIVATE DISABLE_CUSPARSE_DEPRECATED)
target_compile_options(anysparse-compare PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(anysparse-compare PRIVATE anysparse_bench CUDA::cudart CUDA::cusparse)
