option(ANYSPARSE_FUZZ "Build libFuzzer targets for the loader (needs clang as the C++ compiler)" OFF)
if(NOT ANYSPARSE_FUZZ)
  return()
endif()
if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  message(FATAL_ERROR "ANYSPARSE_FUZZ needs clang: add -DCMAKE_CXX_COMPILER=clang++-22")
endif()
set(ANYSPARSE_FUZZ_SECONDS 600 CACHE STRING "How long each run_fuzz_* target runs")

# An instrumented copy, so that the library and the packer stay as they are.
get_target_property(sources anysparse_loader SOURCES)
get_target_property(source_dir anysparse_loader SOURCE_DIR)
list(TRANSFORM sources PREPEND ${source_dir}/)
add_library(fuzzed_loader STATIC ${sources})
target_include_directories(fuzzed_loader PUBLIC ${PROJECT_SOURCE_DIR}/library/src)
target_link_libraries(fuzzed_loader PUBLIC PkgConfig::LoaderDeps)
set(sanitize -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(fuzzed_loader PUBLIC ${sanitize} -O1 -g -D_GLIBCXX_ASSERTIONS)
target_link_options(fuzzed_loader PUBLIC ${sanitize})

foreach(name fuzz_bundle fuzz_code_object)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE fuzzed_loader)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  # A header may claim up to 2 GiB, which the loader reserves without touching it.
  add_custom_target(run_${name}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${name}.corpus
    COMMAND ${name} -max_total_time=${ANYSPARSE_FUZZ_SECONDS} -timeout=10 -rss_limit_mb=4096
      ${name}.corpus $<TARGET_PROPERTY:loader_fixtures,FIXTURE_DIRECTORY>
    USES_TERMINAL VERBATIM)
  add_dependencies(run_${name} loader_fixtures)
endforeach()
