#include "api/call.hpp"
#include "api/triangular.hpp"

namespace anysparse::api {
namespace {

template <class T>
void bsrsv_buffer_size(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,
                       rocsparse_int mb, rocsparse_int nnzb, rocsparse_mat_descr descr,
                       const T* bsr_val, const rocsparse_int* bsr_row_ptr,
                       const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
                       rocsparse_mat_info info, size_t* buffer_size) {
    write_buffer_size(
        typed_solve(handle, Solver::bsrsv,
                    {trans, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, dir, block_dim},
                    info, sizeof(T)),
        buffer_size);
}

template <class T>
void bsrsv_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,
                    rocsparse_int mb, rocsparse_int nnzb, rocsparse_mat_descr descr,
                    const T* bsr_val, const rocsparse_int* bsr_row_ptr,
                    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
                    rocsparse_mat_info info, rocsparse_analysis_policy analysis,
                    rocsparse_solve_policy solve, void* temp_buffer) {
    typed_analysis(
        typed_solve(handle, Solver::bsrsv,
                    {trans, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, dir, block_dim},
                    info, sizeof(T)),
        analysis, solve, temp_buffer);
}

template <class T>
void bsrsv_solve(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,
                 rocsparse_int mb, rocsparse_int nnzb, const T* alpha, rocsparse_mat_descr descr,
                 const T* bsr_val, const rocsparse_int* bsr_row_ptr,
                 const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
                 const T* x, T* y, rocsparse_solve_policy policy, void* temp_buffer) {
    const Solve checked =
        typed_solve(handle, Solver::bsrsv,
                    {trans, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, dir, block_dim},
                    info, sizeof(T));
    const auto a = check::scalar<T>(checked.ctx, NAMED(alpha));
    check::arrays(checked.rows(), NAMED(x, y));
    check_policy_and_buffer(checked, policy, temp_buffer);
    checked.run(checked.system(bsr_val, a, x, y), temp_buffer);
}

void bsrsv_clear(rocsparse_handle handle, rocsparse_mat_info info) {
    clear_analyses(handle, Solver::bsrsv, info);
}

constexpr auto bsrsv_zero_pivot = query_pivot;

}  // namespace
}  // namespace anysparse::api

#include "exports/level2/bsrsv.inc"
