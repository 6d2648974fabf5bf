#include "api/call.hpp"
#include "api/triangular.hpp"

namespace anysparse::api {
namespace {

template <class T>
void csritsv_buffer_size(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                         rocsparse_int nnz, rocsparse_mat_descr descr, const T* csr_val,
                         const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                         rocsparse_mat_info info, size_t* buffer_size) {
    write_buffer_size(typed_solve(handle, Solver::csritsv,
                                  {trans, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind}, info,
                                  sizeof(T)),
                      buffer_size);
}

template <class T>
void csritsv_analysis(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                      rocsparse_int nnz, rocsparse_mat_descr descr, const T* csr_val,
                      const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                      rocsparse_mat_info info, rocsparse_analysis_policy analysis,
                      rocsparse_solve_policy solve, void* temp_buffer) {
    typed_analysis(typed_solve(handle, Solver::csritsv,
                               {trans, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind}, info,
                               sizeof(T)),
                   analysis, solve, temp_buffer);
}

template <class T>
void csritsv_solve_ex(rocsparse_handle handle, rocsparse_int* host_nmaxiter,
                      rocsparse_int host_nfreeiter, const Real<T>* host_tol, Real<T>* host_history,
                      rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz, const T* alpha,
                      rocsparse_mat_descr descr, const T* csr_val, const rocsparse_int* csr_row_ptr,
                      const rocsparse_int* csr_col_ind, rocsparse_mat_info info, const T* x, T* y,
                      rocsparse_solve_policy policy, void* temp_buffer) {
    const Solve checked =
        typed_solve(handle, Solver::csritsv,
                    {trans, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind}, info, sizeof(T));
    check::pointers(NAMED(host_nmaxiter));
    check::sizes(NAMED(host_nfreeiter));
    const auto a = check::scalar<T>(checked.ctx, NAMED(alpha));
    check::arrays(checked.rows(), NAMED(x, y));
    check_policy_and_buffer(checked, policy, temp_buffer);
    checked.iterate(checked.system(csr_val, a, x, y), *host_nmaxiter, host_nfreeiter, host_tol,
                    host_history, temp_buffer);
}

template <class T>
void csritsv_solve(rocsparse_handle handle, rocsparse_int* host_nmaxiter, const Real<T>* host_tol,
                   Real<T>* host_history, rocsparse_operation trans, rocsparse_int m,
                   rocsparse_int nnz, const T* alpha, rocsparse_mat_descr descr, const T* csr_val,
                   const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                   rocsparse_mat_info info, const T* x, T* y, rocsparse_solve_policy policy,
                   void* temp_buffer) {
    csritsv_solve_ex(handle, host_nmaxiter, 0, host_tol, host_history, trans, m, nnz, alpha, descr,
                     csr_val, csr_row_ptr, csr_col_ind, info, x, y, policy, temp_buffer);
}

void csritsv_clear(rocsparse_handle handle, rocsparse_mat_descr descr, rocsparse_mat_info info) {
    check::handle(handle);
    check::pointers(NAMED(descr));
    clear_analyses(handle, Solver::csritsv, info, descr);
}

void csritsv_zero_pivot(rocsparse_handle handle, rocsparse_mat_descr /*descr*/,
                        rocsparse_mat_info info, rocsparse_int* position) {
    query_pivot(handle, info, position);
}

}  // namespace
}  // namespace anysparse::api

#include "exports/level2/csritsv.inc"
