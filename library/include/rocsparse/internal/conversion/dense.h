/// \file
/// Conversions between column-major dense matrices and CSR, CSC and COO.
/// `A` is `m` x `n`, with the leading dimension `ld`. `descr` gives the index base, and its matrix
/// type and storage mode must be general and sorted. NaN is not zero, and -0 is.

#ifndef ROCSPARSE_CONVERSION_DENSE_H
#define ROCSPARSE_CONVERSION_DENSE_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Counts the elements of `A` that are not zero: for each row or column, as `dir` says, and in all.
/// The total follows the pointer mode; if it is 2^31 or more the status is `invalid_size`. Waits
/// for the stream.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_snnz(rocsparse_handle handle, rocsparse_direction dir,
                                                 rocsparse_int m, rocsparse_int n,
                                                 const rocsparse_mat_descr descr, const float* A,
                                                 rocsparse_int ld,
                                                 rocsparse_int* nnz_per_row_columns,
                                                 rocsparse_int* nnz_total_dev_host_ptr);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnnz(rocsparse_handle handle, rocsparse_direction dir,
                                                 rocsparse_int m, rocsparse_int n,
                                                 const rocsparse_mat_descr descr, const double* A,
                                                 rocsparse_int ld,
                                                 rocsparse_int* nnz_per_row_columns,
                                                 rocsparse_int* nnz_total_dev_host_ptr);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cnnz(rocsparse_handle handle, rocsparse_direction dir,
                                                 rocsparse_int m, rocsparse_int n,
                                                 const rocsparse_mat_descr descr,
                                                 const rocsparse_float_complex* A, rocsparse_int ld,
                                                 rocsparse_int* nnz_per_row_columns,
                                                 rocsparse_int* nnz_total_dev_host_ptr);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_znnz(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
               const rocsparse_mat_descr descr, const rocsparse_double_complex* A, rocsparse_int ld,
               rocsparse_int* nnz_per_row_columns, rocsparse_int* nnz_total_dev_host_ptr);
/// @}

/// Copies the elements of `A` that are not zero to a sorted CSR matrix, whose size Xnnz gives.
/// `nnz_per_rows` is not read. Waits for the stream.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sdense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float* A, rocsparse_int ld, const rocsparse_int* nnz_per_rows, float* csr_val,
    rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ddense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double* A, rocsparse_int ld, const rocsparse_int* nnz_per_rows, double* csr_val,
    rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* A, rocsparse_int ld, const rocsparse_int* nnz_per_rows,
    rocsparse_float_complex* csr_val, rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* A, rocsparse_int ld, const rocsparse_int* nnz_per_rows,
    rocsparse_double_complex* csr_val, rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
/// @}

/// As Xdense2csr, to CSC.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sdense2csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float* A, rocsparse_int ld, const rocsparse_int* nnz_per_columns, float* csc_val,
    rocsparse_int* csc_col_ptr, rocsparse_int* csc_row_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ddense2csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double* A, rocsparse_int ld, const rocsparse_int* nnz_per_columns, double* csc_val,
    rocsparse_int* csc_col_ptr, rocsparse_int* csc_row_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdense2csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* A, rocsparse_int ld, const rocsparse_int* nnz_per_columns,
    rocsparse_float_complex* csc_val, rocsparse_int* csc_col_ptr, rocsparse_int* csc_row_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdense2csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* A, rocsparse_int ld, const rocsparse_int* nnz_per_columns,
    rocsparse_double_complex* csc_val, rocsparse_int* csc_col_ptr, rocsparse_int* csc_row_ind);
/// @}

/// As Xdense2csr, to COO that is sorted by rows.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sdense2coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float* A, rocsparse_int ld, const rocsparse_int* nnz_per_rows, float* coo_val,
    rocsparse_int* coo_row_ind, rocsparse_int* coo_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ddense2coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double* A, rocsparse_int ld, const rocsparse_int* nnz_per_rows, double* coo_val,
    rocsparse_int* coo_row_ind, rocsparse_int* coo_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdense2coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* A, rocsparse_int ld, const rocsparse_int* nnz_per_rows,
    rocsparse_float_complex* coo_val, rocsparse_int* coo_row_ind, rocsparse_int* coo_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdense2coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* A, rocsparse_int ld, const rocsparse_int* nnz_per_rows,
    rocsparse_double_complex* coo_val, rocsparse_int* coo_row_ind, rocsparse_int* coo_col_ind);
/// @}

/// Overwrites `A` with a CSR matrix, whose entries may be in any order. Repeated entries add up, in
/// no fixed order. The values and indices may both be null if there are no entries. Asynchronous.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    float* A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    double* A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_float_complex* A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_double_complex* A, rocsparse_int ld);
/// @}

/// As Xcsr2dense, from CSC.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsc2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float* csc_val, const rocsparse_int* csc_col_ptr, const rocsparse_int* csc_row_ind,
    float* A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsc2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double* csc_val, const rocsparse_int* csc_col_ptr, const rocsparse_int* csc_row_ind,
    double* A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsc2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csc_val, const rocsparse_int* csc_col_ptr,
    const rocsparse_int* csc_row_ind, rocsparse_float_complex* A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsc2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csc_val, const rocsparse_int* csc_col_ptr,
    const rocsparse_int* csc_row_ind, rocsparse_double_complex* A, rocsparse_int ld);
/// @}

/// As Xcsr2dense, from COO.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scoo2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const float* coo_val, const rocsparse_int* coo_row_ind,
    const rocsparse_int* coo_col_ind, float* A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcoo2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const double* coo_val, const rocsparse_int* coo_row_ind,
    const rocsparse_int* coo_col_ind, double* A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ccoo2dense(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                     const rocsparse_mat_descr descr, const rocsparse_float_complex* coo_val,
                     const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind,
                     rocsparse_float_complex* A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zcoo2dense(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                     const rocsparse_mat_descr descr, const rocsparse_double_complex* coo_val,
                     const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind,
                     rocsparse_double_complex* A, rocsparse_int ld);
/// @}

#ifdef __cplusplus
}
#endif

#endif
