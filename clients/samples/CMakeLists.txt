add_executable(anysparse-sample-spmv spmv.c)
set_target_properties(anysparse-sample-spmv PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(anysparse-sample-spmv PRIVATE roc::rocsparse)
install(TARGETS anysparse-sample-spmv)
