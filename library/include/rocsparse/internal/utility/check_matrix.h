/// \file
/// Checks of a sparse matrix's arrays, which may hold anything but must have their stated lengths.
/// A check waits for the stream, and writes to `data_status`, in host memory, the first of these
/// that applies anywhere in the matrix:
/// - `invalid_offset_ptr`: the offsets do not rise from the base to the base plus the entries'
///   count.
/// - `invalid_index`: a row or column is out of range. In ELL, a stored -1 is padding.
/// - `invalid_sorting`: with sorted storage, entries are out of order, or follow padding.
/// - `duplicate_entry`: a position is stored twice.
/// - `invalid_fill`: the matrix type is not general, and an entry is outside the triangle `uplo`.
///   Such a matrix and its blocks must be square. A block on the diagonal is in both triangles.
/// - `nan`, and then `inf`: in either part of a value other than padding.
///
/// Each `_buffer_size` function gives the size of its check's `temp_buffer`, and reads no array.

#ifndef ROCSPARSE_UTILITY_CHECK_MATRIX_H
#define ROCSPARSE_UTILITY_CHECK_MATRIX_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Checks a CSR matrix.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
/// @}

/// Checks a CSC matrix.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_csc_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const float* csc_val, const rocsparse_int* csc_col_ptr, const rocsparse_int* csc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_csc_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const double* csc_val, const rocsparse_int* csc_col_ptr, const rocsparse_int* csc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_csc_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_float_complex* csc_val, const rocsparse_int* csc_col_ptr,
    const rocsparse_int* csc_row_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_csc_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_double_complex* csc_val, const rocsparse_int* csc_col_ptr,
    const rocsparse_int* csc_row_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const float* csc_val, const rocsparse_int* csc_col_ptr, const rocsparse_int* csc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const double* csc_val, const rocsparse_int* csc_col_ptr, const rocsparse_int* csc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_float_complex* csc_val, const rocsparse_int* csc_col_ptr,
    const rocsparse_int* csc_row_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_double_complex* csc_val, const rocsparse_int* csc_col_ptr,
    const rocsparse_int* csc_row_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
/// @}

/// Checks a COO matrix. Sorted means by rows, and then by columns.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_coo_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const float* coo_val, const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_coo_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const double* coo_val, const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_coo_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_float_complex* coo_val, const rocsparse_int* coo_row_ind,
    const rocsparse_int* coo_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_coo_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_double_complex* coo_val, const rocsparse_int* coo_row_ind,
    const rocsparse_int* coo_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const float* coo_val, const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const double* coo_val, const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_float_complex* coo_val, const rocsparse_int* coo_row_ind,
    const rocsparse_int* coo_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_double_complex* coo_val, const rocsparse_int* coo_row_ind,
    const rocsparse_int* coo_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
/// @}

/// Checks an ELL matrix.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_ell_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width,
    const float* ell_val, const rocsparse_int* ell_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_ell_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width,
    const double* ell_val, const rocsparse_int* ell_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_ell_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width,
    const rocsparse_float_complex* ell_val, const rocsparse_int* ell_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_ell_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width,
    const rocsparse_double_complex* ell_val, const rocsparse_int* ell_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_ell(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width,
    const float* ell_val, const rocsparse_int* ell_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_ell(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width,
    const double* ell_val, const rocsparse_int* ell_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_ell(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width,
    const rocsparse_float_complex* ell_val, const rocsparse_int* ell_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_ell(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width,
    const rocsparse_double_complex* ell_val, const rocsparse_int* ell_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
/// @}

/// Checks a GEBSR matrix.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const float* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const double* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_float_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_double_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const float* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const double* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_float_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_double_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
/// @}

/// Checks a GEBSC matrix.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const float* bsc_val, const rocsparse_int* bsc_col_ptr, const rocsparse_int* bsc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const double* bsc_val, const rocsparse_int* bsc_col_ptr, const rocsparse_int* bsc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_float_complex* bsc_val, const rocsparse_int* bsc_col_ptr,
    const rocsparse_int* bsc_row_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_double_complex* bsc_val, const rocsparse_int* bsc_col_ptr,
    const rocsparse_int* bsc_row_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_gebsc(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const float* bsc_val, const rocsparse_int* bsc_col_ptr, const rocsparse_int* bsc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_gebsc(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const double* bsc_val, const rocsparse_int* bsc_col_ptr, const rocsparse_int* bsc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_gebsc(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_float_complex* bsc_val, const rocsparse_int* bsc_col_ptr,
    const rocsparse_int* bsc_row_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_gebsc(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_double_complex* bsc_val, const rocsparse_int* bsc_col_ptr,
    const rocsparse_int* bsc_row_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
/// @}

/// Checks both parts of a HYB matrix, and that no position is in both.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_check_matrix_hyb_buffer_size(
    rocsparse_handle handle, const rocsparse_hyb_mat hyb, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_check_matrix_hyb(
    rocsparse_handle handle, const rocsparse_hyb_mat hyb, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
/// @}

/// Checks a matrix of any format but blocked ELL, against its descriptor's attributes. The
/// `buffer_size` stage writes only `buffer_size`, and the `compute` stage only `data_status`.
ROCSPARSE_EXPORT rocsparse_status rocsparse_check_spmat(rocsparse_handle handle,
                                                        rocsparse_const_spmat_descr mat,
                                                        rocsparse_data_status* data_status,
                                                        rocsparse_check_spmat_stage stage,
                                                        size_t* buffer_size, void* temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
