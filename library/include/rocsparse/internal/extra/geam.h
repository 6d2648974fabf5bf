/// \file
/// Sums of sparse matrices: C = alpha * A + beta * B.
///
/// Call the count, allocate C's columns and values, and compute. The matrices must be general and
/// their rows sorted. C's pattern does not depend on any value: a zero scalar gives its term's
/// entries the value 0. A column that a row of A or B repeats is repeated in C, with the right sum.
/// C shares no array with another matrix.

#ifndef ROCSPARSE_EXTRA_GEAM_H
#define ROCSPARSE_EXTRA_GEAM_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Writes C's offsets, and its number of entries where the pointer mode says. Waits for the stream.
/// A row that is out of order is rocsparse_status_requires_sorted_storage, and a sum with too many
/// entries for 32-bit offsets is rocsparse_status_invalid_size.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrgeam_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr_A,
    rocsparse_int nnz_A, const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const rocsparse_int* csr_row_ptr_B,
    const rocsparse_int* csr_col_ind_B, const rocsparse_mat_descr descr_C,
    rocsparse_int* csr_row_ptr_C, rocsparse_int* nnz_C);

/// Writes C's columns and values. They may be null if C has no entries. A and B must have the
/// patterns that were counted: this call does not wait, so it cannot check their order again.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrgeam(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const float* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, const float* beta,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const float* csr_val_B,
    const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B,
    const rocsparse_mat_descr descr_C, float* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    rocsparse_int* csr_col_ind_C);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrgeam(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const double* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, const double* beta,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const double* csr_val_B,
    const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B,
    const rocsparse_mat_descr descr_C, double* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    rocsparse_int* csr_col_ind_C);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ccsrgeam(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                   const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr_A,
                   rocsparse_int nnz_A, const rocsparse_float_complex* csr_val_A,
                   const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
                   const rocsparse_float_complex* beta, const rocsparse_mat_descr descr_B,
                   rocsparse_int nnz_B, const rocsparse_float_complex* csr_val_B,
                   const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B,
                   const rocsparse_mat_descr descr_C, rocsparse_float_complex* csr_val_C,
                   const rocsparse_int* csr_row_ptr_C, rocsparse_int* csr_col_ind_C);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zcsrgeam(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                   const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr_A,
                   rocsparse_int nnz_A, const rocsparse_double_complex* csr_val_A,
                   const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
                   const rocsparse_double_complex* beta, const rocsparse_mat_descr descr_B,
                   rocsparse_int nnz_B, const rocsparse_double_complex* csr_val_B,
                   const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B,
                   const rocsparse_mat_descr descr_C, rocsparse_double_complex* csr_val_C,
                   const rocsparse_int* csr_row_ptr_C, rocsparse_int* csr_col_ind_C);
/// @}

/// As rocsparse_csrgeam_nnz, for BSR matrices that share `dir` and `block_dim`.
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrgeam_nnzb(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int block_dim, const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
    const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B, const rocsparse_int* bsr_row_ptr_B,
    const rocsparse_int* bsr_col_ind_B, const rocsparse_mat_descr descr_C,
    rocsparse_int* bsr_row_ptr_C, rocsparse_int* nnzb_C);

/// Writes C's block columns and values. They may be null if C has no blocks.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrgeam(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int block_dim, const float* alpha, const rocsparse_mat_descr descr_A,
    rocsparse_int nnzb_A, const float* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
    const rocsparse_int* bsr_col_ind_A, const float* beta, const rocsparse_mat_descr descr_B,
    rocsparse_int nnzb_B, const float* bsr_val_B, const rocsparse_int* bsr_row_ptr_B,
    const rocsparse_int* bsr_col_ind_B, const rocsparse_mat_descr descr_C, float* bsr_val_C,
    const rocsparse_int* bsr_row_ptr_C, rocsparse_int* bsr_col_ind_C);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrgeam(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int block_dim, const double* alpha, const rocsparse_mat_descr descr_A,
    rocsparse_int nnzb_A, const double* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
    const rocsparse_int* bsr_col_ind_A, const double* beta, const rocsparse_mat_descr descr_B,
    rocsparse_int nnzb_B, const double* bsr_val_B, const rocsparse_int* bsr_row_ptr_B,
    const rocsparse_int* bsr_col_ind_B, const rocsparse_mat_descr descr_C, double* bsr_val_C,
    const rocsparse_int* bsr_row_ptr_C, rocsparse_int* bsr_col_ind_C);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_cbsrgeam(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                   rocsparse_int nb, rocsparse_int block_dim, const rocsparse_float_complex* alpha,
                   const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
                   const rocsparse_float_complex* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
                   const rocsparse_int* bsr_col_ind_A, const rocsparse_float_complex* beta,
                   const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
                   const rocsparse_float_complex* bsr_val_B, const rocsparse_int* bsr_row_ptr_B,
                   const rocsparse_int* bsr_col_ind_B, const rocsparse_mat_descr descr_C,
                   rocsparse_float_complex* bsr_val_C, const rocsparse_int* bsr_row_ptr_C,
                   rocsparse_int* bsr_col_ind_C);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zbsrgeam(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                   rocsparse_int nb, rocsparse_int block_dim, const rocsparse_double_complex* alpha,
                   const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
                   const rocsparse_double_complex* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
                   const rocsparse_int* bsr_col_ind_A, const rocsparse_double_complex* beta,
                   const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
                   const rocsparse_double_complex* bsr_val_B, const rocsparse_int* bsr_row_ptr_B,
                   const rocsparse_int* bsr_col_ind_B, const rocsparse_mat_descr descr_C,
                   rocsparse_double_complex* bsr_val_C, const rocsparse_int* bsr_row_ptr_C,
                   rocsparse_int* bsr_col_ind_C);
/// @}

#ifdef __cplusplus
}
#endif

#endif
