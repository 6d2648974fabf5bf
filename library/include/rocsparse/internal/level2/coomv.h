/// \file
/// The product of a COO matrix and a dense vector.

#ifndef ROCSPARSE_LEVEL2_COOMV_H
#define ROCSPARSE_LEVEL2_COOMV_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// y = alpha * op(A) * x + beta * y, for a general `m` x `n` matrix A with `nnz` entries.
///
/// The entries must be sorted by row. Columns may be in any order within a row, and repeated
/// entries add up. With beta = 0, y is not read. With alpha = 0 or an empty A, y is only scaled.
/// x and y must not overlap.
///
/// The call is asynchronous and can be captured in a graph. The same inputs give the same bits,
/// unless A is transposed.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scoomv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const float* alpha, const rocsparse_mat_descr descr, const float* coo_val,
    const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind, const float* x,
    const float* beta, float* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcoomv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const double* alpha, const rocsparse_mat_descr descr, const double* coo_val,
    const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind, const double* x,
    const double* beta, double* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccoomv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* coo_val, const rocsparse_int* coo_row_ind,
    const rocsparse_int* coo_col_ind, const rocsparse_float_complex* x,
    const rocsparse_float_complex* beta, rocsparse_float_complex* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcoomv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* coo_val, const rocsparse_int* coo_row_ind,
    const rocsparse_int* coo_col_ind, const rocsparse_double_complex* x,
    const rocsparse_double_complex* beta, rocsparse_double_complex* y);
/// @}

#ifdef __cplusplus
}
#endif

#endif
