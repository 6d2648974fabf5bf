#pragma once

#include "device/loads.hpp"

namespace anysparse {

/// A scalar argument in either pointer mode, so that one kernel serves both.
template <class T>
class Scalar {
public:
    static constexpr Scalar of(T value) { return {value, nullptr}; }
    /// A scalar in device memory, read when the kernel runs.
    static constexpr Scalar at(const T* address) { return {T{}, address}; }

    // With a plain load the compiler would choose between two addresses, which is slower.
    DEVICE T load() const { return address_ ? load_once(address_) : value_; }

    /// Whether the host can tell that the scalar has this value.
    constexpr bool known(Real<T> value) const { return !address_ && value_ == T(value); }

private:
    constexpr Scalar(T value, const T* address) : value_(value), address_(address) {}

    T value_;
    const T* address_;
};

/// The last step of a product: out = alpha * sum + beta * out. A factor of zero drops its term,
/// NaN included, and with beta = 0 `out` is not read.
template <class T>
struct Update {
    T alpha, beta;

    DEVICE bool changes_nothing() const { return alpha == T{} && beta == T(1); }

    // A reference would let the compiler load `out` whatever beta is.
    DEVICE void operator()(T* out, T sum) const {
        if (alpha == T{}) sum = T{};
        sum = alpha * sum;
        if (beta != T{}) sum += beta * *out;
        *out = sum;
    }
};

}  // namespace anysparse
