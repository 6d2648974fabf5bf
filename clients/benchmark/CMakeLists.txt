find_package(CLI11 REQUIRED)

add_executable(rocsparse-bench main.cpp options.cpp)
target_link_libraries(rocsparse-bench PRIVATE anysparse_routines CLI11::CLI11)
target_compile_definitions(rocsparse-bench PRIVATE ANYSPARSE_VERSION="${PROJECT_VERSION}")
# Nothing here is timed, and CLI11 is slow to optimise.
target_compile_options(rocsparse-bench PRIVATE $<$<CONFIG:Release>:-O0>)
install(TARGETS rocsparse-bench)
