// What GPU programs do with the headers. It is compiled as HIP and as CUDA, and never run.

#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif

#include <rocsparse/anysparse.h>
#include <rocsparse/rocsparse.h>

static_assert(sizeof(rocsparse_double_complex) == 16 && sizeof(rocsparse_bfloat16) == 2, "");

#ifdef __HIP__

constexpr rocsparse_double_complex a{1, 2}, b{0, 4};
static_assert(a * b == rocsparse_double_complex{-8, 4} && a * b / b == a && a + b - b == a, "");

__global__ void scale(rocsparse_float_complex* x, const rocsparse_bfloat16* factor) {
    x[threadIdx.x] *= std::conj(x[0]) * float(*factor);
}

rocsparse_status use_stream(rocsparse_handle handle, hipStream_t stream) {
    return rocsparse_set_stream(handle, stream);
}

#else

__global__ void conjugate(rocsparse_float_complex* x) {
    x[threadIdx.x].y *= -1;
}

rocsparse_status use_stream(rocsparse_handle handle, cudaStream_t stream) {
    return rocsparse_set_stream(handle, reinterpret_cast<hipStream_t>(stream));
}

#endif
