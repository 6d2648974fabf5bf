// Conjugate gradients with an incomplete Cholesky preconditioner, for a symmetric positive definite
// matrix.

#include "driver.hpp"

#include <utility>

namespace sample {
namespace {

int conjugate_gradients(const Matrix& a, Vector& r, Vector& x) {
    // Its lower triangle is L, with L * transpose(L) near A.
    const Vector factor = factorise(a, rocsparse_dcsric0_buffer_size, rocsparse_dcsric0_analysis,
                                    rocsparse_dcsric0, rocsparse_csric0_zero_pivot);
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
