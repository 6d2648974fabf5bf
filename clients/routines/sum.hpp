#pragma once

#include "common/types.hpp"

namespace anysparse::clients {

/// The right value of one output element, as a sum of products in extended precision, and how far
/// from it a correct implementation can be, whatever order it adds in.
class Sum {
public:
    /// Adds scalar * a * b. With a zero scalar the other factors are not read, as in the BLAS.
    void add(Number scalar, Number a, Number b = 1);

    /// Asks for exactly `value`, as when data is only moved; or for `value` within an error that
    /// the reference has bounded by itself.
    void assign(Number value, double error = 0);

    Number value() const { return {static_cast<double>(real_), static_cast<double>(imag_)}; }

    /// The largest error in either part, for arithmetic in `compute` and a result kept as `stored`.
    /// It is 0 if all factors are integers and no partial sum can outgrow either precision.
    double tolerance(const TypeTraits& compute, const TypeTraits& stored) const;

    /// Whether both parts of `result` are within `tolerance`. If a factor is not finite, the
    /// result must not be; otherwise NaN never passes.
    bool admits(Number result, double tolerance) const;

private:
    long double real_ = 0, imag_ = 0;
    double magnitude_ = 0;  // the sum of the absolute values of all real products
    double assigned_error_ = 0;
    std::uint32_t terms_ = 0;
    bool integral_ = true;
};

}  // namespace anysparse::clients
