/// \file
/// From CSR to CSC, which is also how a CSR matrix is transposed.
/// All arrays are in device memory. The calls are asynchronous and can be captured.

#ifndef ROCSPARSE_CONVERSION_CSR2CSC_H
#define ROCSPARSE_CONVERSION_CSR2CSC_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Writes the bytes of scratch that a conversion of any value type needs. It reads no array.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2csc_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_action copy_values, size_t* buffer_size);

/// Converts an `m` x `n` matrix. Its rows may be unsorted and may repeat a column. In each column
/// of the result the rows ascend, and repeated entries keep their order.
///
/// With rocsparse_action_symbolic only the indices are converted, and both value arrays may be
/// null. `temp_buffer` may be null if `nnz` is 0, and `csc_col_ptr` if `n` is 0. No output may
/// overlap an input.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    float* csc_val, rocsparse_int* csc_row_ind, rocsparse_int* csc_col_ptr,
    rocsparse_action copy_values, rocsparse_index_base idx_base, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    double* csc_val, rocsparse_int* csc_row_ind, rocsparse_int* csc_col_ptr,
    rocsparse_action copy_values, rocsparse_index_base idx_base, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ccsr2csc(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                   const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
                   const rocsparse_int* csr_col_ind, rocsparse_float_complex* csc_val,
                   rocsparse_int* csc_row_ind, rocsparse_int* csc_col_ptr,
                   rocsparse_action copy_values, rocsparse_index_base idx_base, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zcsr2csc(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                   const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
                   const rocsparse_int* csr_col_ind, rocsparse_double_complex* csc_val,
                   rocsparse_int* csc_row_ind, rocsparse_int* csc_col_ptr,
                   rocsparse_action copy_values, rocsparse_index_base idx_base, void* temp_buffer);
/// @}

#ifdef __cplusplus
}
#endif

#endif
