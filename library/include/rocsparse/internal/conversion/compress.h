/// \file
/// Dropping the small entries of a CSR matrix.
/// An entry is dropped if its magnitude is at most the real part of `tol`, which may not be
/// negative. NaN is kept. `descr_A` must say general and sorted. These calls wait for the stream.

#ifndef ROCSPARSE_CONVERSION_COMPRESS_H
#define ROCSPARSE_CONVERSION_COMPRESS_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Counts the entries that are kept, for each row and in all. `nnz_C` follows the pointer mode.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_snnz_compress(rocsparse_handle handle, rocsparse_int m,
                                                          const rocsparse_mat_descr descr_A,
                                                          const float* csr_val_A,
                                                          const rocsparse_int* csr_row_ptr_A,
                                                          rocsparse_int* nnz_per_row,
                                                          rocsparse_int* nnz_C, float tol);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnnz_compress(rocsparse_handle handle, rocsparse_int m,
                                                          const rocsparse_mat_descr descr_A,
                                                          const double* csr_val_A,
                                                          const rocsparse_int* csr_row_ptr_A,
                                                          rocsparse_int* nnz_per_row,
                                                          rocsparse_int* nnz_C, double tol);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cnnz_compress(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr descr_A,
    const rocsparse_float_complex* csr_val_A, const rocsparse_int* csr_row_ptr_A,
    rocsparse_int* nnz_per_row, rocsparse_int* nnz_C, rocsparse_float_complex tol);
ROCSPARSE_EXPORT rocsparse_status rocsparse_znnz_compress(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr descr_A,
    const rocsparse_double_complex* csr_val_A, const rocsparse_int* csr_row_ptr_A,
    rocsparse_int* nnz_per_row, rocsparse_int* nnz_C, rocsparse_double_complex tol);
/// @}

/// Copies the entries that are kept to C, in their order and with A's index base. `nnz_per_row` is
/// not read.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2csr_compress(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr_A,
    const float* csr_val_A, const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
    rocsparse_int nnz_A, const rocsparse_int* nnz_per_row, float* csr_val_C,
    rocsparse_int* csr_row_ptr_C, rocsparse_int* csr_col_ind_C, float tol);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2csr_compress(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr_A,
    const double* csr_val_A, const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
    rocsparse_int nnz_A, const rocsparse_int* nnz_per_row, double* csr_val_C,
    rocsparse_int* csr_row_ptr_C, rocsparse_int* csr_col_ind_C, double tol);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2csr_compress(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr_A,
    const rocsparse_float_complex* csr_val_A, const rocsparse_int* csr_row_ptr_A,
    const rocsparse_int* csr_col_ind_A, rocsparse_int nnz_A, const rocsparse_int* nnz_per_row,
    rocsparse_float_complex* csr_val_C, rocsparse_int* csr_row_ptr_C, rocsparse_int* csr_col_ind_C,
    rocsparse_float_complex tol);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2csr_compress(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr_A,
    const rocsparse_double_complex* csr_val_A, const rocsparse_int* csr_row_ptr_A,
    const rocsparse_int* csr_col_ind_A, rocsparse_int nnz_A, const rocsparse_int* nnz_per_row,
    rocsparse_double_complex* csr_val_C, rocsparse_int* csr_row_ptr_C, rocsparse_int* csr_col_ind_C,
    rocsparse_double_complex tol);
/// @}

#ifdef __cplusplus
}
#endif

#endif
