/// \file
/// From HYB to CSR.
/// The calls are asynchronous and can be captured. `descr` gives the index base of the result, and
/// must be general and sorted.

#ifndef ROCSPARSE_CONVERSION_HYB2CSR_H
#define ROCSPARSE_CONVERSION_HYB2CSR_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Writes the bytes of scratch that the conversion needs. It reads no array.
ROCSPARSE_EXPORT rocsparse_status rocsparse_hyb2csr_buffer_size(rocsparse_handle handle,
                                                                const rocsparse_mat_descr descr,
                                                                const rocsparse_hyb_mat hyb,
                                                                const rocsparse_int* csr_row_ptr,
                                                                size_t* buffer_size);

/// Writes the three arrays, in device memory, of the matrix that `hyb` was made from. Another
/// precision than that one's is rocsparse_status_type_mismatch.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_shyb2csr(rocsparse_handle handle,
                                                     const rocsparse_mat_descr descr,
                                                     const rocsparse_hyb_mat hyb, float* csr_val,
                                                     rocsparse_int* csr_row_ptr,
                                                     rocsparse_int* csr_col_ind, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dhyb2csr(rocsparse_handle handle,
                                                     const rocsparse_mat_descr descr,
                                                     const rocsparse_hyb_mat hyb, double* csr_val,
                                                     rocsparse_int* csr_row_ptr,
                                                     rocsparse_int* csr_col_ind, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_chyb2csr(rocsparse_handle handle,
                                                     const rocsparse_mat_descr descr,
                                                     const rocsparse_hyb_mat hyb,
                                                     rocsparse_float_complex* csr_val,
                                                     rocsparse_int* csr_row_ptr,
                                                     rocsparse_int* csr_col_ind, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zhyb2csr(rocsparse_handle handle,
                                                     const rocsparse_mat_descr descr,
                                                     const rocsparse_hyb_mat hyb,
                                                     rocsparse_double_complex* csr_val,
                                                     rocsparse_int* csr_row_ptr,
                                                     rocsparse_int* csr_col_ind, void* temp_buffer);
/// @}

#ifdef __cplusplus
}
#endif

#endif
