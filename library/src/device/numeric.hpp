#pragma once

#include <type_traits>

#include "device/platform.hpp"

// The value types of kernels. Each has the layout and alignment of its counterpart in the C
// headers.
namespace anysparse {

template <class R>
struct Complex {
    R re, im;

    Complex() = default;
    constexpr Complex(R real, R imag = 0) : re(real), im(imag) {}
    template <class Other>
    explicit constexpr Complex(Complex<Other> z) : re(z.re), im(z.im) {}

    friend constexpr bool operator==(Complex a, Complex b) { return a.re == b.re && a.im == b.im; }
    friend constexpr Complex operator-(Complex a) { return {-a.re, -a.im}; }
    friend constexpr Complex operator+(Complex a, Complex b) { return {a.re + b.re, a.im + b.im}; }
    friend constexpr Complex operator-(Complex a, Complex b) { return {a.re - b.re, a.im - b.im}; }
    friend constexpr Complex operator*(R a, Complex b) { return {a * b.re, a * b.im}; }
    friend constexpr Complex operator*(Complex a, Complex b) {
        return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
    }
    constexpr Complex& operator+=(Complex b) { return *this = *this + b; }
    constexpr Complex& operator-=(Complex b) { return *this = *this - b; }
};

/// IEEE binary16, for storage: arithmetic is done after conversion to float.
struct Half {
    u16 bits;

    Half() = default;
    explicit constexpr Half(float value) : bits(bits_as<u16>(static_cast<_Float16>(value))) {}
    explicit constexpr operator float() const { return bits_as<_Float16>(bits); }
};

/// The top half of a float, for storage. Conversion rounds to nearest even and keeps NaN.
struct BFloat16 {
    u16 bits;

    BFloat16() = default;
    explicit constexpr BFloat16(float value) : bits(rounded(bits_as<u32>(value))) {}
    explicit constexpr operator float() const { return bits_as<float>(u32{bits} << 16); }

private:
    static constexpr u16 rounded(u32 word) {
        const bool is_nan = (word & 0x7fffffff) > 0x7f800000;
        return (is_nan ? word | 0x400000 : word + 0x7fff + (word >> 16 & 1)) >> 16;
    }
};

using f16 = Half;
using bf16 = BFloat16;
using f32 = float;
using f64 = double;
using c32 = Complex<f32>;
using c64 = Complex<f64>;

template <class T>
inline constexpr bool is_complex = false;
template <class R>
inline constexpr bool is_complex<Complex<R>> = true;

template <class T>
struct RealOf {
    using type = T;
};
template <class R>
struct RealOf<Complex<R>> {
    using type = R;
};
template <class T>
using Real = typename RealOf<T>::type;

template <class T>
constexpr T conj_if(bool conjugate, T value) {
    if constexpr (is_complex<T>) return {value.re, conjugate ? -value.im : value.im};
    return value;
}

/// Converts between any two value types. A real type takes the real part of a complex value.
template <class To, class From>
constexpr To convert(From value) {
    if constexpr (is_complex<From> && !is_complex<To>)
        return static_cast<To>(value.re);
    else
        return static_cast<To>(value);
}

/// a * b in the compute type T. A real `a` stays real, so that it costs two multiplications.
template <class T, class A, class B>
constexpr T product(A a, B b) {
    using Left = std::conditional_t<is_complex<A>, T, Real<T>>;
    return static_cast<Left>(a) * static_cast<T>(b);
}

/// Stands for any element of `Size` bytes in kernels that only move data.
template <std::size_t Size, std::size_t Alignment>
struct Raw {
    using Word = std::conditional_t<
        Alignment == 8, u64,
        std::conditional_t<Alignment == 4, u32, std::conditional_t<Alignment == 2, u16, u8>>>;
    Word words[Size / Alignment];
};
template <class T>
using RawOf = Raw<sizeof(T), alignof(T)>;

}  // namespace anysparse
