/// \file
/// The product of an ELL matrix and a dense vector.

#ifndef ROCSPARSE_LEVEL2_ELLMV_H
#define ROCSPARSE_LEVEL2_ELLMV_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// y = alpha * op(A) * x + beta * y, for a general `m` x `n` matrix A.
///
/// Each row has `ell_width` slots, and slot s of row i is element `s * m + i` of both arrays. A
/// slot whose column is out of range, such as -1, is padding: it may be anywhere in its row, and
/// its value is ignored. In all else the call is like rocsparse_scoomv.
/// @{
ROCSPARSE_EXPORT rocsparse_status
rocsparse_sellmv(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                 rocsparse_int n, const float* alpha, const rocsparse_mat_descr descr,
                 const float* ell_val, const rocsparse_int* ell_col_ind, rocsparse_int ell_width,
                 const float* x, const float* beta, float* y);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_dellmv(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                 rocsparse_int n, const double* alpha, const rocsparse_mat_descr descr,
                 const double* ell_val, const rocsparse_int* ell_col_ind, rocsparse_int ell_width,
                 const double* x, const double* beta, double* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cellmv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* ell_val, const rocsparse_int* ell_col_ind,
    rocsparse_int ell_width, const rocsparse_float_complex* x, const rocsparse_float_complex* beta,
    rocsparse_float_complex* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zellmv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* ell_val, const rocsparse_int* ell_col_ind,
    rocsparse_int ell_width, const rocsparse_double_complex* x,
    const rocsparse_double_complex* beta, rocsparse_double_complex* y);
/// @}

#ifdef __cplusplus
}
#endif

#endif
