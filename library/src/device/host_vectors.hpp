#pragma once

#include <type_traits>

#include "device/platform.hpp"

namespace anysparse {

/// Bytes / sizeof(T) numbers in one of the CPU's registers, with arithmetic on all of them. In
/// memory it needs only the alignment of one.
template <class T, int Bytes>
struct HostVectorOf {
    // NOLINTNEXTLINE(modernize-use-using): g++ drops these attributes from an alias
    typedef T type __attribute__((vector_size(Bytes), aligned(alignof(T))));
};

template <int Bytes>
using VectorBytes = std::integral_constant<int, Bytes>;

#if defined(__x86_64__) && !defined(ANYSPARSE_GPU)
#define ANYSPARSE_AVX2 1

/// Flattening is what compiles `body`, and all that it calls, for these instructions.
template <class Body>
[[gnu::target("avx2,fma,bmi,bmi2"), gnu::flatten]] void with_avx2(const Body& body) {
    body(VectorBytes<32>{});
}
#endif

/// Calls body(VectorBytes) on the CPU: in a second build of it, if the processor has wider vectors
/// and fused multiply-adds that the library may not assume.
template <class Body>
void with_host_vectors(const Body& body) {
#if defined(ANYSPARSE_AVX2)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
        __builtin_cpu_supports("bmi2"))
        return with_avx2(body);
#endif
    body(VectorBytes<16>{});
}

}  // namespace anysparse
