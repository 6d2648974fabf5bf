# A stand-in for libamdhip64 that runs the kernels' source: see docs/simulator.md.
find_package(Boost REQUIRED COMPONENTS context)

set(simulator_directory ${PROJECT_BINARY_DIR}/simulator)

add_library(simulator_core OBJECT
  hip_devices.cpp hip_memory.cpp hip_modules.cpp hip_streams.cpp memory.cpp scheduler.cpp)
target_include_directories(simulator_core PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_include_directories(simulator_core SYSTEM PUBLIC ${ANYSPARSE_HIP_INCLUDE})
target_compile_definitions(simulator_core PUBLIC ANYSPARSE_SIMULATED __HIP_PLATFORM_AMD__)
target_link_libraries(simulator_core PUBLIC anysparse_headers anysparse_loader Boost::context)
set_target_properties(simulator_core PROPERTIES CXX_VISIBILITY_PRESET default)
set_source_files_properties(hip_devices.cpp hip_memory.cpp hip_modules.cpp hip_streams.cpp
  PROPERTIES COMPILE_OPTIONS -O1)

add_library(simulator SHARED)
get_property(families GLOBAL PROPERTY ANYSPARSE_KERNEL_FAMILIES)
foreach(name IN LISTS families)
  kernel_family_source(source ${name} simulated ${CMAKE_CURRENT_SOURCE_DIR}/family.inc)
  target_sources(simulator PRIVATE ${source})
endforeach()
# Optimising the kernels takes longer than it saves.
target_compile_options(simulator PRIVATE -O0)
target_link_libraries(simulator PRIVATE simulator_core anysparse_loader)
target_link_options(simulator PRIVATE
  LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map LINKER:-z,nodelete)
set_target_properties(simulator PROPERTIES OUTPUT_NAME amdhip64 SOVERSION 7
  LIBRARY_OUTPUT_DIRECTORY ${simulator_directory})

add_executable(simulator_test kernel_checks_test.cpp runtime_checks_test.cpp)
target_compile_options(simulator_test PRIVATE -O0)
target_link_libraries(simulator_test PRIVATE simulator_core anysparse_loader loader_test_support)
add_dependencies(simulator_test loader_fixtures)
add_test(NAME simulator COMMAND simulator_test)

# add_simulated_test(NAME DEVICES COMMAND...): runs a GoogleTest program on those of the listed
# devices that the build has code for.
function(add_simulated_test name devices)
  list(JOIN ANYSPARSE_AMD_TARGETS | held)
  list(FILTER devices INCLUDE REGEX "^(${held})$")
  if(NOT devices)
    return()
  endif()
  list(JOIN devices , devices)
  add_test(NAME ${name} COMMAND ${ARGN} --gtest_brief=1)
  # Naming the backend makes it an error to run on anything else.
  set(environment ANYSPARSE_BACKEND=hip ANYSPARSE_SIMULATED_DEVICES=${devices}
    ANYSPARSE_SIMULATED_LEAK_CHECK=1 OMP_WAIT_POLICY=passive)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}"
    ENVIRONMENT_MODIFICATION LD_LIBRARY_PATH=path_list_prepend:$<TARGET_FILE_DIR:simulator>
    FAIL_REGULAR_EXPRESSION "simulated HIP: ")
endfunction()

# add_simulated_tests(NAME COMMAND...): runs a GoogleTest program at each wave size.
function(add_simulated_tests name)
  foreach(target gfx90a gfx1201)
    add_simulated_test(${name}_${target} ${target} ${ARGN})
  endforeach()
endfunction()

add_simulated_tests(suite rocsparse-test --gtest_filter=quick/*)
