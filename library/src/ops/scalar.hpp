#pragma once

#include "device/numeric.hpp"

namespace anysparse {

/// A scalar argument in either pointer mode, so that one kernel serves both.
template <class T>
class Scalar {
public:
    static constexpr Scalar of(T value) { return {value, nullptr}; }
    /// A scalar in device memory, read when the kernel runs.
    static constexpr Scalar at(const T* address) { return {T{}, address}; }

    DEVICE T load() const { return address_ ? *address_ : value_; }

    /// Whether the host can tell that the scalar has this value.
    constexpr bool known(Real<T> value) const { return !address_ && value_ == T(value); }

private:
    constexpr Scalar(T value, const T* address) : value_(value), address_(address) {}

    T value_;
    const T* address_;
};

/// The last step of a product: out = alpha * sum + beta * out, where beta = 0 never reads `out`.
template <class T>
struct Update {
    T alpha, beta;

    DEVICE void operator()(T& out, T sum) const {
        out = beta == T{} ? alpha * sum : alpha * sum + beta * out;
    }
};

}  // namespace anysparse
