#include "api/call.hpp"
#include "api/triangular.hpp"

namespace anysparse::api {
namespace {

template <class T>
Solve checked_solve(rocsparse_handle handle, rocsparse_operation trans_B, rocsparse_int nrhs,
                    const T* alpha, const TypedTriangle& matrix, const T* B, rocsparse_int ldb,
                    rocsparse_mat_info info) {
    const Solve checked = typed_solve(handle, Solver::csrsm, matrix, info, sizeof(T), nrhs);
    check::enumerators(NAMED(trans_B));
    check::dense(NAMED(B, ldb), matrix.rows, nrhs, trans_B);
    check::pointers(NAMED(alpha));
    return checked;
}

template <class T>
void csrsm_buffer_size(rocsparse_handle handle, rocsparse_operation trans_A,
                       rocsparse_operation trans_B, rocsparse_int m, rocsparse_int nrhs,
                       rocsparse_int nnz, const T* alpha, rocsparse_mat_descr descr,
                       const T* csr_val, const rocsparse_int* csr_row_ptr,
                       const rocsparse_int* csr_col_ind, const T* B, rocsparse_int ldb,
                       rocsparse_mat_info info, rocsparse_solve_policy policy,
                       size_t* buffer_size) {
    const Solve checked =
        checked_solve(handle, trans_B, nrhs, alpha,
                      {trans_A, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind}, B, ldb, info);
    check::enumerators(NAMED(policy));
    write_buffer_size(checked, buffer_size);
}

template <class T>
void csrsm_analysis(rocsparse_handle handle, rocsparse_operation trans_A,
                    rocsparse_operation trans_B, rocsparse_int m, rocsparse_int nrhs,
                    rocsparse_int nnz, const T* alpha, rocsparse_mat_descr descr, const T* csr_val,
                    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, const T* B,
                    rocsparse_int ldb, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
                    rocsparse_solve_policy solve, void* temp_buffer) {
    typed_analysis(checked_solve(handle, trans_B, nrhs, alpha,
                                 {trans_A, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind}, B,
                                 ldb, info),
                   analysis, solve, temp_buffer);
}

template <class T>
void csrsm_solve(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
                 rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const T* alpha,
                 rocsparse_mat_descr descr, const T* csr_val, const rocsparse_int* csr_row_ptr,
                 const rocsparse_int* csr_col_ind, T* B, rocsparse_int ldb, rocsparse_mat_info info,
                 rocsparse_solve_policy policy, void* temp_buffer) {
    const Solve checked =
        checked_solve(handle, trans_B, nrhs, alpha,
                      {trans_A, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind}, B, ldb, info);
    check_policy_and_buffer(checked, policy, temp_buffer);
    const auto x = check::dense(NAMED(B, ldb), m, nrhs, trans_B);
    const auto a = check::scalar<T>(checked.ctx, NAMED(alpha));
    checked.run(on_both_sides(trans_B, checked.system(csr_val, a, x.read_only(), x)), temp_buffer);
}

void csrsm_clear(rocsparse_handle handle, rocsparse_mat_info info) {
    clear_analyses(handle, Solver::csrsm, info);
}

constexpr auto csrsm_zero_pivot = query_pivot;

}  // namespace
}  // namespace anysparse::api

#include "exports/level3/csrsm.inc"
