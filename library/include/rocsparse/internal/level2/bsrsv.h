/// \file
/// Triangular solves with a BSR matrix and one right-hand side.
///
/// The matrix has mb * block_dim rows, and its triangle cuts through the diagonal blocks. The rest
/// is as in csrsv.h.

#ifndef ROCSPARSE_LEVEL2_BSRSV_H
#define ROCSPARSE_LEVEL2_BSRSV_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// As rocsparse_scsrsv_buffer_size.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const float* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const double* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t* buffer_size);
/// @}

/// As rocsparse_scsrsv_analysis. The solve must be given the same `dir` and `block_dim`.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const float* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const double* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
/// @}

/// Solves op(A) * y = alpha * x, as rocsparse_scsrsv_solve does.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsv_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const float* alpha, const rocsparse_mat_descr descr, const float* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const float* x, float* y, rocsparse_solve_policy policy,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsv_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const double* alpha, const rocsparse_mat_descr descr, const double* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const double* x, double* y, rocsparse_solve_policy policy,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsv_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    const rocsparse_float_complex* x, rocsparse_float_complex* y, rocsparse_solve_policy policy,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsv_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    const rocsparse_double_complex* x, rocsparse_double_complex* y, rocsparse_solve_policy policy,
    void* temp_buffer);
/// @}

/// As rocsparse_csrsv_zero_pivot. `position` is a row of blocks.
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrsv_zero_pivot(rocsparse_handle handle,
                                                             rocsparse_mat_info info,
                                                             rocsparse_int* position);

/// Frees the analyses that rocsparse_sbsrsv_analysis and its other precisions have made.
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrsv_clear(rocsparse_handle handle,
                                                        rocsparse_mat_info info);

#ifdef __cplusplus
}
#endif

#endif
