find_package(GTest REQUIRED)

file(GLOB suites CONFIGURE_DEPENDS */*.cpp)
# An object library, since suites register themselves. The tests of faults and threads use them too.
add_library(anysparse_suites OBJECT axes.cpp label.cpp shapes.cpp spoiler.cpp suite.cpp ${suites})
target_link_libraries(anysparse_suites PUBLIC anysparse_clients GTest::gtest)
target_precompile_headers(anysparse_suites PRIVATE suite.hpp)
# Tables and checks gain nothing from optimisation, and there are many to compile.
target_compile_options(anysparse_suites PUBLIC $<$<CONFIG:Release>:-O0>)

add_executable(rocsparse-test edge_cases.cpp main.cpp random_cases.cpp)
target_link_libraries(rocsparse-test PRIVATE anysparse_suites anysparse_routines)
target_compile_definitions(rocsparse-test PRIVATE ANYSPARSE_VERSION="${PROJECT_VERSION}")
install(TARGETS rocsparse-test COMPONENT tests)
