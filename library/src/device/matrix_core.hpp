#pragma once

#include "device/wide.hpp"

namespace anysparse {

/// Whether `multiply_on_cores` exists for X. For f32 the cores would round to TF32.
template <class X>
inline constexpr bool has_matrix_cores =
#if defined(ANYSPARSE_NVIDIA)
    std::is_same_v<X, f64> || sizeof(X) == 2;
#else
    false;
#endif

/// Adds a product to 16 x 8 sums, for a whole wave of 32 lanes. Lane 4 * g + t brings part t of the
/// inner dimension, for rows g and g + 8 and for column g. It keeps the sums of those rows in
/// columns 2 * t and 2 * t + 1.
template <class X, class T>
DEVICE void multiply_on_cores(T (&sums)[2][2], Wide<X> upper, Wide<X> lower, Wide<X> column);

#if defined(ANYSPARSE_NVIDIA)
#define ANYSPARSE_MMA(form, sum, word, a0, a1, a2, a3, b0, b1)                                     \
    asm volatile("mma.sync.aligned." form " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, "        \
                 "{%0, %1, %2, %3};"                                                               \
                 : sum(sums[0][0]), sum(sums[0][1]), sum(sums[1][0]), sum(sums[1][1])              \
                 : word(a0), word(a1), word(a2), word(a3), word(b0), word(b1))

template <class X, class T>
DEVICE void multiply_on_cores(T (&sums)[2][2], Wide<X> upper, Wide<X> lower, Wide<X> column) {
    if constexpr (sizeof(X) == 2) {
        const auto u = bits_as<Wide<u32>>(upper), l = bits_as<Wide<u32>>(lower),
                   c = bits_as<Wide<u32>>(column);
        UNROLL
        for (int w = 0; w < 4; w += 2) {
            if constexpr (std::is_same_v<X, f16>)
                ANYSPARSE_MMA("m16n8k16.row.col.f32.f16.f16.f32", "+f", "r", u.at[w], l.at[w],
                              u.at[w + 1], l.at[w + 1], c.at[w], c.at[w + 1]);
            else
                ANYSPARSE_MMA("m16n8k16.row.col.f32.bf16.bf16.f32", "+f", "r", u.at[w], l.at[w],
                              u.at[w + 1], l.at[w + 1], c.at[w], c.at[w + 1]);
        }
    } else if constexpr (__CUDA_ARCH__ >= 900) {
        ANYSPARSE_MMA("m16n8k8.row.col.f64.f64.f64.f64", "+d", "d", upper.at[0], lower.at[0],
                      upper.at[1], lower.at[1], column.at[0], column.at[1]);
    } else {
        UNROLL
        for (int step = 0; step < 4; ++step)
            asm volatile("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, "
                         "{%0, %1};"
                         : "+d"(sums[step % 2][0]), "+d"(sums[step % 2][1])
                         : "d"((step % 2 ? lower : upper).at[step / 2]), "d"(column.at[step / 2]));
    }
}
#undef ANYSPARSE_MMA
#endif

}  // namespace anysparse
