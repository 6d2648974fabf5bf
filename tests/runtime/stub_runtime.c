// Answers as the CUDA toolkit's stubs/libcuda.so does. Under HIP's name it is no runtime at all.

int cuInit(unsigned flags) {
    (void)flags;
    return 34;
}
