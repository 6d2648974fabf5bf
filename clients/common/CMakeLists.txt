find_package(OpenMP REQUIRED COMPONENTS CXX)

add_library(anysparse_clients STATIC
  device_array.cpp
  device_csr.cpp
  device_matrix.cpp
  gpu_runtime.cpp
  handle.cpp
  random.cpp
  types.cpp)
target_link_libraries(anysparse_clients
  PUBLIC roc::rocsparse anysparse_matrices
  PRIVATE OpenMP::OpenMP_CXX ${CMAKE_DL_LIBS})
