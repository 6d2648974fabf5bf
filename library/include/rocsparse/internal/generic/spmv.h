/// \file
/// The generic product of a sparse matrix and a dense vector.

#ifndef ROCSPARSE_GENERIC_SPMV_H
#define ROCSPARSE_GENERIC_SPMV_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// y = alpha * op(A) * x + beta * y, for A in any format but blocked ELL. CSR and CSC behave as in
/// rocsparse_scsrmv, and the others as in rocsparse_scoomv, rocsparse_sellmv and rocsparse_sbsrmv.
/// A batch of matrices is rocsparse_status_not_implemented.
///
/// The stages are: `buffer_size`, which gives 0, so `temp_buffer` may be null; `preprocess`, which
/// is optional and analyses the offsets of CSR, CSC and BSR, or the row indices of COO;
/// and `compute`. Preprocess again after changing what was analysed. For COO it may keep an offset
/// for each row. anysparse_spmat_set_fixed_pattern lets it keep more.
///
/// Every algorithm of A's format gives the same result, except rocsparse_spmv_alg_coo_atomic. With
/// that, or if A's storage mode is unsorted, the entries of COO and COO-AoS may be in any order,
/// and the bits of y may vary.
///
/// y and the scalars have `compute_type`. Besides the four uniform precisions, A and x may both be
/// i8_r (computing as i32_r or f32_r), f16_r or bf16_r (as f32_r); or A may be the single-precision
/// or the real form of the type of x and y. The (offset, index) types are (i32, i32), (i64, i32) or
/// (i64, i64).
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmv(rocsparse_handle handle, rocsparse_operation trans,
                                                 const void* alpha, rocsparse_const_spmat_descr mat,
                                                 rocsparse_const_dnvec_descr x, const void* beta,
                                                 const rocsparse_dnvec_descr y,
                                                 rocsparse_datatype compute_type,
                                                 rocsparse_spmv_alg alg, rocsparse_spmv_stage stage,
                                                 size_t* buffer_size, void* temp_buffer);

/// Makes the descriptor of one product for rocsparse_v2_spmv.
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_spmv_descr(rocsparse_spmv_descr* descr);

/// Frees the descriptor, which may be null.
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_spmv_descr(rocsparse_spmv_descr descr);

/// Sets one input of the descriptor from the enumerator at `in`. The algorithm and the operation
/// cannot change after analysis.
/// \param error Null, or where a failed call stores an object for rocsparse_error_get_message.
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmv_set_input(rocsparse_handle handle,
                                                           rocsparse_spmv_descr descr,
                                                           rocsparse_spmv_input input,
                                                           const void* in, size_t size_in_bytes,
                                                           rocsparse_error* error);

/// Gives the size of the buffer for a stage of rocsparse_v2_spmv, which is 0.
ROCSPARSE_EXPORT rocsparse_status rocsparse_v2_spmv_buffer_size(
    rocsparse_handle handle, rocsparse_spmv_descr descr, rocsparse_const_spmat_descr mat,
    rocsparse_const_dnvec_descr x, rocsparse_const_dnvec_descr y, rocsparse_v2_spmv_stage stage,
    size_t* buffer_size_in_bytes, rocsparse_error* error);

/// As rocsparse_spmv, with the options taken from `descr`. All four of its inputs must be set, and
/// the analysis stage must run once, before any compute stage. alpha and beta have the scalar
/// datatype, and are converted to the compute type.
/// \param buffer Null exactly if `buffer_size_in_bytes` is 0.
/// \param error Null, or where a failed call stores an object for rocsparse_error_get_message.
ROCSPARSE_EXPORT rocsparse_status
rocsparse_v2_spmv(rocsparse_handle handle, rocsparse_spmv_descr descr, const void* alpha,
                  rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x, const void* beta,
                  rocsparse_dnvec_descr y, rocsparse_v2_spmv_stage stage,
                  size_t buffer_size_in_bytes, void* buffer, rocsparse_error* error);

#ifdef __cplusplus
}
#endif

#endif
