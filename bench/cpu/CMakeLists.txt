add_executable(anysparse-compare-cpu anysparse.cpp eigen.cpp main.cpp problems.cpp)
target_link_libraries(anysparse-compare-cpu PRIVATE anysparse_bench Eigen3::Eigen OpenMP::OpenMP_CXX)
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
# Eigen cannot choose its instructions at run time, so it is given those that we would choose.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  set_source_files_properties(eigen.cpp PROPERTIES COMPILE_OPTIONS "-mavx2;-mfma")
endif()

set(MKL_INTERFACE lp64)
set(MKL_THREADING gnu_thread)  # all three libraries share one team of threads
find_package(MKL CONFIG QUIET)
if(MKL_FOUND)
  target_sources(anysparse-compare-cpu PRIVATE mkl.cpp)
  target_compile_definitions(anysparse-compare-cpu PRIVATE ANYSPARSE_HAS_MKL)
  target_link_libraries(anysparse-compare-cpu PRIVATE MKL::MKL)
endif()
