find_package(GTest REQUIRED)

file(GLOB suites CONFIGURE_DEPENDS */*.cpp)
add_executable(rocsparse-test axes.cpp label.cpp main.cpp shapes.cpp spoiler.cpp suite.cpp ${suites})
target_link_libraries(rocsparse-test PRIVATE anysparse_routines GTest::gtest)
target_compile_definitions(rocsparse-test PRIVATE ANYSPARSE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(rocsparse-test PRIVATE suite.hpp)
# Tables and checks gain nothing from optimisation, and there are many to compile.
target_compile_options(rocsparse-test PRIVATE $<$<CONFIG:Release>:-O0>)
install(TARGETS rocsparse-test)
