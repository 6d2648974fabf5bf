/// \file
/// Between CSR and ELL.
/// All arrays are in device memory. Each descriptor gives its matrix's index base, and must be
/// general and sorted. Entries keep their order within a row.

#ifndef ROCSPARSE_CONVERSION_ELL_H
#define ROCSPARSE_CONVERSION_ELL_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Writes the length of the longest row to `ell_width`, which follows the pointer mode. The call is
/// asynchronous and can be captured: in host mode too, wait for the stream before reading the
/// result.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2ell_width(rocsparse_handle handle, rocsparse_int m,
                                                          const rocsparse_mat_descr csr_descr,
                                                          const rocsparse_int* csr_row_ptr,
                                                          const rocsparse_mat_descr ell_descr,
                                                          rocsparse_int* ell_width);

/// Writes `m` x `ell_width` slots. Padding has column -1 and value 0, and entries of a row past
/// `ell_width` are left out. The call is asynchronous and can be captured.
/// @{
ROCSPARSE_EXPORT rocsparse_status
rocsparse_scsr2ell(rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr csr_descr,
                   const float* csr_val, const rocsparse_int* csr_row_ptr,
                   const rocsparse_int* csr_col_ind, const rocsparse_mat_descr ell_descr,
                   rocsparse_int ell_width, float* ell_val, rocsparse_int* ell_col_ind);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_dcsr2ell(rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr csr_descr,
                   const double* csr_val, const rocsparse_int* csr_row_ptr,
                   const rocsparse_int* csr_col_ind, const rocsparse_mat_descr ell_descr,
                   rocsparse_int ell_width, double* ell_val, rocsparse_int* ell_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2ell(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr csr_descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
    rocsparse_float_complex* ell_val, rocsparse_int* ell_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2ell(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr csr_descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
    rocsparse_double_complex* ell_val, rocsparse_int* ell_col_ind);
/// @}

/// Writes the `m` + 1 row offsets, and the number of entries to `csr_nnz`, which follows the
/// pointer mode. A slot whose column is out of range is padding, wherever it is in its row. The
/// call waits for the stream.
ROCSPARSE_EXPORT rocsparse_status rocsparse_ell2csr_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr ell_descr,
    rocsparse_int ell_width, const rocsparse_int* ell_col_ind, const rocsparse_mat_descr csr_descr,
    rocsparse_int* csr_row_ptr, rocsparse_int* csr_nnz);

/// Writes the columns and values, after rocsparse_ell2csr_nnz. The call is asynchronous and can be
/// captured, unless both outputs are null: it then waits, to check that there are no entries.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sell2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr ell_descr,
    rocsparse_int ell_width, const float* ell_val, const rocsparse_int* ell_col_ind,
    const rocsparse_mat_descr csr_descr, float* csr_val, const rocsparse_int* csr_row_ptr,
    rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dell2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr ell_descr,
    rocsparse_int ell_width, const double* ell_val, const rocsparse_int* ell_col_ind,
    const rocsparse_mat_descr csr_descr, double* csr_val, const rocsparse_int* csr_row_ptr,
    rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cell2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr ell_descr,
    rocsparse_int ell_width, const rocsparse_float_complex* ell_val,
    const rocsparse_int* ell_col_ind, const rocsparse_mat_descr csr_descr,
    rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zell2csr(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                   const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
                   const rocsparse_double_complex* ell_val, const rocsparse_int* ell_col_ind,
                   const rocsparse_mat_descr csr_descr, rocsparse_double_complex* csr_val,
                   const rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
/// @}

#ifdef __cplusplus
}
#endif

#endif
