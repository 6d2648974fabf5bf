/// \file
/// Making a CSR matrix from the large elements of a column-major dense matrix or of a CSR matrix.
/// Each routine has three steps: the size of `temp_buffer`; the row offsets and the count of
/// entries, which waits for the stream; and the columns and values. Give each step the same matrix
/// and cutoff. The buffer's contents need not be kept between them. The columns and values may be
/// null if nothing is kept; the last step then waits to check that.
///
/// An element is dropped if its magnitude is at most the threshold. NaN is kept. The threshold and
/// the count follow the pointer mode. Descriptors must say general and sorted, and entries keep
/// their order.
///
/// With a `percentage`, from 0 to 100, the threshold is the magnitude that comes k-th from the
/// least, where k is that share of all `m` * `n` elements or `nnz_A` entries, rounded up, and at
/// least 1.

#ifndef ROCSPARSE_CONVERSION_PRUNE_H
#define ROCSPARSE_CONVERSION_PRUNE_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The buffer's size for pruning a dense matrix. The arrays of the result may be null.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float* A, rocsparse_int lda,
    const float* threshold, const rocsparse_mat_descr descr, const float* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double* A, rocsparse_int lda,
    const double* threshold, const rocsparse_mat_descr descr, const double* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_by_percentage_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float* A, rocsparse_int lda,
    float percentage, const rocsparse_mat_descr descr, const float* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_by_percentage_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double* A, rocsparse_int lda,
    double percentage, const rocsparse_mat_descr descr, const double* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    size_t* buffer_size);
/// @}

/// The row offsets and the count. A count too large for the offsets gives `invalid_size`.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float* A, rocsparse_int lda,
    const float* threshold, const rocsparse_mat_descr descr, rocsparse_int* csr_row_ptr,
    rocsparse_int* nnz_total_dev_host_ptr, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double* A, rocsparse_int lda,
    const double* threshold, const rocsparse_mat_descr descr, rocsparse_int* csr_row_ptr,
    rocsparse_int* nnz_total_dev_host_ptr, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_nnz_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float* A, rocsparse_int lda,
    float percentage, const rocsparse_mat_descr descr, rocsparse_int* csr_row_ptr,
    rocsparse_int* nnz_total_dev_host_ptr, rocsparse_mat_info info, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_nnz_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double* A, rocsparse_int lda,
    double percentage, const rocsparse_mat_descr descr, rocsparse_int* csr_row_ptr,
    rocsparse_int* nnz_total_dev_host_ptr, rocsparse_mat_info info, void* temp_buffer);
/// @}

/// The columns and values.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float* A, rocsparse_int lda,
    const float* threshold, const rocsparse_mat_descr descr, float* csr_val,
    const rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double* A, rocsparse_int lda,
    const double* threshold, const rocsparse_mat_descr descr, double* csr_val,
    const rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float* A, rocsparse_int lda,
    float percentage, const rocsparse_mat_descr descr, float* csr_val,
    const rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double* A, rocsparse_int lda,
    double percentage, const rocsparse_mat_descr descr, double* csr_val,
    const rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    void* temp_buffer);
/// @}

/// The buffer's size for pruning a CSR matrix. The arrays of C may be null.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const float* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, const float* threshold,
    const rocsparse_mat_descr csr_descr_C, const float* csr_val_C,
    const rocsparse_int* csr_row_ptr_C, const rocsparse_int* csr_col_ind_C, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const double* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, const double* threshold,
    const rocsparse_mat_descr csr_descr_C, const double* csr_val_C,
    const rocsparse_int* csr_row_ptr_C, const rocsparse_int* csr_col_ind_C, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr_by_percentage_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const float* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, float percentage,
    const rocsparse_mat_descr csr_descr_C, const float* csr_val_C,
    const rocsparse_int* csr_row_ptr_C, const rocsparse_int* csr_col_ind_C, rocsparse_mat_info info,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr_by_percentage_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const double* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, double percentage,
    const rocsparse_mat_descr csr_descr_C, const double* csr_val_C,
    const rocsparse_int* csr_row_ptr_C, const rocsparse_int* csr_col_ind_C, rocsparse_mat_info info,
    size_t* buffer_size);
/// @}

/// The row offsets of C and its count.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const float* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, const float* threshold,
    const rocsparse_mat_descr csr_descr_C, rocsparse_int* csr_row_ptr_C,
    rocsparse_int* nnz_total_dev_host_ptr, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const double* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, const double* threshold,
    const rocsparse_mat_descr csr_descr_C, rocsparse_int* csr_row_ptr_C,
    rocsparse_int* nnz_total_dev_host_ptr, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr_nnz_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const float* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, float percentage,
    const rocsparse_mat_descr csr_descr_C, rocsparse_int* csr_row_ptr_C,
    rocsparse_int* nnz_total_dev_host_ptr, rocsparse_mat_info info, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr_nnz_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const double* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, double percentage,
    const rocsparse_mat_descr csr_descr_C, rocsparse_int* csr_row_ptr_C,
    rocsparse_int* nnz_total_dev_host_ptr, rocsparse_mat_info info, void* temp_buffer);
/// @}

/// The columns and values of C.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const float* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, const float* threshold,
    const rocsparse_mat_descr csr_descr_C, float* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    rocsparse_int* csr_col_ind_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const double* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, const double* threshold,
    const rocsparse_mat_descr csr_descr_C, double* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    rocsparse_int* csr_col_ind_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const float* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, float percentage,
    const rocsparse_mat_descr csr_descr_C, float* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    rocsparse_int* csr_col_ind_C, rocsparse_mat_info info, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const double* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, double percentage,
    const rocsparse_mat_descr csr_descr_C, double* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    rocsparse_int* csr_col_ind_C, rocsparse_mat_info info, void* temp_buffer);
/// @}

#ifdef __cplusplus
}
#endif

#endif
