/// \file
/// From BSR and GEBSR to CSR and GEBSC, and the padding of a BSR matrix.
/// All arrays are in device memory. Each descriptor gives its matrix's index base, and must be
/// general and sorted. `dir` is the order of the values within a block. The calls are asynchronous
/// and can be captured.

#ifndef ROCSPARSE_CONVERSION_FROM_BLOCKS_H
#define ROCSPARSE_CONVERSION_FROM_BLOCKS_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Makes an entry of every stored value, zeros too. Their number must fit in 32 bits. The column
/// and value arrays may be null if there are no blocks; the call then waits to check that, except
/// in a capture.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const float* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, const rocsparse_mat_descr csr_descr,
    float* csr_val, rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const double* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, const rocsparse_mat_descr csr_descr,
    double* csr_val, rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    const rocsparse_mat_descr csr_descr, rocsparse_float_complex* csr_val,
    rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    const rocsparse_mat_descr csr_descr, rocsparse_double_complex* csr_val,
    rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
/// @}

/// As above, for rectangular blocks.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const float* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_mat_descr csr_descr, float* csr_val, rocsparse_int* csr_row_ptr,
    rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const double* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_mat_descr csr_descr, double* csr_val, rocsparse_int* csr_row_ptr,
    rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, const rocsparse_mat_descr csr_descr,
    rocsparse_float_complex* csr_val, rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, const rocsparse_mat_descr csr_descr,
    rocsparse_double_complex* csr_val, rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
/// @}

/// Writes the bytes of scratch for the call below, and reads no array.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsr2gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const float* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, size_t* p_buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsr2gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const double* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, size_t* p_buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsr2gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_float_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    size_t* p_buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsr2gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_double_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    size_t* p_buffer_size);
/// @}

/// Stores the blocks column by column. The values within a block keep their order. With
/// rocsparse_action_symbolic only the indices are converted, and both value arrays may be null.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsr2gebsc(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const float* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, float* bsc_val,
    rocsparse_int* bsc_row_ind, rocsparse_int* bsc_col_ptr, rocsparse_action copy_values,
    rocsparse_index_base idx_base, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsr2gebsc(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const double* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, double* bsc_val,
    rocsparse_int* bsc_row_ind, rocsparse_int* bsc_col_ptr, rocsparse_action copy_values,
    rocsparse_index_base idx_base, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsr2gebsc(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_float_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    rocsparse_float_complex* bsc_val, rocsparse_int* bsc_row_ind, rocsparse_int* bsc_col_ptr,
    rocsparse_action copy_values, rocsparse_index_base idx_base, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsr2gebsc(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_double_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    rocsparse_double_complex* bsc_val, rocsparse_int* bsc_row_ind, rocsparse_int* bsc_col_ptr,
    rocsparse_action copy_values, rocsparse_index_base idx_base, void* temp_buffer);
/// @}

/// For a square matrix of `m` rows that was padded to `mb` whole blocks: sets the diagonal of the
/// padding to `value`, so that the matrix can be factorised. Nothing changes unless the last
/// diagonal block is stored.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrpad_value(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int mb, rocsparse_int nnzb,
    rocsparse_int block_dim, float value, const rocsparse_mat_descr bsr_descr, float* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrpad_value(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int mb, rocsparse_int nnzb,
    rocsparse_int block_dim, double value, const rocsparse_mat_descr bsr_descr, double* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_cbsrpad_value(rocsparse_handle handle, rocsparse_int m, rocsparse_int mb,
                        rocsparse_int nnzb, rocsparse_int block_dim, rocsparse_float_complex value,
                        const rocsparse_mat_descr bsr_descr, rocsparse_float_complex* bsr_val,
                        const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zbsrpad_value(rocsparse_handle handle, rocsparse_int m, rocsparse_int mb,
                        rocsparse_int nnzb, rocsparse_int block_dim, rocsparse_double_complex value,
                        const rocsparse_mat_descr bsr_descr, rocsparse_double_complex* bsr_val,
                        const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind);
/// @}

#ifdef __cplusplus
}
#endif

#endif
