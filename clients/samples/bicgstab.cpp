// BiCGStab with an incomplete LU preconditioner, applied on the right, for any square matrix.

#include "driver.hpp"

#include <utility>

namespace sample {
namespace {

/// Values that hold L, less its unit diagonal, and U, with L * U near A.
Vector incomplete_lu(const Matrix& a) {
    Vector lu(a.values.download());
    const auto info = make(rocsparse_create_mat_info, rocsparse_destroy_mat_info);
    std::size_t bytes = 0;
    check(rocsparse_dcsrilu0_buffer_size(handle(), a.rows, a.nnz, a.descr.get(), lu, a.offsets,
                                         a.columns, info.get(), &bytes));
    const Array buffer{std::vector<char>(bytes)};
    check(rocsparse_dcsrilu0_analysis(handle(), a.rows, a.nnz, a.descr.get(), lu, a.offsets,
                                      a.columns, info.get(), rocsparse_analysis_policy_force,
                                      rocsparse_solve_policy_auto, buffer));
    check(rocsparse_dcsrilu0(handle(), a.rows, a.nnz, a.descr.get(), lu, a.offsets, a.columns,
                             info.get(), rocsparse_solve_policy_auto, buffer));
    int row = 0;
    check(rocsparse_csrilu0_zero_pivot(handle(), info.get(), &row));
    return lu;
}

int bicgstab(const Matrix& a, Vector& r, Vector& x) {
    const Vector lu = incomplete_lu(a);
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
