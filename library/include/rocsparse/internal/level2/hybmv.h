/// \file
/// The product of a HYB matrix and a dense vector.

#ifndef ROCSPARSE_LEVEL2_HYBMV_H
#define ROCSPARSE_LEVEL2_HYBMV_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// y = alpha * op(A) * x + beta * y, for a general matrix A that rocsparse_scsr2hyb made. If that
/// was in another precision, the status is `type_mismatch`. In all else the call is like
/// rocsparse_scoomv.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_shybmv(rocsparse_handle handle,
                                                   rocsparse_operation trans, const float* alpha,
                                                   const rocsparse_mat_descr descr,
                                                   const rocsparse_hyb_mat hyb, const float* x,
                                                   const float* beta, float* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dhybmv(rocsparse_handle handle,
                                                   rocsparse_operation trans, const double* alpha,
                                                   const rocsparse_mat_descr descr,
                                                   const rocsparse_hyb_mat hyb, const double* x,
                                                   const double* beta, double* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_chybmv(
    rocsparse_handle handle, rocsparse_operation trans, const rocsparse_float_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_hyb_mat hyb, const rocsparse_float_complex* x,
    const rocsparse_float_complex* beta, rocsparse_float_complex* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zhybmv(
    rocsparse_handle handle, rocsparse_operation trans, const rocsparse_double_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_hyb_mat hyb, const rocsparse_double_complex* x,
    const rocsparse_double_complex* beta, rocsparse_double_complex* y);
/// @}

#ifdef __cplusplus
}
#endif

#endif
