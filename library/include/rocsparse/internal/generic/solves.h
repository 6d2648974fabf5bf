/// \file
/// Triangular solves through descriptors.
///
/// The matrix is CSR, CSC, BSR, or COO sorted by row and then by column. Its attributes pick the
/// triangle and the diagonal type, as in csrsv.h. All operands hold the compute type: f32_r, f64_r,
/// f32_c or f64_c. Each routine has three stages:
/// - buffer_size writes `*buffer_size`, which is never 0. No other stage reads that argument.
/// - preprocess analyses the triangle for the operation and waits for the stream. The descriptor
///   keeps each analysis until its index arrays are set again, so repeating the stage is cheap.
/// - compute solves. Without preprocess it gives rocsparse_status_invalid_pointer. If `temp_buffer`
///   is null, it allocates in stream order.

#ifndef ROCSPARSE_GENERIC_SOLVES_H
#define ROCSPARSE_GENERIC_SOLVES_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Solves op(A) * y = alpha * x. `x` and `y` may hold one array. The compute stage is asynchronous
/// and can be captured.
ROCSPARSE_EXPORT rocsparse_status rocsparse_spsv(rocsparse_handle handle, rocsparse_operation trans,
                                                 const void* alpha, rocsparse_const_spmat_descr mat,
                                                 rocsparse_const_dnvec_descr x,
                                                 const rocsparse_dnvec_descr y,
                                                 rocsparse_datatype compute_type,
                                                 rocsparse_spsv_alg alg, rocsparse_spsv_stage stage,
                                                 size_t* buffer_size, void* temp_buffer);

/// Solves op(A) * C = alpha * op(B). B and C may each be stored by rows or by columns. They may
/// hold one array if op(B) and C have the same layout. The compute stage is asynchronous and can be
/// captured, and may have other columns than preprocess had.
ROCSPARSE_EXPORT rocsparse_status rocsparse_spsm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    const void* alpha, rocsparse_const_spmat_descr matA, rocsparse_const_dnmat_descr matB,
    const rocsparse_dnmat_descr matC, rocsparse_datatype compute_type, rocsparse_spsm_alg alg,
    rocsparse_spsm_stage stage, size_t* buffer_size, void* temp_buffer);

/// Improves the guess `y` at the solution of op(A) * y = alpha * x, as rocsparse_scsritsv_solve
/// does. `host_tol` and `host_history` hold the real counterpart of the compute type.
ROCSPARSE_EXPORT rocsparse_status rocsparse_spitsv(
    rocsparse_handle handle, rocsparse_int* host_nmaxiter, const void* host_tol, void* host_history,
    rocsparse_operation trans, const void* alpha, const rocsparse_spmat_descr mat,
    const rocsparse_dnvec_descr x, const rocsparse_dnvec_descr y, rocsparse_datatype compute_type,
    rocsparse_spitsv_alg alg, rocsparse_spitsv_stage stage, size_t* buffer_size, void* temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
