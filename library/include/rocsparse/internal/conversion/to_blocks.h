/// \file
/// From CSR or GEBSR to BSR and GEBSR.
/// All arrays are in device memory. Each descriptor gives its matrix's index base, and must be
/// general and sorted. Even so, rows may be in any order; repeated entries are added. The
/// result is sorted, has every block that holds a stored entry, even a zero, and is padded with
/// zeros to whole blocks. `dir` is the order of the values within a block.
///
/// First call the `nnz` function. It writes the block row offsets, and the number of blocks, which
/// follows the pointer mode. The conversion reads those offsets. Both wait for the stream.

#ifndef ROCSPARSE_CONVERSION_TO_BLOCKS_H
#define ROCSPARSE_CONVERSION_TO_BLOCKS_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Counts the square blocks of an `m` x `n` CSR matrix.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2bsr_nnz(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_int block_dim, const rocsparse_mat_descr bsr_descr,
    rocsparse_int* bsr_row_ptr, rocsparse_int* bsr_nnz);

/// Writes the block columns and the values.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2bsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const float* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_int block_dim, const rocsparse_mat_descr bsr_descr,
    float* bsr_val, rocsparse_int* bsr_row_ptr, rocsparse_int* bsr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2bsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const double* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_int block_dim, const rocsparse_mat_descr bsr_descr,
    double* bsr_val, rocsparse_int* bsr_row_ptr, rocsparse_int* bsr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2bsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_int block_dim,
    const rocsparse_mat_descr bsr_descr, rocsparse_float_complex* bsr_val,
    rocsparse_int* bsr_row_ptr, rocsparse_int* bsr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2bsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_int block_dim,
    const rocsparse_mat_descr bsr_descr, rocsparse_double_complex* bsr_val,
    rocsparse_int* bsr_row_ptr, rocsparse_int* bsr_col_ind);
/// @}

/// Writes 0: the two calls below take their scratch from the stream, and ignore `temp_buffer`.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const float* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const double* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, size_t* buffer_size);
/// @}

/// Counts the rectangular blocks of an `m` x `n` CSR matrix.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2gebsr_nnz(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const rocsparse_mat_descr bsr_descr,
    rocsparse_int* bsr_row_ptr, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    rocsparse_int* bsr_nnz_devhost, void* temp_buffer);

/// Writes the block columns and the values.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const float* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const rocsparse_mat_descr bsr_descr, float* bsr_val,
    rocsparse_int* bsr_row_ptr, rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const double* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const rocsparse_mat_descr bsr_descr, double* bsr_val,
    rocsparse_int* bsr_row_ptr, rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const rocsparse_mat_descr bsr_descr, rocsparse_float_complex* bsr_val,
    rocsparse_int* bsr_row_ptr, rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const rocsparse_mat_descr bsr_descr, rocsparse_double_complex* bsr_val,
    rocsparse_int* bsr_row_ptr, rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, void* temp_buffer);
/// @}

/// Writes the bytes of scratch for the two calls below, and reads no array. A must have fewer
/// than 2^31 stored values.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A, const float* bsr_val_A,
    const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
    rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A, rocsparse_int row_block_dim_C,
    rocsparse_int col_block_dim_C, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A, const double* bsr_val_A,
    const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
    rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A, rocsparse_int row_block_dim_C,
    rocsparse_int col_block_dim_C, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A, const rocsparse_float_complex* bsr_val_A,
    const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
    rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A, rocsparse_int row_block_dim_C,
    rocsparse_int col_block_dim_C, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A,
    const rocsparse_double_complex* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
    const rocsparse_int* bsr_col_ind_A, rocsparse_int row_block_dim_A,
    rocsparse_int col_block_dim_A, rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C,
    size_t* buffer_size);
/// @}

/// Counts the blocks of C, the matrix A in blocks of another shape.
ROCSPARSE_EXPORT rocsparse_status rocsparse_gebsr2gebsr_nnz(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A, const rocsparse_int* bsr_row_ptr_A,
    const rocsparse_int* bsr_col_ind_A, rocsparse_int row_block_dim_A,
    rocsparse_int col_block_dim_A, const rocsparse_mat_descr descr_C, rocsparse_int* bsr_row_ptr_C,
    rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C,
    rocsparse_int* nnz_total_dev_host_ptr, void* temp_buffer);

/// Writes C's block columns and values. Unlike the other conversions here, it does not wait.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A, const float* bsr_val_A,
    const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
    rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A, const rocsparse_mat_descr descr_C,
    float* bsr_val_C, rocsparse_int* bsr_row_ptr_C, rocsparse_int* bsr_col_ind_C,
    rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A, const double* bsr_val_A,
    const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
    rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A, const rocsparse_mat_descr descr_C,
    double* bsr_val_C, rocsparse_int* bsr_row_ptr_C, rocsparse_int* bsr_col_ind_C,
    rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A, const rocsparse_float_complex* bsr_val_A,
    const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
    rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A, const rocsparse_mat_descr descr_C,
    rocsparse_float_complex* bsr_val_C, rocsparse_int* bsr_row_ptr_C, rocsparse_int* bsr_col_ind_C,
    rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A,
    const rocsparse_double_complex* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
    const rocsparse_int* bsr_col_ind_A, rocsparse_int row_block_dim_A,
    rocsparse_int col_block_dim_A, const rocsparse_mat_descr descr_C,
    rocsparse_double_complex* bsr_val_C, rocsparse_int* bsr_row_ptr_C, rocsparse_int* bsr_col_ind_C,
    rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C, void* temp_buffer);
/// @}

#ifdef __cplusplus
}
#endif

#endif
