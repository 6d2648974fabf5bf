# The targets `sanitize` and `coverage`: see docs/testing.md. Only the library's host code is
# compiled again. It takes the GPU code of this build, and is preloaded under this build's tests.
if(NOT (BUILD_SHARED_LIBS AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND gfx90a IN_LIST ANYSPARSE_AMD_TARGETS))
  return()
endif()

set(parts api ops kernels runtime loader)
set(bundles $<FILTER:$<TARGET_OBJECTS:anysparse_kernels>,INCLUDE,/families\\.cpp>)

# add_instrumented_library(NAME PARTS part... FLAGS flag...): librocsparse, in which those parts
# are the object libraries NAME_part.
function(add_instrumented_library name)
  cmake_parse_arguments(arg "" "" "PARTS;FLAGS" ${ARGN})
  add_library(${name} SHARED EXCLUDE_FROM_ALL)
  foreach(part IN LISTS parts)
    set(original anysparse_${part})
    if(NOT part IN_LIST arg_PARTS)
      target_sources(${name} PRIVATE $<TARGET_OBJECTS:${original}>)
      continue()
    endif()
    get_target_property(sources ${original} SOURCES)
    get_target_property(folder ${original} SOURCE_DIR)
    list(FILTER sources EXCLUDE REGEX "(\\.inc|/families\\.cpp)$")
    list(TRANSFORM sources PREPEND ${folder}/ REGEX "^[^/]")
    set(copy ${name}_${part})
    add_library(${copy} OBJECT EXCLUDE_FROM_ALL ${sources})
    add_dependencies(${copy} ${original})  # which generates sources
    target_include_directories(${copy} PRIVATE $<TARGET_PROPERTY:${original},INCLUDE_DIRECTORIES>)
    target_precompile_headers(${copy} PRIVATE $<TARGET_PROPERTY:${original},PRECOMPILE_HEADERS>)
    target_compile_options(${copy} PRIVATE -O0 -g1 -w ${arg_FLAGS})
    target_link_options(${copy} PUBLIC ${arg_FLAGS})
    target_link_libraries(${copy} PUBLIC OpenMP::OpenMP_CXX PkgConfig::LoaderDeps ${CMAKE_DL_LIBS})
    set_target_properties(${copy} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    target_link_libraries(${name} PRIVATE ${copy})
  endforeach()
  target_link_options(${name} PRIVATE LINKER:--version-script=${PROJECT_SOURCE_DIR}/library/exports.map)
  set_target_properties(${name} PROPERTIES OUTPUT_NAME rocsparse SOVERSION 1
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name})
  find_library(ANYSPARSE_${name}_RUNTIME ${name} HINTS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
  set(with_${name} LD_PRELOAD=${ANYSPARSE_${name}_RUNTIME}:$<TARGET_FILE:${name}> PARENT_SCOPE)
endfunction()

add_instrumented_library(asan PARTS ${parts}
  FLAGS -fsanitize=address,undefined -fno-sanitize-recover=all --coverage -fprofile-update=atomic)
target_compile_options(asan_api PRIVATE -fno-sanitize=enum)  # C lets callers pass any number
target_sources(asan PRIVATE ${bundles})
add_instrumented_library(tsan PARTS runtime loader FLAGS -fsanitize=thread)

# These two tests link the parts that they test.
add_executable(asan_loader_test EXCLUDE_FROM_ALL $<TARGET_OBJECTS:loader_test>)
target_link_libraries(asan_loader_test PRIVATE asan_loader loader_test_support)
add_executable(asan_module_cache_test EXCLUDE_FROM_ALL $<TARGET_OBJECTS:module_cache_test>)
target_link_libraries(asan_module_cache_test PRIVATE asan_runtime asan_loader loader_test_support)

add_custom_target(sanitize
  COMMAND find . -name *.gcda -delete
  COMMAND ${CMAKE_CTEST_COMMAND} -C sanitized --parallel 2 --output-on-failure --no-tests=error
  USES_TERMINAL VERBATIM)
add_dependencies(sanitize asan tsan simulator loader_fixtures)

# add_sanitized_test(NAME PROGRAM FILTER VARIABLE=VALUE...)
function(add_sanitized_test name program filter)
  add_test(NAME ${name} CONFIGURATIONS sanitized
    COMMAND ${program} --gtest_filter=${filter} --gtest_brief=1)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "OMP_WAIT_POLICY=passive;${ARGN}")
  add_dependencies(sanitize ${program})
endfunction()

set(on_simulator ANYSPARSE_BACKEND=hip ANYSPARSE_SIMULATED_DEVICES=gfx90a,gfx90a
  LD_LIBRARY_PATH=$<TARGET_FILE_DIR:simulator>)
add_sanitized_test(asan_suite rocsparse-test quick/* ${with_asan} ANYSPARSE_BACKEND=host)
add_sanitized_test(asan_threaded_solve rocsparse-test pre_checkin/csrsv.*L3D24*:pre_checkin/csrsv.*powerlaw12*
  ${with_asan} ANYSPARSE_BACKEND=host OMP_NUM_THREADS=4)
add_sanitized_test(asan_faults robustness_test quick/*.faults/0_* ${with_asan} ${on_simulator})
add_sanitized_test(asan_logging logging_test * ${with_asan})
add_sanitized_test(asan_loader asan_loader_test *)
add_sanitized_test(asan_module_cache asan_module_cache_test *)
# TSan cannot see how the code without it synchronises, so that code's copies must not count.
add_sanitized_test(tsan_threads robustness_test quick/*.threads/* ${with_tsan} ${on_simulator}
  TSAN_OPTIONS=ignore_interceptors_accesses=1)

add_custom_target(coverage
  COMMAND gcovr --root ${PROJECT_SOURCE_DIR} --filter ${PROJECT_SOURCE_DIR}/library/
    --fail-under-line 90 --object-directory ${PROJECT_BINARY_DIR} ${CMAKE_CURRENT_BINARY_DIR}
  USES_TERMINAL VERBATIM)
add_dependencies(coverage sanitize)
