/// \file
/// The product of a CSR matrix and a dense vector.

#ifndef ROCSPARSE_LEVEL2_CSRMV_H
#define ROCSPARSE_LEVEL2_CSRMV_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// y = alpha * op(A) * x + beta * y, for an `m` x `n` matrix A with `nnz` entries.
///
/// Columns may be in any order within a row, and repeated entries add up. With beta = 0, y is not
/// read. With alpha = 0 or an empty A, y is only scaled. x and y must not overlap.
///
/// If `descr` says symmetric or Hermitian, each entry off the diagonal also stands for its mirror
/// image, whatever the fill mode. Triangular acts as general. All three need `m` = `n`.
///
/// The call is asynchronous and can be captured in a graph. The same inputs give the same bits,
/// unless A is transposed, symmetric or Hermitian.
///
/// \param info Null, never analysed, or analysed by rocsparse_scsrmv_analysis with the same sizes,
/// `descr` and index arrays.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrmv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const float* alpha, const rocsparse_mat_descr descr, const float* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    const float* x, const float* beta, float* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrmv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const double* alpha, const rocsparse_mat_descr descr, const double* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    const double* x, const double* beta, double* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrmv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, const rocsparse_float_complex* x,
    const rocsparse_float_complex* beta, rocsparse_float_complex* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrmv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, const rocsparse_double_complex* x,
    const rocsparse_double_complex* beta, rocsparse_double_complex* y);
/// @}

/// Prepares `info` for products with this matrix, replacing any earlier such analysis. It is
/// optional, serves every operation, and depends on the row offsets alone: values and columns may
/// change afterwards, but new offsets need a new analysis. It waits for the stream.
/// anysparse_set_mat_fixed_pattern lets it keep more.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrmv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_mat_descr descr, const float* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrmv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_mat_descr descr, const double* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrmv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_mat_descr descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrmv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_mat_descr descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info);
/// @}

/// Drops what rocsparse_scsrmv_analysis stored in `info`.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrmv_clear(rocsparse_handle handle,
                                                        rocsparse_mat_info info);

#ifdef __cplusplus
}
#endif

#endif
