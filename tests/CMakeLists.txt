find_package(GTest REQUIRED)
add_subdirectory(matrices)
add_subdirectory(clients)
add_subdirectory(loader)
add_subdirectory(fuzz)
if(ANYSPARSE_AMD_TARGETS)
  add_subdirectory(simulator)
endif()
add_subdirectory(logging)
add_subdirectory(primitives)
add_subdirectory(robustness)
add_subdirectory(runtime)
add_subdirectory(sanitizers)
add_subdirectory(packaging)
add_subdirectory(samples)

set(ANYSPARSE_MATRICES_DIR "" CACHE PATH "A folder of Matrix Market files that the tests also run on")
if(ANYSPARSE_MATRICES_DIR)
  set(files --matrices-dir=${ANYSPARSE_MATRICES_DIR})
endif()
add_test(NAME suite_host
  COMMAND rocsparse-test --gtest_filter=quick/*:pre_checkin/* --gtest_brief=1 ${files})
# Threads that spin while they wait make the many small cases slow on a busy machine.
set_tests_properties(suite_host PROPERTIES
  ENVIRONMENT "ANYSPARSE_BACKEND=host;OMP_WAIT_POLICY=passive")

# More threads than there may be cores, and fewer than an analysis plans for.
add_test(NAME suite_host_threads COMMAND rocsparse-test --gtest_brief=1
  --gtest_filter=pre_checkin/csrsv.*L3D24*:pre_checkin/csrsv.*powerlaw12*:pre_checkin/csrgemm.*L3D*)
set_tests_properties(suite_host_threads PROPERTIES ENVIRONMENT
  "ANYSPARSE_BACKEND=host;OMP_WAIT_POLICY=passive;OMP_NUM_THREADS=7;OMP_THREAD_LIMIT=5")

# It fails if a result differs from Eigen's.
if(TARGET anysparse-compare-cpu)
  add_test(NAME compare_cpu
    COMMAND anysparse-compare-cpu --threads 1 3 --seconds 0 -f */medium/5-point)
  set_tests_properties(compare_cpu PROPERTIES ENVIRONMENT OMP_WAIT_POLICY=passive)
endif()
