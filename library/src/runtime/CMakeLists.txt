find_package(OpenMP REQUIRED COMPONENTS CXX GLOBAL)

add_library(anysparse_runtime OBJECT
  backend.cpp
  cuda_backend.cpp
  driver.cpp
  gpu_device.cpp
  hip_backend.cpp
  host_backend.cpp
  host_threads.cpp
  library_files.cpp
  module_cache.cpp
  shared_library.cpp
  workspace.cpp)
target_link_libraries(anysparse_runtime PUBLIC anysparse_headers anysparse_loader
  OpenMP::OpenMP_CXX ${CMAKE_DL_LIBS})
