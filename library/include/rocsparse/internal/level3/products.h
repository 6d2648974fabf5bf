/// \file
/// Products of a sparse matrix and a dense matrix.
///
/// Dense matrices are stored by columns, and a leading dimension is at least the number of stored
/// rows. Columns may be in any order within a row of the sparse matrix, and repeated entries add
/// up. With beta = 0, C is not read. With alpha = 0 or no entries, C is only scaled. C must not
/// overlap an input.
///
/// The calls are asynchronous and can be captured in a graph. They may take stream-ordered memory.

#ifndef ROCSPARSE_LEVEL3_PRODUCTS_H
#define ROCSPARSE_LEVEL3_PRODUCTS_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// C = alpha * op(A) * op(B) + beta * C, for an `m` x `k` CSR matrix A with `nnz` entries. op(B)
/// and C have `n` columns.
///
/// `descr` may say symmetric or Hermitian, as for rocsparse_scsrmv. The same inputs give the same
/// bits, unless A is transposed, symmetric or Hermitian.
/// @{
ROCSPARSE_EXPORT rocsparse_status
rocsparse_scsrmm(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
                 rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz,
                 const float* alpha, const rocsparse_mat_descr descr, const float* csr_val,
                 const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, const float* B,
                 rocsparse_int ldb, const float* beta, float* C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrmm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz, const double* alpha,
    const rocsparse_mat_descr descr, const double* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const double* B, rocsparse_int ldb, const double* beta,
    double* C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrmm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz,
    const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const rocsparse_float_complex* B, rocsparse_int ldb,
    const rocsparse_float_complex* beta, rocsparse_float_complex* C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrmm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz,
    const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const rocsparse_double_complex* B, rocsparse_int ldb,
    const rocsparse_double_complex* beta, rocsparse_double_complex* C, rocsparse_int ldc);
/// @}

/// C = alpha * op(A) * op(B) + beta * C, for a BSR matrix A of `mb` x `kb` blocks, `nnzb` of which
/// are stored. op(B) and C have `n` columns.
///
/// Blocks are square, at most 2^20 wide, and stored as `dir` says. The matrix type must be general.
/// The same inputs give the same bits, unless A is transposed.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const float* alpha, const rocsparse_mat_descr descr, const float* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    const float* B, rocsparse_int ldb, const float* beta, float* C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const double* alpha, const rocsparse_mat_descr descr, const double* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    const double* B, rocsparse_int ldb, const double* beta, double* C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, const rocsparse_float_complex* B,
    rocsparse_int ldb, const rocsparse_float_complex* beta, rocsparse_float_complex* C,
    rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, const rocsparse_double_complex* B,
    rocsparse_int ldb, const rocsparse_double_complex* beta, rocsparse_double_complex* C,
    rocsparse_int ldc);
/// @}

/// As rocsparse_sbsrmm, with blocks of `row_block_dim` x `col_block_dim`.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const float* alpha, const rocsparse_mat_descr descr, const float* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, const float* B, rocsparse_int ldb, const float* beta, float* C,
    rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const double* alpha, const rocsparse_mat_descr descr, const double* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, const double* B, rocsparse_int ldb, const double* beta, double* C,
    rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_float_complex* B, rocsparse_int ldb, const rocsparse_float_complex* beta,
    rocsparse_float_complex* C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_double_complex* B, rocsparse_int ldb, const rocsparse_double_complex* beta,
    rocsparse_double_complex* C, rocsparse_int ldc);
/// @}

/// C = alpha * op(A) * op(B) + beta * C, where op(A) is a dense `m` x `k` matrix, and op(B) is a
/// `k` x `n` matrix with `nnz` entries. B is in CSR format.
///
/// It is fastest with B transposed, and the same inputs then give the same bits, unless `descr`
/// says symmetric or Hermitian.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgemmi(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz, const float* alpha,
    const float* A, rocsparse_int lda, const rocsparse_mat_descr descr, const float* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, const float* beta, float* C,
    rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgemmi(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz, const double* alpha,
    const double* A, rocsparse_int lda, const rocsparse_mat_descr descr, const double* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, const double* beta,
    double* C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgemmi(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz,
    const rocsparse_float_complex* alpha, const rocsparse_float_complex* A, rocsparse_int lda,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const rocsparse_float_complex* beta, rocsparse_float_complex* C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgemmi(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz,
    const rocsparse_double_complex* alpha, const rocsparse_double_complex* A, rocsparse_int lda,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const rocsparse_double_complex* beta, rocsparse_double_complex* C, rocsparse_int ldc);
/// @}

#ifdef __cplusplus
}
#endif

#endif
