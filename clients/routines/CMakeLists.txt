# An object library, since routines register themselves and nothing else refers to them.
file(GLOB routines CONFIGURE_DEPENDS */*.cpp)
add_library(anysparse_routines OBJECT operand.cpp routine.cpp sum.cpp trial.cpp ${routines})
target_link_libraries(anysparse_routines PUBLIC anysparse_clients)
target_precompile_headers(anysparse_routines PRIVATE routine.hpp)
target_compile_options(anysparse_routines PRIVATE $<$<CONFIG:Release>:-O1>)
