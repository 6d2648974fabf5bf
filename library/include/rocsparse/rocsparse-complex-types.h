/// \file
/// Complex numbers: plain structs, or classes of the same layout in HIP C++14 and later.

#ifndef ROCSPARSE_COMPLEX_TYPES_H
#define ROCSPARSE_COMPLEX_TYPES_H

#include "internal/types/host-device.h"

#ifndef ROCSPARSE_HOST_DEVICE

/// A single-precision complex number.
typedef struct {
    float x;  ///< The real part.
    float y;  ///< The imaginary part.
} rocsparse_float_complex;

/// A double-precision complex number.
typedef struct {
    double x;  ///< The real part.
    double y;  ///< The imaginary part.
} rocsparse_double_complex;

#else

#include <complex>
#include <ostream>

/// A complex number for host and device code. Real operands convert to it implicitly.
template <class T>
class rocsparse_complex_num {
    using Self = rocsparse_complex_num;

public:
    T x;  ///< The real part.
    T y;  ///< The imaginary part.

    rocsparse_complex_num() = default;
    ROCSPARSE_HOST_DEVICE constexpr rocsparse_complex_num(T re, T im = 0) : x(re), y(im) {}
    constexpr rocsparse_complex_num(const std::complex<T>& z) : x(z.real()), y(z.imag()) {}
    template <class U>
    ROCSPARSE_HOST_DEVICE constexpr explicit rocsparse_complex_num(rocsparse_complex_num<U> z)
        : x(T(z.x)), y(T(z.y)) {}

    constexpr explicit operator std::complex<T>() const { return {x, y}; }
    ROCSPARSE_HOST_DEVICE constexpr explicit operator bool() const { return x != 0 || y != 0; }

    ROCSPARSE_HOST_DEVICE constexpr T real() const { return x; }
    ROCSPARSE_HOST_DEVICE constexpr T imag() const { return y; }

    ROCSPARSE_HOST_DEVICE constexpr Self operator-() const { return {-x, -y}; }
    ROCSPARSE_HOST_DEVICE Self& operator+=(Self b) { return *this = *this + b; }
    ROCSPARSE_HOST_DEVICE Self& operator-=(Self b) { return *this = *this - b; }
    ROCSPARSE_HOST_DEVICE Self& operator*=(Self b) { return *this = *this * b; }
    ROCSPARSE_HOST_DEVICE Self& operator/=(Self b) { return *this = *this / b; }

    friend ROCSPARSE_HOST_DEVICE constexpr Self operator+(Self a, Self b) {
        return {a.x + b.x, a.y + b.y};
    }
    friend ROCSPARSE_HOST_DEVICE constexpr Self operator-(Self a, Self b) {
        return {a.x - b.x, a.y - b.y};
    }
    friend ROCSPARSE_HOST_DEVICE constexpr Self operator*(Self a, Self b) {
        return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
    }
    /// Smith's division, which does not square the parts of the divisor.
    friend ROCSPARSE_HOST_DEVICE constexpr Self operator/(Self a, Self b) {
        if ((b.x < 0 ? -b.x : b.x) < (b.y < 0 ? -b.y : b.y)) {
            a = {a.y, -a.x};
            b = {b.y, -b.x};
        }
        const T ratio = b.y / b.x;
        const T scale = b.x + b.y * ratio;
        return {(a.x + a.y * ratio) / scale, (a.y - a.x * ratio) / scale};
    }
    friend ROCSPARSE_HOST_DEVICE constexpr bool operator==(Self a, Self b) {
        return a.x == b.x && a.y == b.y;
    }
    friend ROCSPARSE_HOST_DEVICE constexpr bool operator!=(Self a, Self b) { return !(a == b); }
    friend std::ostream& operator<<(std::ostream& out, Self z) {
        return out << std::complex<T>(z.x, z.y);
    }
};

/// A single-precision complex number.
using rocsparse_float_complex = rocsparse_complex_num<float>;

/// A double-precision complex number.
using rocsparse_double_complex = rocsparse_complex_num<double>;

// Programs written for rocSPARSE reach the parts of a number through these names.
namespace std {
template <class T>
ROCSPARSE_HOST_DEVICE constexpr T real(const rocsparse_complex_num<T>& z) {
    return z.x;
}
template <class T>
ROCSPARSE_HOST_DEVICE constexpr T imag(const rocsparse_complex_num<T>& z) {
    return z.y;
}
template <class T>
ROCSPARSE_HOST_DEVICE constexpr rocsparse_complex_num<T> conj(const rocsparse_complex_num<T>& z) {
    return {z.x, -z.y};
}
template <class T>
ROCSPARSE_HOST_DEVICE T abs(const rocsparse_complex_num<T>& z) {
    return ::hypot(z.x, z.y);
}
}  // namespace std

#endif

#endif
