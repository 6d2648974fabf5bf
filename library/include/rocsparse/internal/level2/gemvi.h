/// \file
/// The product of a dense matrix and a sparse vector.

#ifndef ROCSPARSE_LEVEL2_GEMVI_H
#define ROCSPARSE_LEVEL2_GEMVI_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Gives the size of the buffer for rocsparse_sgemvi, which is 0.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgemvi_buffer_size(rocsparse_handle handle,
                                                               rocsparse_operation trans,
                                                               rocsparse_int m, rocsparse_int n,
                                                               rocsparse_int nnz,
                                                               size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgemvi_buffer_size(rocsparse_handle handle,
                                                               rocsparse_operation trans,
                                                               rocsparse_int m, rocsparse_int n,
                                                               rocsparse_int nnz,
                                                               size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgemvi_buffer_size(rocsparse_handle handle,
                                                               rocsparse_operation trans,
                                                               rocsparse_int m, rocsparse_int n,
                                                               rocsparse_int nnz,
                                                               size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgemvi_buffer_size(rocsparse_handle handle,
                                                               rocsparse_operation trans,
                                                               rocsparse_int m, rocsparse_int n,
                                                               rocsparse_int nnz,
                                                               size_t* buffer_size);
/// @}

/// y = alpha * op(A) * x + beta * y, for a column-major `m` x `n` matrix A.
///
/// x has `nnz` entries in any order, at most as many as op(A) has columns. Only the columns that
/// they name are read. With beta = 0, y is not read. With alpha = 0 or no entries, y is only
/// scaled.
///
/// The call is asynchronous and can be captured in a graph. The same inputs give the same bits.
///
/// \param lda The distance between A's columns: at least `m`.
/// \param temp_buffer Unused, and may be null.
/// @{
ROCSPARSE_EXPORT rocsparse_status
rocsparse_sgemvi(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                 rocsparse_int n, const float* alpha, const float* A, rocsparse_int lda,
                 rocsparse_int nnz, const float* x_val, const rocsparse_int* x_ind,
                 const float* beta, float* y, rocsparse_index_base idx_base, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_dgemvi(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                 rocsparse_int n, const double* alpha, const double* A, rocsparse_int lda,
                 rocsparse_int nnz, const double* x_val, const rocsparse_int* x_ind,
                 const double* beta, double* y, rocsparse_index_base idx_base, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgemvi(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    const rocsparse_float_complex* alpha, const rocsparse_float_complex* A, rocsparse_int lda,
    rocsparse_int nnz, const rocsparse_float_complex* x_val, const rocsparse_int* x_ind,
    const rocsparse_float_complex* beta, rocsparse_float_complex* y, rocsparse_index_base idx_base,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgemvi(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    const rocsparse_double_complex* alpha, const rocsparse_double_complex* A, rocsparse_int lda,
    rocsparse_int nnz, const rocsparse_double_complex* x_val, const rocsparse_int* x_ind,
    const rocsparse_double_complex* beta, rocsparse_double_complex* y,
    rocsparse_index_base idx_base, void* temp_buffer);
/// @}

#ifdef __cplusplus
}
#endif

#endif
