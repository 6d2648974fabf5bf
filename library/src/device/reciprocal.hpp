#pragma once

#include "device/numeric.hpp"

// No square is taken of an unscaled part, so these overflow only if the result does.
namespace anysparse {

template <class R>
constexpr R magnitude(R value) {
    return value < 0 ? -value : value;
}

template <class R>
DEVICE R magnitude(Complex<R> z) {
    const R a = magnitude(z.re), b = magnitude(z.im);
    if (a == b) return a * R(1.4142135623730951);
    const R large = a < b ? b : a, ratio = (a < b ? a : b) / large;
    return large * R(__builtin_sqrt(1 + ratio * ratio));
}

template <class R>
constexpr R reciprocal(R value) {
    return 1 / value;
}

template <class R>
constexpr Complex<R> reciprocal(Complex<R> z) {
    const bool upright = magnitude(z.re) < magnitude(z.im);
    const R large = upright ? z.im : z.re, small = upright ? z.re : z.im;
    const R ratio = small / large, scale = 1 / (large + small * ratio);
    return upright ? Complex<R>{ratio * scale, -scale} : Complex<R>{scale, -ratio * scale};
}

}  // namespace anysparse
