add_subdirectory(matrices)
add_subdirectory(common)
add_subdirectory(tool)
add_subdirectory(samples)
add_subdirectory(routines)
add_subdirectory(tests)
add_subdirectory(benchmark)

# The other samples would make the packages depend on HIP, CUDA or PETSc.
install(TARGETS anysparse-sample-spmv anysparse-sample-cg anysparse-sample-bicgstab COMPONENT tools)
install(DIRECTORY samples/ matrices
  DESTINATION ${CMAKE_INSTALL_DATADIR}/anysparse/samples COMPONENT development)
