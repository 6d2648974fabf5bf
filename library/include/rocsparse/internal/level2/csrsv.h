/// \file
/// Triangular solves with a CSR matrix and one right-hand side.
///
/// What is said here holds for every triangular solve:
/// - The fill mode of the matrix picks the triangle, before any transposition. The other triangle
///   may be stored and is ignored. With a unit diagonal, so are the stored diagonal entries.
/// - The matrix type must be general or triangular, and each row must be sorted.
/// - The analysis keeps structure only, so values may change between solves.
/// - A zero or missing diagonal entry does not fail a call. It gives infinities or NaN in the
///   unknowns that depend on it, and rocsparse_csrsv_zero_pivot reports it.
/// - Equal calls on one device give equal bits.

#ifndef ROCSPARSE_LEVEL2_CSRSV_H
#define ROCSPARSE_LEVEL2_CSRSV_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Writes the size of the buffer that the analysis and the solve take. It is never 0. The buffer
/// holds nothing between calls.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const float* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const double* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    size_t* buffer_size);
/// @}

/// Analyses a triangle for an operation, and waits for the stream. An info holds the lower and the
/// upper triangle, each plain and transposed, side by side. With rocsparse_analysis_policy_reuse,
/// an analysis that any direct solve has left in `info` for the same triangle and sizes is shared.
///
/// Unsorted rows give rocsparse_status_requires_sorted_storage. Offsets or indices out of range, a
/// repeated diagonal entry, and a stream that is being captured give
/// rocsparse_status_invalid_value.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const float* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const double* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
/// @}

/// Solves op(A) * y = alpha * x for the m x m triangle A. `x` and `y` may be one array. The call is
/// asynchronous and can be captured. Without a matching analysis it gives
/// rocsparse_status_invalid_pointer, and after one of other sizes rocsparse_status_invalid_size.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsv_solve(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const float* alpha, const rocsparse_mat_descr descr, const float* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    const float* x, float* y, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsv_solve(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const double* alpha, const rocsparse_mat_descr descr, const double* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    const double* x, double* y, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrsv_solve(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, const rocsparse_float_complex* x,
    rocsparse_float_complex* y, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrsv_solve(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, const rocsparse_double_complex* x,
    rocsparse_double_complex* y, rocsparse_solve_policy policy, void* temp_buffer);
/// @}

/// Waits for the stream, and tells whether the last analysis or solve on `info` met a zero pivot.
/// An analysis finds missing diagonal entries; a solve finds stored zeros too. If so, the status is
/// rocsparse_status_zero_pivot and `position` gets the lowest such row, in the matrix's index base;
/// otherwise it gets -1. `position` follows the pointer mode. `descr` is not read.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsv_zero_pivot(rocsparse_handle handle,
                                                             const rocsparse_mat_descr descr,
                                                             rocsparse_mat_info info,
                                                             rocsparse_int* position);

/// Frees the analyses of the triangle that `descr` picks. Destroying the info frees them too.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsv_clear(rocsparse_handle handle,
                                                        const rocsparse_mat_descr descr,
                                                        rocsparse_mat_info info);

#ifdef __cplusplus
}
#endif

#endif
