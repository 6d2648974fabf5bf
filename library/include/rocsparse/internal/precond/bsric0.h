/// \file
/// Incomplete Cholesky factorisation of a Hermitian positive definite BSR matrix, with no fill-in.
///
/// The result is that of csric0.h for the matrix that stores every element of each block. Elements
/// above the diagonal, in diagonal blocks too, are neither read nor written. The calls and their
/// checks are those of csrilu0.h.

#ifndef ROCSPARSE_PRECOND_BSRIC0_H
#define ROCSPARSE_PRECOND_BSRIC0_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Writes the size of the buffer that the analysis and the factorisation take. It is enough for
/// rocsparse_Xbsrsv_solve too.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsric0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const float* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsric0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const double* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsric0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsric0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t* buffer_size);
/// @}

/// Analyses the pattern, which must not change afterwards, and waits for the stream.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsric0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const float* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsric0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const double* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsric0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsric0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
/// @}

/// Factorises in place.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsric0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, float* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsric0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, double* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsric0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsric0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
/// @}

/// Writes the lowest block row, in the matrix's base, that has no diagonal block or in which the
/// factorisation broke down, and returns rocsparse_status_zero_pivot; or else writes -1. Waits for
/// the stream.
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsric0_zero_pivot(rocsparse_handle handle,
                                                              rocsparse_mat_info info,
                                                              rocsparse_int* position);

/// Frees the analysis, except for what other routines share.
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsric0_clear(rocsparse_handle handle,
                                                         rocsparse_mat_info info);

#ifdef __cplusplus
}
#endif

#endif
