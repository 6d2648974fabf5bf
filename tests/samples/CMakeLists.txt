# Each sample checks its own result.
foreach(name spmv cg bicgstab)
  add_test(NAME sample_${name} COMMAND anysparse-sample-${name})
endforeach()

function(solve_file solver matrix)
  file(GLOB file ${ANYSPARSE_MATRICES_DIR}/${matrix}.mtx*)
  if(ANYSPARSE_MATRICES_DIR AND file)
    list(GET file 0 file)
    add_test(NAME sample_${solver}_${matrix} COMMAND anysparse-sample-${solver} ${file})
  endif()
endfunction()
solve_file(cg jnlbrng1)
solve_file(bicgstab add20)

# refuse_file(SOLVER NAME MESSAGE LINE...): the lines follow the banner's first words.
function(refuse_file solver name message)
  string(JOIN "\n" lines ${ARGN})
  set(file ${CMAKE_CURRENT_BINARY_DIR}/${name}.mtx)
  file(WRITE ${file} "%%MatrixMarket matrix ${lines}\n")
  add_test(NAME sample_${solver}_refuses_${name} COMMAND anysparse-sample-${solver} ${file})
  set_tests_properties(sample_${solver}_refuses_${name} PROPERTIES PASS_REGULAR_EXPRESSION ${message})
endfunction()
refuse_file(cg wide "must be square" "array real general" "1 2" 1 2)
refuse_file(cg pattern "only a pattern" "coordinate pattern general" "1 1 1" "1 1")
refuse_file(cg indefinite "pivot" "array real symmetric" "2 2" 1 2 1)
refuse_file(bicgstab singular "pivot" "array real general" "2 2" 1 1 1 1)

if(TARGET simulator AND gfx90a IN_LIST ANYSPARSE_AMD_TARGETS)
  add_executable(simulated_hip_sample ${PROJECT_SOURCE_DIR}/clients/samples/spmv_hip.c)
  target_include_directories(simulated_hip_sample SYSTEM PRIVATE ${ANYSPARSE_HIP_INCLUDE})
  target_compile_definitions(simulated_hip_sample PRIVATE __HIP_PLATFORM_AMD__)
  target_link_libraries(simulated_hip_sample PRIVATE roc::rocsparse simulator)
  set_target_properties(simulated_hip_sample PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_test(NAME sample_spmv_hip COMMAND simulated_hip_sample)
  set_tests_properties(sample_spmv_hip PROPERTIES FAIL_REGULAR_EXPRESSION "simulated HIP: "
    ENVIRONMENT "ANYSPARSE_SIMULATED_DEVICES=gfx90a;ANYSPARSE_SIMULATED_LEAK_CHECK=1")
endif()

if(TARGET anysparse-sample-spmv-cuda)
  add_test(NAME sample_spmv_cuda COMMAND anysparse-sample-spmv-cuda)
  set_tests_properties(sample_spmv_cuda PROPERTIES
    SKIP_REGULAR_EXPRESSION "driver version is insufficient;no CUDA-capable device")
endif()

find_program(MPIEXEC_EXECUTABLE mpiexec)
if(TARGET anysparse-sample-petsc AND MPIEXEC_EXECUTABLE)
  add_test(NAME sample_petsc COMMAND ${MPIEXEC_EXECUTABLE} -n 2 $<TARGET_FILE:anysparse-sample-petsc>)
  # Open MPI must start in a container, as root and on few cores, and needs no network. It leaks.
  set(environment OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
    OMPI_MCA_rmaps_base_oversubscribe=1 OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader OMPI_MCA_plm=isolated
    OMPI_MCA_oob_tcp_if_include=lo ASAN_OPTIONS=detect_leaks=0)
  set_tests_properties(sample_petsc PROPERTIES ENVIRONMENT "${environment}")
endif()

get_directory_property(tests TESTS)
set_property(TEST ${tests} APPEND PROPERTY ENVIRONMENT OMP_WAIT_POLICY=passive)
