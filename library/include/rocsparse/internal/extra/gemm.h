/// \file
/// Products of sparse matrices: C = alpha * A * B + beta * D, where A is m x k and B is k x n.
///
/// Call the size query, then the count, allocate C's columns and values, and compute. The rows of
/// A, B and D may be unsorted and may repeat a column. C's rows are sorted, and its pattern does
/// not depend on any value: a zero scalar gives its term's entries the value 0. The same call gives
/// the same bits. Matrices must be general and operations rocsparse_operation_none; anything else
/// is rocsparse_status_not_implemented. C shares no array with another matrix.

#ifndef ROCSPARSE_EXTRA_GEMM_H
#define ROCSPARSE_EXTRA_GEMM_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Reports the size of the buffer for the calls below, which depends on m alone, and records in
/// `info_C` which terms there are. A null `alpha` drops A and B, and a null `beta` drops D; the
/// arguments of a dropped matrix are ignored from here on. The buffer keeps nothing between calls.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const float* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const rocsparse_int* csr_row_ptr_A,
    const rocsparse_int* csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B, const float* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const rocsparse_int* csr_row_ptr_D,
    const rocsparse_int* csr_col_ind_D, rocsparse_mat_info info_C, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const double* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const rocsparse_int* csr_row_ptr_A,
    const rocsparse_int* csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B, const double* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const rocsparse_int* csr_row_ptr_D,
    const rocsparse_int* csr_col_ind_D, rocsparse_mat_info info_C, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_float_complex* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const rocsparse_int* csr_row_ptr_A,
    const rocsparse_int* csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B,
    const rocsparse_float_complex* beta, const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_int* csr_row_ptr_D, const rocsparse_int* csr_col_ind_D,
    rocsparse_mat_info info_C, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_double_complex* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const rocsparse_int* csr_row_ptr_A,
    const rocsparse_int* csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B,
    const rocsparse_double_complex* beta, const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_int* csr_row_ptr_D, const rocsparse_int* csr_col_ind_D,
    rocsparse_mat_info info_C, size_t* buffer_size);
/// @}

/// Writes C's offsets, and its number of entries where the pointer mode says. Waits for the stream.
/// A product with too many entries for 32-bit offsets is rocsparse_status_invalid_size.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrgemm_nnz(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_mat_descr descr_A,
    rocsparse_int nnz_A, const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const rocsparse_int* csr_row_ptr_B,
    const rocsparse_int* csr_col_ind_B, const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_int* csr_row_ptr_D, const rocsparse_int* csr_col_ind_D,
    const rocsparse_mat_descr descr_C, rocsparse_int* csr_row_ptr_C, rocsparse_int* nnz_C,
    const rocsparse_mat_info info_C, void* temp_buffer);

/// Writes C's columns and values. They may be null if C has no entries.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrgemm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const float* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const float* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const float* csr_val_B,
    const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B, const float* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const float* csr_val_D,
    const rocsparse_int* csr_row_ptr_D, const rocsparse_int* csr_col_ind_D,
    const rocsparse_mat_descr descr_C, float* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    rocsparse_int* csr_col_ind_C, const rocsparse_mat_info info_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrgemm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const double* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const double* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const double* csr_val_B,
    const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B, const double* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const double* csr_val_D,
    const rocsparse_int* csr_row_ptr_D, const rocsparse_int* csr_col_ind_D,
    const rocsparse_mat_descr descr_C, double* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    rocsparse_int* csr_col_ind_C, const rocsparse_mat_info info_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrgemm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_float_complex* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_float_complex* csr_val_A, const rocsparse_int* csr_row_ptr_A,
    const rocsparse_int* csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_float_complex* csr_val_B, const rocsparse_int* csr_row_ptr_B,
    const rocsparse_int* csr_col_ind_B, const rocsparse_float_complex* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_float_complex* csr_val_D, const rocsparse_int* csr_row_ptr_D,
    const rocsparse_int* csr_col_ind_D, const rocsparse_mat_descr descr_C,
    rocsparse_float_complex* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    rocsparse_int* csr_col_ind_C, const rocsparse_mat_info info_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrgemm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_double_complex* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_double_complex* csr_val_A, const rocsparse_int* csr_row_ptr_A,
    const rocsparse_int* csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_double_complex* csr_val_B, const rocsparse_int* csr_row_ptr_B,
    const rocsparse_int* csr_col_ind_B, const rocsparse_double_complex* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_double_complex* csr_val_D, const rocsparse_int* csr_row_ptr_D,
    const rocsparse_int* csr_col_ind_D, const rocsparse_mat_descr descr_C,
    rocsparse_double_complex* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    rocsparse_int* csr_col_ind_C, const rocsparse_mat_info info_C, void* temp_buffer);
/// @}

/// Writes C's columns only.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrgemm_symbolic(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_mat_descr descr_A,
    rocsparse_int nnz_A, const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const rocsparse_int* csr_row_ptr_B,
    const rocsparse_int* csr_col_ind_B, const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_int* csr_row_ptr_D, const rocsparse_int* csr_col_ind_D,
    const rocsparse_mat_descr descr_C, rocsparse_int nnz_C, const rocsparse_int* csr_row_ptr_C,
    rocsparse_int* csr_col_ind_C, const rocsparse_mat_info info_C, void* temp_buffer);

/// Writes C's values only, for the columns that rocsparse_csrgemm_symbolic wrote.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrgemm_numeric(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const float* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const float* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const float* csr_val_B,
    const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B, const float* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const float* csr_val_D,
    const rocsparse_int* csr_row_ptr_D, const rocsparse_int* csr_col_ind_D,
    const rocsparse_mat_descr descr_C, rocsparse_int nnz_C, float* csr_val_C,
    const rocsparse_int* csr_row_ptr_C, const rocsparse_int* csr_col_ind_C,
    const rocsparse_mat_info info_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrgemm_numeric(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const double* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const double* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const double* csr_val_B,
    const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B, const double* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const double* csr_val_D,
    const rocsparse_int* csr_row_ptr_D, const rocsparse_int* csr_col_ind_D,
    const rocsparse_mat_descr descr_C, rocsparse_int nnz_C, double* csr_val_C,
    const rocsparse_int* csr_row_ptr_C, const rocsparse_int* csr_col_ind_C,
    const rocsparse_mat_info info_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrgemm_numeric(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_float_complex* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_float_complex* csr_val_A, const rocsparse_int* csr_row_ptr_A,
    const rocsparse_int* csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_float_complex* csr_val_B, const rocsparse_int* csr_row_ptr_B,
    const rocsparse_int* csr_col_ind_B, const rocsparse_float_complex* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_float_complex* csr_val_D, const rocsparse_int* csr_row_ptr_D,
    const rocsparse_int* csr_col_ind_D, const rocsparse_mat_descr descr_C, rocsparse_int nnz_C,
    rocsparse_float_complex* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    const rocsparse_int* csr_col_ind_C, const rocsparse_mat_info info_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrgemm_numeric(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_double_complex* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_double_complex* csr_val_A, const rocsparse_int* csr_row_ptr_A,
    const rocsparse_int* csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_double_complex* csr_val_B, const rocsparse_int* csr_row_ptr_B,
    const rocsparse_int* csr_col_ind_B, const rocsparse_double_complex* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_double_complex* csr_val_D, const rocsparse_int* csr_row_ptr_D,
    const rocsparse_int* csr_col_ind_D, const rocsparse_mat_descr descr_C, rocsparse_int nnz_C,
    rocsparse_double_complex* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    const rocsparse_int* csr_col_ind_C, const rocsparse_mat_info info_C, void* temp_buffer);
/// @}

/// As rocsparse_scsrgemm_buffer_size, for BSR matrices that share `dir` and `block_dim`.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const float* alpha, const rocsparse_mat_descr descr_A,
    rocsparse_int nnzb_A, const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B, const rocsparse_int* bsr_row_ptr_B,
    const rocsparse_int* bsr_col_ind_B, const float* beta, const rocsparse_mat_descr descr_D,
    rocsparse_int nnzb_D, const rocsparse_int* bsr_row_ptr_D, const rocsparse_int* bsr_col_ind_D,
    rocsparse_mat_info info_C, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const double* alpha, const rocsparse_mat_descr descr_A,
    rocsparse_int nnzb_A, const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B, const rocsparse_int* bsr_row_ptr_B,
    const rocsparse_int* bsr_col_ind_B, const double* beta, const rocsparse_mat_descr descr_D,
    rocsparse_int nnzb_D, const rocsparse_int* bsr_row_ptr_D, const rocsparse_int* bsr_col_ind_D,
    rocsparse_mat_info info_C, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const rocsparse_float_complex* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A, const rocsparse_int* bsr_row_ptr_A,
    const rocsparse_int* bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const rocsparse_int* bsr_row_ptr_B, const rocsparse_int* bsr_col_ind_B,
    const rocsparse_float_complex* beta, const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const rocsparse_int* bsr_row_ptr_D, const rocsparse_int* bsr_col_ind_D,
    rocsparse_mat_info info_C, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const rocsparse_double_complex* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A, const rocsparse_int* bsr_row_ptr_A,
    const rocsparse_int* bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const rocsparse_int* bsr_row_ptr_B, const rocsparse_int* bsr_col_ind_B,
    const rocsparse_double_complex* beta, const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const rocsparse_int* bsr_row_ptr_D, const rocsparse_int* bsr_col_ind_D,
    rocsparse_mat_info info_C, size_t* buffer_size);
/// @}

/// As rocsparse_csrgemm_nnz, counting blocks.
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrgemm_nnzb(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
    const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B, const rocsparse_int* bsr_row_ptr_B,
    const rocsparse_int* bsr_col_ind_B, const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const rocsparse_int* bsr_row_ptr_D, const rocsparse_int* bsr_col_ind_D,
    const rocsparse_mat_descr descr_C, rocsparse_int* bsr_row_ptr_C, rocsparse_int* nnzb_C,
    const rocsparse_mat_info info_C, void* temp_buffer);

/// Writes C's block columns and values. They may be null if C has no blocks.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrgemm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const float* alpha, const rocsparse_mat_descr descr_A,
    rocsparse_int nnzb_A, const float* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
    const rocsparse_int* bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const float* bsr_val_B, const rocsparse_int* bsr_row_ptr_B, const rocsparse_int* bsr_col_ind_B,
    const float* beta, const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const float* bsr_val_D, const rocsparse_int* bsr_row_ptr_D, const rocsparse_int* bsr_col_ind_D,
    const rocsparse_mat_descr descr_C, float* bsr_val_C, const rocsparse_int* bsr_row_ptr_C,
    rocsparse_int* bsr_col_ind_C, const rocsparse_mat_info info_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrgemm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const double* alpha, const rocsparse_mat_descr descr_A,
    rocsparse_int nnzb_A, const double* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
    const rocsparse_int* bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const double* bsr_val_B, const rocsparse_int* bsr_row_ptr_B, const rocsparse_int* bsr_col_ind_B,
    const double* beta, const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const double* bsr_val_D, const rocsparse_int* bsr_row_ptr_D, const rocsparse_int* bsr_col_ind_D,
    const rocsparse_mat_descr descr_C, double* bsr_val_C, const rocsparse_int* bsr_row_ptr_C,
    rocsparse_int* bsr_col_ind_C, const rocsparse_mat_info info_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrgemm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const rocsparse_float_complex* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
    const rocsparse_float_complex* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
    const rocsparse_int* bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const rocsparse_float_complex* bsr_val_B, const rocsparse_int* bsr_row_ptr_B,
    const rocsparse_int* bsr_col_ind_B, const rocsparse_float_complex* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const rocsparse_float_complex* bsr_val_D, const rocsparse_int* bsr_row_ptr_D,
    const rocsparse_int* bsr_col_ind_D, const rocsparse_mat_descr descr_C,
    rocsparse_float_complex* bsr_val_C, const rocsparse_int* bsr_row_ptr_C,
    rocsparse_int* bsr_col_ind_C, const rocsparse_mat_info info_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrgemm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const rocsparse_double_complex* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
    const rocsparse_double_complex* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
    const rocsparse_int* bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const rocsparse_double_complex* bsr_val_B, const rocsparse_int* bsr_row_ptr_B,
    const rocsparse_int* bsr_col_ind_B, const rocsparse_double_complex* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const rocsparse_double_complex* bsr_val_D, const rocsparse_int* bsr_row_ptr_D,
    const rocsparse_int* bsr_col_ind_D, const rocsparse_mat_descr descr_C,
    rocsparse_double_complex* bsr_val_C, const rocsparse_int* bsr_row_ptr_C,
    rocsparse_int* bsr_col_ind_C, const rocsparse_mat_info info_C, void* temp_buffer);
/// @}

#ifdef __cplusplus
}
#endif

#endif
