// Conjugate gradients with an incomplete Cholesky preconditioner, for a symmetric positive definite
// matrix.

#include "driver.hpp"

#include <utility>

namespace sample {
namespace {

/// Values whose lower triangle is L, with L * transpose(L) near A.
Vector incomplete_cholesky(const Matrix& a) {
    Vector factor(a.values.download());
    const auto info = make(rocsparse_create_mat_info, rocsparse_destroy_mat_info);
    std::size_t bytes = 0;
    check(rocsparse_dcsric0_buffer_size(handle(), a.rows, a.nnz, a.descr.get(), factor, a.offsets,
                                        a.columns, info.get(), &bytes));
    const Array buffer{std::vector<char>(bytes)};
    check(rocsparse_dcsric0_analysis(handle(), a.rows, a.nnz, a.descr.get(), factor, a.offsets,
                                     a.columns, info.get(), rocsparse_analysis_policy_force,
                                     rocsparse_solve_policy_auto, buffer));
    check(rocsparse_dcsric0(handle(), a.rows, a.nnz, a.descr.get(), factor, a.offsets, a.columns,
                            info.get(), rocsparse_solve_policy_auto, buffer));
    int row = 0;
    check(rocsparse_csric0_zero_pivot(handle(), info.get(), &row));
    return factor;
}

int conjugate_gradients(const Matrix& a, Vector& r, Vector& x) {
    const Vector factor = incomplete_cholesky(a);
    const Triangle lower(a, factor, rocsparse_fill_mode_lower, rocsparse_diag_type_non_unit);
    const Triangle upper(a, factor, rocsparse_fill_mode_lower, rocsparse_diag_type_non_unit,
                         rocsparse_operation_transpose);
    Vector z = a.zeros(), p = a.zeros(), ap = a.zeros();
    const double bb = a.dot(r, r);
    double rz = 1;
    int iterations = 0;
    for (; goes_on(iterations, a.dot(r, r), bb); ++iterations) {
        lower.solve(r, z);
        upper.solve(z, z);
        const double previous_rz = std::exchange(rz, a.dot(r, z));
        a.add(1, z, rz / previous_rz, p);
        a.multiply(p, ap);
        const double alpha = rz / a.dot(p, ap);
        a.add(alpha, p, 1, x);
        a.add(-alpha, ap, 1, r);
    }
    return iterations;
}

}  // namespace
}  // namespace sample

int main(int argc, char** argv) {
    return sample::run(argc, argv, sample::conjugate_gradients, /*convection=*/0);
}
