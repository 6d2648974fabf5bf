#include "routines/sum.hpp"

#include <algorithm>
#include <cmath>

namespace anysparse::clients {
namespace {

double magnitude(Number z) {
    return std::abs(z.real()) + std::abs(z.imag());
}

bool is_integral(Number z) {
    return z == Number(std::trunc(z.real()), std::trunc(z.imag()));
}

}  // namespace

void Sum::add(Number scalar, Number a, Number b) {
    if (scalar == 0.0) return;
    using Wide = std::complex<long double>;
    const Wide term = Wide(scalar) * Wide(a) * Wide(b);
    real_ += term.real();
    imag_ += term.imag();
    magnitude_ += magnitude(scalar) * magnitude(a) * magnitude(b);
    ++terms_;
    integral_ = integral_ && is_integral(scalar) && is_integral(a) && is_integral(b);
}

void Sum::assign(Number value, double error) {
    *this = {};
    assigned_error_ = error;
    real_ = value.real();
    imag_ = value.imag();
}

double Sum::tolerance(const TypeTraits& compute, const TypeTraits& stored) const {
    const auto roundoff = [](const TypeTraits& type) { return 1.0 / (i64{1} << type.digits); };
    if (compute.is_integer() ||
        (integral_ && magnitude_ * std::max(roundoff(compute), roundoff(stored)) < 1))
        return assigned_error_;
    // A real product passes through two multiplications and the additions of a sum that has one
    // summand for each term, or two if it is complex. The spare roundings cover the reference's.
    const double roundings = (compute.is_complex ? 2.0 : 1.0) * (terms_ + 3);
    double relative = std::expm1(roundings * roundoff(compute));  // at least (1 + u)^n - 1
    if (stored.digits < compute.digits) relative += terms_ * roundoff(stored);
    return relative * magnitude_ + roundings * stored.smallest_normal;  // tiny values may flush
}

bool Sum::admits(Number result, double tolerance) const {
    // Which of infinity and NaN comes out of complex arithmetic depends on its order.
    if (!std::isfinite(magnitude(value()))) return !std::isfinite(magnitude(result));
    return std::abs(result.real() - real_) <= tolerance &&
           std::abs(result.imag() - imag_) <= tolerance;
}

}  // namespace anysparse::clients
