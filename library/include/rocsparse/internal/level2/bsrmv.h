/// \file
/// The products of blocked matrices and dense vectors.

#ifndef ROCSPARSE_LEVEL2_BSRMV_H
#define ROCSPARSE_LEVEL2_BSRMV_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// y = alpha * op(A) * x + beta * y, for a general matrix A of `mb` x `nb` square blocks, `nnzb`
/// of which are stored. `dir` says whether each block is stored by rows or by columns. A block may
/// have up to 2^28 values.
///
/// Blocks may be in any order within a block row, and repeated blocks add up. With beta = 0, y is
/// not read. With alpha = 0 or an empty A, y is only scaled. x and y must not overlap.
///
/// The call is asynchronous and can be captured in a graph. The same inputs give the same bits,
/// unless A is transposed.
///
/// \param info Null, never analysed, or analysed by rocsparse_sbsrmv_analysis with the same sizes,
/// `descr` and index arrays.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const float* alpha, const rocsparse_mat_descr descr,
    const float* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_int block_dim, rocsparse_mat_info info, const float* x, const float* beta, float* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const double* alpha, const rocsparse_mat_descr descr,
    const double* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_int block_dim, rocsparse_mat_info info, const double* x, const double* beta,
    double* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_float_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const rocsparse_float_complex* x, const rocsparse_float_complex* beta,
    rocsparse_float_complex* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_double_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const rocsparse_double_complex* x,
    const rocsparse_double_complex* beta, rocsparse_double_complex* y);
/// @}

/// Prepares `info` for products with this matrix, replacing any earlier such analysis. It is
/// optional, and depends on the row offsets alone: values and columns may change afterwards. It
/// waits for the stream.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrmv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr, const float* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrmv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr, const double* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrmv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrmv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info);
/// @}

/// Frees what rocsparse_sbsrmv_analysis put in `info`.
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrmv_clear(rocsparse_handle handle,
                                                        rocsparse_mat_info info);

/// As rocsparse_sbsrmv, for blocks of `row_block_dim` x `col_block_dim`.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const float* alpha, const rocsparse_mat_descr descr,
    const float* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const float* x, const float* beta,
    float* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const double* alpha, const rocsparse_mat_descr descr,
    const double* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const double* x, const double* beta,
    double* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_float_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, const rocsparse_float_complex* x,
    const rocsparse_float_complex* beta, rocsparse_float_complex* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_double_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, const rocsparse_double_complex* x,
    const rocsparse_double_complex* beta, rocsparse_double_complex* y);
/// @}

/// As rocsparse_sbsrmv, for some block rows only. The rest of y is left as it is. A cannot be
/// transposed.
///
/// \param bsr_mask_ptr The `size_of_mask` distinct block rows to update, in A's index base.
/// \param bsr_row_ptr, bsr_end_ptr Where the blocks of each of the `mb` block rows start and end.
/// Blocks outside those ranges are not read.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrxmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,
    rocsparse_int size_of_mask, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const float* alpha, const rocsparse_mat_descr descr, const float* bsr_val,
    const rocsparse_int* bsr_mask_ptr, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_end_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    const float* x, const float* beta, float* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrxmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,
    rocsparse_int size_of_mask, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const double* alpha, const rocsparse_mat_descr descr, const double* bsr_val,
    const rocsparse_int* bsr_mask_ptr, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_end_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    const double* x, const double* beta, double* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrxmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,
    rocsparse_int size_of_mask, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* bsr_val, const rocsparse_int* bsr_mask_ptr,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_end_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, const rocsparse_float_complex* x,
    const rocsparse_float_complex* beta, rocsparse_float_complex* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrxmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,
    rocsparse_int size_of_mask, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* bsr_val, const rocsparse_int* bsr_mask_ptr,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_end_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, const rocsparse_double_complex* x,
    const rocsparse_double_complex* beta, rocsparse_double_complex* y);
/// @}

#ifdef __cplusplus
}
#endif

#endif
