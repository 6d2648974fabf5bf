#include "api/call.hpp"
#include "api/triangular.hpp"

namespace anysparse::api {
namespace {

template <class T>
void csrsv_buffer_size(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                       rocsparse_int nnz, rocsparse_mat_descr descr, const T* csr_val,
                       const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                       rocsparse_mat_info info, size_t* buffer_size) {
    write_buffer_size(typed_solve(handle, Solver::csrsv,
                                  {trans, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind}, info,
                                  sizeof(T)),
                      buffer_size);
}

template <class T>
void csrsv_analysis(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                    rocsparse_int nnz, rocsparse_mat_descr descr, const T* csr_val,
                    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                    rocsparse_mat_info info, rocsparse_analysis_policy analysis,
                    rocsparse_solve_policy solve, void* temp_buffer) {
    typed_analysis(typed_solve(handle, Solver::csrsv,
                               {trans, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind}, info,
                               sizeof(T)),
                   analysis, solve, temp_buffer);
}

template <class T>
void csrsv_solve(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                 rocsparse_int nnz, const T* alpha, rocsparse_mat_descr descr, const T* csr_val,
                 const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                 rocsparse_mat_info info, const T* x, T* y, rocsparse_solve_policy policy,
                 void* temp_buffer) {
    const Solve checked =
        typed_solve(handle, Solver::csrsv,
                    {trans, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind}, info, sizeof(T));
    const auto a = check::scalar<T>(checked.ctx, NAMED(alpha));
    check::arrays(checked.rows(), NAMED(x, y));
    check_policy_and_buffer(checked, policy, temp_buffer);
    checked.run(checked.system(csr_val, a, x, y), temp_buffer);
}

void csrsv_clear(rocsparse_handle handle, rocsparse_mat_descr descr, rocsparse_mat_info info) {
    check::handle(handle);
    check::pointers(NAMED(descr));
    clear_analyses(handle, Solver::csrsv, info, descr);
}

void csrsv_zero_pivot(rocsparse_handle handle, rocsparse_mat_descr /*descr*/,
                      rocsparse_mat_info info, rocsparse_int* position) {
    query_pivot(handle, info, position);
}

}  // namespace
}  // namespace anysparse::api

#include "exports/level2/csrsv.inc"
