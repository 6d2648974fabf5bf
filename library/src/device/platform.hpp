#pragma once

#include <cstddef>
#include <cstdint>

#if defined(__HIP_DEVICE_COMPILE__)
#define ANYSPARSE_AMD 1
#elif defined(__CUDA_ARCH__)
#define ANYSPARSE_NVIDIA 1
#endif

/// Marks a function that kernels call. Outside the GPU builds it is ordinary inline code.
#if defined(ANYSPARSE_AMD) || defined(ANYSPARSE_NVIDIA)
#define ANYSPARSE_GPU 1
#define DEVICE __attribute__((device, always_inline)) inline
#define UNROLL _Pragma("unroll")
#else
#define DEVICE inline
#define UNROLL
#endif

namespace anysparse {

using i8 = std::int8_t;
using i32 = std::int32_t;
using i64 = std::int64_t;
using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;

/// HIP counts the threads along one side of a grid in 32 bits, so larger launches come in rows.
inline constexpr int grid_width = 1 << 21;

/// The depth that suits a kernel which streams through Block::items: see StreamedItems.
inline constexpr int stream_depth = 4;

// Kernels avoid <algorithm>: it is slow to compile, and clang's GPU wrappers for it need a toolkit.
template <class T>
constexpr T min(T a, T b) {
    return b < a ? b : a;
}

template <class T>
constexpr T max(T a, T b) {
    return a < b ? b : a;
}

template <class T>
constexpr T clamp(T value, T low, T high) {
    return min(max(value, low), high);
}

constexpr i64 ceil_div(i64 a, i64 b) {
    return (a + b - 1) / b;
}

/// The bits that it takes to write `n`, which is not negative: 0 for 0.
constexpr int bit_width(int n) {
    return 31 - __builtin_clz(2 * static_cast<u32>(n) + 1);
}

template <class To, class From>
constexpr To bits_as(const From& from) {
    return __builtin_bit_cast(To, from);
}

}  // namespace anysparse
