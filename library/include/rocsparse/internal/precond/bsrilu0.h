/// \file
/// Incomplete LU factorisation of a square BSR matrix, with no fill-in and no pivoting.
///
/// The result is that of csrilu0.h for the matrix that stores every element of each block, so a
/// diagonal block holds parts of both L and U. The calls and their checks are the same too.

#ifndef ROCSPARSE_PRECOND_BSRILU0_H
#define ROCSPARSE_PRECOND_BSRILU0_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Writes the size of the buffer that the analysis and the factorisation take. It is enough for
/// rocsparse_Xbsrsv_solve too.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const float* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const double* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t* buffer_size);
/// @}

/// Analyses the pattern, which must not change afterwards, and waits for the stream.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrilu0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const float* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrilu0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const double* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrilu0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrilu0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
/// @}

/// Factorises in place.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrilu0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, float* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrilu0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, double* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrilu0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrilu0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
/// @}

/// The same as rocsparse_Xcsrilu0_numeric_boost. Each diagonal element of a block is one pivot.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrilu0_numeric_boost(rocsparse_handle handle,
                                                                   rocsparse_mat_info info,
                                                                   int enable_boost,
                                                                   const float* boost_tol,
                                                                   const float* boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrilu0_numeric_boost(rocsparse_handle handle,
                                                                   rocsparse_mat_info info,
                                                                   int enable_boost,
                                                                   const double* boost_tol,
                                                                   const double* boost_val);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_cbsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info, int enable_boost,
                                 const float* boost_tol, const rocsparse_float_complex* boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrilu0_numeric_boost(
    rocsparse_handle handle, rocsparse_mat_info info, int enable_boost, const double* boost_tol,
    const rocsparse_double_complex* boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dsbsrilu0_numeric_boost(rocsparse_handle handle,
                                                                    rocsparse_mat_info info,
                                                                    int enable_boost,
                                                                    const double* boost_tol,
                                                                    const float* boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcbsrilu0_numeric_boost(
    rocsparse_handle handle, rocsparse_mat_info info, int enable_boost, const double* boost_tol,
    const rocsparse_float_complex* boost_val);
/// @}

/// Writes the lowest block row, in the matrix's base, that has a zero pivot or no diagonal block,
/// and returns rocsparse_status_zero_pivot; or else writes -1. Waits for the stream.
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrilu0_zero_pivot(rocsparse_handle handle,
                                                               rocsparse_mat_info info,
                                                               rocsparse_int* position);

/// Frees the analysis, except for what other routines share.
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrilu0_clear(rocsparse_handle handle,
                                                          rocsparse_mat_info info);

#ifdef __cplusplus
}
#endif

#endif
