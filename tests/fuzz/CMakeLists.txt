option(ANYSPARSE_FUZZ "Build the libFuzzer targets (needs clang as the C++ compiler)" OFF)
if(NOT ANYSPARSE_FUZZ)
  return()
endif()
if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  message(FATAL_ERROR "ANYSPARSE_FUZZ needs clang: add -DCMAKE_CXX_COMPILER=clang++-22")
endif()
set(ANYSPARSE_FUZZ_SECONDS 600 CACHE STRING "How long each run_fuzz_* target runs")

# An instrumented copy of a library, so that the original stays as it is.
function(add_fuzzed_library name)
  get_target_property(sources anysparse_${name} SOURCES)
  get_target_property(source_dir anysparse_${name} SOURCE_DIR)
  list(TRANSFORM sources PREPEND ${source_dir}/)
  add_library(fuzzed_${name} STATIC ${sources})
  target_include_directories(fuzzed_${name} PUBLIC ${source_dir}/..)
  target_link_libraries(fuzzed_${name} PUBLIC PkgConfig::LoaderDeps)
  set(sanitize -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
  target_compile_options(fuzzed_${name} PUBLIC ${sanitize} -O1 -g -D_GLIBCXX_ASSERTIONS)
  target_link_options(fuzzed_${name} PUBLIC ${sanitize})
endfunction()

function(add_fuzzer name library seeds)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE ${library})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  # A bundle's header may claim up to 2 GiB, which the loader reserves without touching it.
  add_custom_target(run_${name}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${name}.corpus
    COMMAND ${name} -max_total_time=${ANYSPARSE_FUZZ_SECONDS} -timeout=10 -rss_limit_mb=4096
      ${name}.corpus ${seeds}
    USES_TERMINAL VERBATIM)
endfunction()

add_fuzzed_library(loader)
foreach(name fuzz_bundle fuzz_code_object)
  add_fuzzer(${name} fuzzed_loader $<TARGET_PROPERTY:loader_fixtures,FIXTURE_DIRECTORY>)
  add_dependencies(run_${name} loader_fixtures)
endforeach()

add_fuzzed_library(matrices)
add_fuzzer(fuzz_matrix_market fuzzed_matrices ${CMAKE_CURRENT_SOURCE_DIR}/matrices)
