find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

add_executable(rocsparse-bench main.cpp options.cpp progress_line.cpp report.cpp)
target_link_libraries(rocsparse-bench
  PRIVATE anysparse_routines CLI11::CLI11 nlohmann_json::nlohmann_json Threads::Threads)
target_compile_definitions(rocsparse-bench PRIVATE ANYSPARSE_VERSION="${PROJECT_VERSION}")
# Nothing here is timed, and CLI11 is slow to optimise.
target_compile_options(rocsparse-bench PRIVATE $<$<CONFIG:Release>:-O0>)
install(TARGETS rocsparse-bench)
