/// \file
/// Triangular solves with a CSR matrix and several right-hand sides.
///
/// The matrix is read as in csrsv.h. B is stored by columns, and op(B) is m x nrhs.

#ifndef ROCSPARSE_LEVEL3_CSRSM_H
#define ROCSPARSE_LEVEL3_CSRSM_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// As rocsparse_scsrsv_buffer_size.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const float* alpha,
    const rocsparse_mat_descr descr, const float* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const float* B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_solve_policy policy, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const double* alpha,
    const rocsparse_mat_descr descr, const double* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const double* B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_solve_policy policy, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_float_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const rocsparse_float_complex* B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_solve_policy policy, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_double_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const rocsparse_double_complex* B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_solve_policy policy, size_t* buffer_size);
/// @}

/// As rocsparse_scsrsv_analysis. It is tuned for `nrhs` columns but serves any number: a solve with
/// more of them allocates its own scratch memory, in stream order.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsm_analysis(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const float* alpha,
    const rocsparse_mat_descr descr, const float* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const float* B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsm_analysis(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const double* alpha,
    const rocsparse_mat_descr descr, const double* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const double* B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrsm_analysis(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_float_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const rocsparse_float_complex* B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrsm_analysis(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_double_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const rocsparse_double_complex* B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
/// @}

/// Solves op(A) * op(X) = alpha * op(B) and overwrites B with X. `trans_B` is the operation on
/// both. The call is asynchronous and can be captured.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsm_solve(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const float* alpha,
    const rocsparse_mat_descr descr, const float* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, float* B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsm_solve(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const double* alpha,
    const rocsparse_mat_descr descr, const double* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, double* B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrsm_solve(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_float_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_float_complex* B,
    rocsparse_int ldb, rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrsm_solve(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_double_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_double_complex* B,
    rocsparse_int ldb, rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
/// @}

/// As rocsparse_csrsv_zero_pivot.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsm_zero_pivot(rocsparse_handle handle,
                                                             rocsparse_mat_info info,
                                                             rocsparse_int* position);

/// Frees the analyses that rocsparse_scsrsm_analysis and its other precisions have made.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsm_clear(rocsparse_handle handle,
                                                        rocsparse_mat_info info);

#ifdef __cplusplus
}
#endif

#endif
