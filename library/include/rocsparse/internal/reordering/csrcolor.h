/// \file
/// Graph colouring.

#ifndef ROCSPARSE_REORDERING_CSRCOLOR_H
#define ROCSPARSE_REORDERING_CSRCOLOR_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Colours the rows of an `m` x `m` CSR matrix, so that rows i and j differ wherever there is an
/// entry (i, j) or (j, i). The pattern need not be symmetric or sorted, and the values are not
/// read. The result depends only on the pattern and the fraction. The call waits for the stream.
///
/// `fraction_to_color`, from 0 to 1, is the share of the rows, counted from the first, that get few
/// colours; each other row gets a colour of its own. `coloring` gets `m` colours from 0 to
/// `*ncolors` - 1. `reordering` may be null, or gets the rows, counted from zero, sorted by colour.
/// `fraction_to_color` and `ncolors` may be in host or device memory, whatever the pointer mode.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrcolor(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const float* fraction_to_color, rocsparse_int* ncolors, rocsparse_int* coloring,
    rocsparse_int* reordering, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrcolor(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const double* fraction_to_color, rocsparse_int* ncolors, rocsparse_int* coloring,
    rocsparse_int* reordering, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrcolor(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const float* fraction_to_color, rocsparse_int* ncolors,
    rocsparse_int* coloring, rocsparse_int* reordering, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrcolor(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const double* fraction_to_color, rocsparse_int* ncolors,
    rocsparse_int* coloring, rocsparse_int* reordering, rocsparse_mat_info info);
/// @}

#ifdef __cplusplus
}
#endif

#endif
