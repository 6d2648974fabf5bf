/// \file
/// The conversion of a CSR matrix to the HYB format.

#ifndef ROCSPARSE_CONVERSION_CSR2HYB_H
#define ROCSPARSE_CONVERSION_CSR2HYB_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Replaces the contents of `hyb` with a copy of a general `m` x `n` matrix. The first entries of
/// each row, up to a width, go to an ELL part, and the rest to a COO part. The ELL part must have
/// fewer than 2^31 slots. The call waits for the stream, and leaves `hyb` as it was if it fails.
///
/// \param partition_type The width is the mean row length, rounded up (`auto`); `user_ell_width`
/// (`user`); or the length of the longest row (`max`).
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2hyb(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_hyb_mat hyb, rocsparse_int user_ell_width, rocsparse_hyb_partition partition_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2hyb(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_hyb_mat hyb, rocsparse_int user_ell_width, rocsparse_hyb_partition partition_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2hyb(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_hyb_mat hyb, rocsparse_int user_ell_width,
    rocsparse_hyb_partition partition_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2hyb(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_hyb_mat hyb, rocsparse_int user_ell_width,
    rocsparse_hyb_partition partition_type);
/// @}

#ifdef __cplusplus
}
#endif

#endif
