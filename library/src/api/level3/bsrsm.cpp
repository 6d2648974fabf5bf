#include "api/call.hpp"
#include "api/triangular.hpp"

namespace anysparse::api {
namespace {

template <class T>
void bsrsm_buffer_size(rocsparse_handle handle, rocsparse_direction dir,
                       rocsparse_operation trans_A, rocsparse_operation trans_X, rocsparse_int mb,
                       rocsparse_int nrhs, rocsparse_int nnzb, rocsparse_mat_descr descr,
                       const T* bsr_val, const rocsparse_int* bsr_row_ptr,
                       const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
                       rocsparse_mat_info info, size_t* buffer_size) {
    const Solve checked =
        typed_solve(handle, Solver::bsrsm,
                    {trans_A, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, dir, block_dim},
                    info, sizeof(T), nrhs);
    check::enumerators(NAMED(trans_X));
    write_buffer_size(checked, buffer_size);
}

template <class T>
void bsrsm_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
                    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs,
                    rocsparse_int nnzb, rocsparse_mat_descr descr, const T* bsr_val,
                    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
                    rocsparse_int block_dim, rocsparse_mat_info info,
                    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
                    void* temp_buffer) {
    const Solve checked =
        typed_solve(handle, Solver::bsrsm,
                    {trans_A, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, dir, block_dim},
                    info, sizeof(T), nrhs);
    check::enumerators(NAMED(trans_X));
    typed_analysis(checked, analysis, solve, temp_buffer);
}

template <class T>
void bsrsm_solve(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
                 rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs,
                 rocsparse_int nnzb, const T* alpha, rocsparse_mat_descr descr, const T* bsr_val,
                 const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
                 rocsparse_int block_dim, rocsparse_mat_info info, const T* B, rocsparse_int ldb,
                 T* X, rocsparse_int ldx, rocsparse_solve_policy policy, void* temp_buffer) {
    const Solve checked =
        typed_solve(handle, Solver::bsrsm,
                    {trans_A, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, dir, block_dim},
                    info, sizeof(T), nrhs);
    check::enumerators(NAMED(trans_X));
    const auto a = check::scalar<T>(checked.ctx, NAMED(alpha));
    const auto b = check::dense(NAMED(B, ldb), checked.rows(), nrhs, trans_X);
    const auto x = check::dense(NAMED(X, ldx), checked.rows(), nrhs, trans_X);
    check_policy_and_buffer(checked, policy, temp_buffer);
    checked.run(on_both_sides(trans_X, checked.system(bsr_val, a, b, x)), temp_buffer);
}

void bsrsm_clear(rocsparse_handle handle, rocsparse_mat_info info) {
    clear_analyses(handle, Solver::bsrsm, info);
}

constexpr auto bsrsm_zero_pivot = query_pivot;

}  // namespace
}  // namespace anysparse::api

#include "exports/level3/bsrsm.inc"
