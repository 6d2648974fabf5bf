// BiCGStab with an incomplete LU preconditioner, applied on the right, for any square matrix.

#include "driver.hpp"

#include <utility>

namespace sample {
namespace {

int bicgstab(const Matrix& a, Vector& r, Vector& x) {
    // It holds L, less its unit diagonal, and U, with L * U near A.
    const Vector lu = factorise(a, rocsparse_dcsrilu0_buffer_size, rocsparse_dcsrilu0_analysis,
                                rocsparse_dcsrilu0, rocsparse_csrilu0_zero_pivot);
    const Triangle lower(a, lu, rocsparse_fill_mode_lower, rocsparse_diag_type_unit);
    const Triangle upper(a, lu, rocsparse_fill_mode_upper, rocsparse_diag_type_non_unit);
    const Vector shadow(r.download());
    Vector p = a.zeros(), v = a.zeros(), t = a.zeros(), z = a.zeros();

    // z = inverse(L * U) * direction, and image = A * z.
    const auto propose = [&](const Vector& direction, Vector& image) {
        lower.solve(direction, z);
        upper.solve(z, z);
        a.multiply(z, image);
    };
    const auto step = [&](double length, const Vector& image) {
        a.add(length, z, 1, x);
        a.add(-length, image, 1, r);
    };

    const double bb = a.dot(r, r);
    double rho = 1, alpha = 1, omega = 1;
    int iterations = 0;
    while (goes_on(iterations, a.dot(r, r), bb)) {
        const double previous_rho = std::exchange(rho, a.dot(shadow, r));
        a.add(-omega, v, 1, p);
        a.add(1, r, rho / previous_rho * alpha / omega, p);
        propose(p, v);
        alpha = rho / a.dot(shadow, v);
        step(alpha, v);
        if (!goes_on(++iterations, a.dot(r, r), bb)) break;
        propose(r, t);
        omega = a.dot(t, r) / a.dot(t, t);
        step(omega, t);
    }
    return iterations;
}

}  // namespace
}  // namespace sample

int main(int argc, char** argv) {
    return sample::run(argc, argv, sample::bicgstab, /*convection=*/0.5);
}
