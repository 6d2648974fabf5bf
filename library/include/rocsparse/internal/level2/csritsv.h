/// \file
/// Triangular solves with a CSR matrix by Jacobi iteration.
///
/// The matrix is read as in csrsv.h.

#ifndef ROCSPARSE_LEVEL2_CSRITSV_H
#define ROCSPARSE_LEVEL2_CSRITSV_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// As rocsparse_scsrsv_buffer_size.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const float* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const double* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    size_t* buffer_size);
/// @}

/// As rocsparse_scsrsv_analysis, but cheaper: it does not order the rows.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const float* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const double* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
/// @}

/// Improves the guess `y` at the solution of op(A) * y = alpha * x, and waits for the stream. `x`
/// and `y` may be one array.
///
/// Step k first makes `host_nfreeiter` sweeps. It then measures the largest magnitude in the
/// residual alpha * x - op(A) * y, and stores it in `host_history[k]`. If that is at most
/// `*host_tol` the call ends; otherwise the step makes one more sweep. `*host_nmaxiter` gives the
/// most steps, and receives the number of those that were finished. `host_tol` and `host_history`
/// may be null. The `host_` arguments are in host memory in either pointer mode.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritsv_solve_ex(
    rocsparse_handle handle, rocsparse_int* host_nmaxiter, rocsparse_int host_nfreeiter,
    const float* host_tol, float* host_history, rocsparse_operation trans, rocsparse_int m,
    rocsparse_int nnz, const float* alpha, const rocsparse_mat_descr descr, const float* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    const float* x, float* y, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritsv_solve_ex(
    rocsparse_handle handle, rocsparse_int* host_nmaxiter, rocsparse_int host_nfreeiter,
    const double* host_tol, double* host_history, rocsparse_operation trans, rocsparse_int m,
    rocsparse_int nnz, const double* alpha, const rocsparse_mat_descr descr, const double* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    const double* x, double* y, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritsv_solve_ex(
    rocsparse_handle handle, rocsparse_int* host_nmaxiter, rocsparse_int host_nfreeiter,
    const float* host_tol, float* host_history, rocsparse_operation trans, rocsparse_int m,
    rocsparse_int nnz, const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, const rocsparse_float_complex* x,
    rocsparse_float_complex* y, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritsv_solve_ex(
    rocsparse_handle handle, rocsparse_int* host_nmaxiter, rocsparse_int host_nfreeiter,
    const double* host_tol, double* host_history, rocsparse_operation trans, rocsparse_int m,
    rocsparse_int nnz, const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, const rocsparse_double_complex* x,
    rocsparse_double_complex* y, rocsparse_solve_policy policy, void* temp_buffer);
/// @}

/// As rocsparse_scsritsv_solve_ex with `host_nfreeiter` = 0.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritsv_solve(
    rocsparse_handle handle, rocsparse_int* host_nmaxiter, const float* host_tol,
    float* host_history, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const float* alpha, const rocsparse_mat_descr descr, const float* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    const float* x, float* y, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritsv_solve(
    rocsparse_handle handle, rocsparse_int* host_nmaxiter, const double* host_tol,
    double* host_history, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const double* alpha, const rocsparse_mat_descr descr, const double* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    const double* x, double* y, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritsv_solve(
    rocsparse_handle handle, rocsparse_int* host_nmaxiter, const float* host_tol,
    float* host_history, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, const rocsparse_float_complex* x,
    rocsparse_float_complex* y, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritsv_solve(
    rocsparse_handle handle, rocsparse_int* host_nmaxiter, const double* host_tol,
    double* host_history, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, const rocsparse_double_complex* x,
    rocsparse_double_complex* y, rocsparse_solve_policy policy, void* temp_buffer);
/// @}

/// As rocsparse_csrsv_zero_pivot.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritsv_zero_pivot(rocsparse_handle handle,
                                                               const rocsparse_mat_descr descr,
                                                               rocsparse_mat_info info,
                                                               rocsparse_int* position);

/// Frees the iterative analyses of the triangle that `descr` picks.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritsv_clear(rocsparse_handle handle,
                                                          const rocsparse_mat_descr descr,
                                                          rocsparse_mat_info info);

#ifdef __cplusplus
}
#endif

#endif
