#include "api/call.hpp"
#include "api/descriptor_checks.hpp"
#include "api/dispatch.hpp"
#include "api/triangular.hpp"

namespace anysparse::api {
namespace {

Solve vector_solve(Context& ctx, Solver solver, rocsparse_operation trans,
                   const _rocsparse_spmat_descr& mat, const _rocsparse_dnvec_descr& x,
                   const _rocsparse_dnvec_descr& y, rocsparse_datatype compute_type) {
    const Solve solve = generic_solve(ctx, solver, trans, mat, compute_type);
    check::holds_compute_type("x", x, compute_type);
    check::holds_compute_type("y", y, compute_type);
    check::that(x.size >= solve.rows() && y.size >= solve.rows(), rocsparse_status_invalid_size,
                "the matrix has ", solve.rows(), " rows but x has size ", x.size,
                " and y has size ", y.size);
    return solve;
}

/// Does the stage, whose numbers the three routines share. The last calls compute<T>().
void do_stage(const Solve& solve, int stage, size_t* buffer_size, rocsparse_datatype compute_type,
              auto compute) {
    switch (stage) {
    case rocsparse_spsv_stage_buffer_size: return write_buffer_size(solve, buffer_size);
    case rocsparse_spsv_stage_preprocess: return solve.analyse(rocsparse_analysis_policy_reuse);
    default: return dispatch<Values>(std::tuple{compute_type}, compute);
    }
}

template <class T>
TriangularSystem<T>
vector_system(const Solve& solve, const void* alpha, const _rocsparse_spmat_descr& mat,
              const _rocsparse_dnvec_descr& x, const _rocsparse_dnvec_descr& y) {
    check::arrays(solve.rows(), {"the values of x, the values of y"}, x.values, y.values);
    return solve.system(values_of<const T>(mat), check::scalar<T>(solve.ctx, NAMED(alpha)),
                        values_of<const T>(x), values_of<T>(y));
}

void spsv(rocsparse_handle handle, rocsparse_operation trans, const void* alpha,
          rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x, rocsparse_dnvec_descr y,
          rocsparse_datatype compute_type, rocsparse_spsv_alg alg, rocsparse_spsv_stage stage,
          size_t* buffer_size, void* temp_buffer) {
    Context& ctx = check::handle(handle);
    check::enumerators(NAMED(trans));
    check::pointers(NAMED(alpha, mat, x, y));
    check::enumerators(NAMED(compute_type, alg, stage));
    const Solve solve = vector_solve(ctx, Solver::csrsv, trans, *mat, *x, *y, compute_type);
    do_stage(solve, stage, buffer_size, compute_type, [&]<class T> {
        solve.run(vector_system<T>(solve, alpha, *mat, *x, *y), temp_buffer);
    });
}

void spitsv(rocsparse_handle handle, rocsparse_int* host_nmaxiter, const void* host_tol,
            void* host_history, rocsparse_operation trans, const void* alpha,
            rocsparse_spmat_descr mat, rocsparse_dnvec_descr x, rocsparse_dnvec_descr y,
            rocsparse_datatype compute_type, rocsparse_spitsv_alg alg, rocsparse_spitsv_stage stage,
            size_t* buffer_size, void* temp_buffer) {
    Context& ctx = check::handle(handle);
    check::enumerators(NAMED(trans));
    check::pointers(NAMED(alpha, mat, x, y));
    check::enumerators(NAMED(compute_type, alg, stage));
    const Solve solve = vector_solve(ctx, Solver::csritsv, trans, *mat, *x, *y, compute_type);
    do_stage(solve, stage, buffer_size, compute_type, [&]<class T> {
        check::pointers(NAMED(host_nmaxiter));
        solve.iterate(vector_system<T>(solve, alpha, *mat, *x, *y), *host_nmaxiter, 0,
                      static_cast<const Real<T>*>(host_tol), static_cast<Real<T>*>(host_history),
                      temp_buffer);
    });
}

void spsm(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
          const void* alpha, rocsparse_const_spmat_descr matA, rocsparse_const_dnmat_descr matB,
          rocsparse_dnmat_descr matC, rocsparse_datatype compute_type, rocsparse_spsm_alg alg,
          rocsparse_spsm_stage stage, size_t* buffer_size, void* temp_buffer) {
    Context& ctx = check::handle(handle);
    check::enumerators(NAMED(trans_A, trans_B));
    check::pointers(NAMED(alpha, matA, matB, matC));
    check::enumerators(NAMED(compute_type, alg, stage));
    Solve solve = generic_solve(ctx, Solver::csrsm, trans_A, *matA, compute_type);
    solve.columns = matC->cols;
    check::holds_compute_type("matB", *matB, compute_type);
    check::holds_compute_type("matC", *matC, compute_type);
    check::shape("matC", *matC, solve.rows(), solve.columns);
    check::shape("matB", *matB, solve.rows(), solve.columns, trans_B);
    check::single("matB", *matB);
    check::single("matC", *matC);
    do_stage(solve, stage, buffer_size, compute_type, [&]<class T> {
        check::arrays(min(solve.rows(), solve.columns), {"the values of matB, the values of matC"},
                      matB->values, matC->values);
        auto system = solve.system(values_of<const T>(*matA), check::scalar<T>(ctx, NAMED(alpha)),
                                   dense_of<const T>(*matB, trans_B), dense_of<T>(*matC));
        system.conjugate_b = conjugates(trans_B);
        solve.run(system, temp_buffer);
    });
}

}  // namespace
}  // namespace anysparse::api

#include "exports/generic/solves.inc"
