/// \file
/// Triangular solves with a BSR matrix and several right-hand sides.
///
/// The matrix is read as in bsrsv.h. B and X are stored by columns, and op(B) and op(X) are
/// (mb * block_dim) x nrhs.

#ifndef ROCSPARSE_LEVEL3_BSRSM_H
#define ROCSPARSE_LEVEL3_BSRSM_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// As rocsparse_scsrsv_buffer_size.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const float* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const double* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t* buffer_size);
/// @}

/// As rocsparse_scsrsm_analysis. The solve must be given the same `dir` and `block_dim`.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsm_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const float* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsm_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const double* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsm_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsm_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
/// @}

/// Solves op(A) * op(X) = alpha * op(B). `trans_X` is the operation on both dense matrices, which
/// may be one array if `ldb` equals `ldx`. The call is asynchronous and can be captured.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsm_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const float* alpha, const rocsparse_mat_descr descr, const float* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const float* B, rocsparse_int ldb, float* X, rocsparse_int ldx,
    rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsm_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const double* alpha, const rocsparse_mat_descr descr, const double* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const double* B, rocsparse_int ldb, double* X, rocsparse_int ldx,
    rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsm_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    const rocsparse_float_complex* B, rocsparse_int ldb, rocsparse_float_complex* X,
    rocsparse_int ldx, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsm_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    const rocsparse_double_complex* B, rocsparse_int ldb, rocsparse_double_complex* X,
    rocsparse_int ldx, rocsparse_solve_policy policy, void* temp_buffer);
/// @}

/// As rocsparse_csrsv_zero_pivot. `position` is a row of blocks.
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrsm_zero_pivot(rocsparse_handle handle,
                                                             rocsparse_mat_info info,
                                                             rocsparse_int* position);

/// Frees the analyses that rocsparse_sbsrsm_analysis and its other precisions have made.
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrsm_clear(rocsparse_handle handle,
                                                        rocsparse_mat_info info);

#ifdef __cplusplus
}
#endif

#endif
