/// \file
/// The product of two dense matrices, computed only at the entries of a sparse one.

#ifndef ROCSPARSE_GENERIC_SDDMM_H
#define ROCSPARSE_GENERIC_SDDMM_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Writes the bytes of scratch that rocsparse_sddmm can use, which may be 0. The scratch holds a
/// copy of a dense matrix whose inner dimension is not contiguous.
ROCSPARSE_EXPORT rocsparse_status rocsparse_sddmm_buffer_size(
    rocsparse_handle handle, rocsparse_operation opA, rocsparse_operation opB, const void* alpha,
    rocsparse_const_dnmat_descr mat_A, rocsparse_const_dnmat_descr mat_B, const void* beta,
    rocsparse_spmat_descr mat_C, rocsparse_datatype compute_type, rocsparse_sddmm_alg alg,
    size_t* buffer_size);

/// Optional: divides the rows of a CSR or CSC matrix for later products, and keeps the result in
/// `mat_C`. It depends on the offsets alone. It waits for the stream, and does nothing during a
/// capture.
ROCSPARSE_EXPORT rocsparse_status rocsparse_sddmm_preprocess(
    rocsparse_handle handle, rocsparse_operation opA, rocsparse_operation opB, const void* alpha,
    rocsparse_const_dnmat_descr mat_A, rocsparse_const_dnmat_descr mat_B, const void* beta,
    rocsparse_spmat_descr mat_C, rocsparse_datatype compute_type, rocsparse_sddmm_alg alg,
    void* temp_buffer);

/// For each stored entry (i, j) of C, sets
/// C(i, j) = alpha * (op(A) * op(B))(i, j) + beta * C(i, j).
/// With beta = 0 the values of C are not read.
///
/// C is m x n in CSR, CSC, COO, COO-AoS or ELL, and its entries may be in any order. op(A) is m x k
/// and op(B) is k x n, each with any operation, order and leading dimension. The product is fastest
/// if the k elements of each row of op(A) and column of op(B) are adjacent and fill whole, aligned
/// pieces of 16 bytes.
///
/// C may be a batch, unless it is ELL. A and B are then each a single matrix or an equally long
/// batch. The members are computed one after another, and their values must not overlap.
///
/// All four types are one of f32_r, f64_r, f32_c and f64_c. Or A and B are both f16_r or both
/// bf16_r, C has their type or f32_r, and the compute type is f32_r. Or all four are f16_r, in
/// which case sums are still kept in 32 bits. alpha and beta have the compute type.
///
/// Both algorithms run the same code, and equal calls give equal bits. If `temp_buffer` is null,
/// any scratch is allocated in stream order. The call is asynchronous and can be captured.
ROCSPARSE_EXPORT rocsparse_status rocsparse_sddmm(rocsparse_handle handle, rocsparse_operation opA,
                                                  rocsparse_operation opB, const void* alpha,
                                                  rocsparse_const_dnmat_descr mat_A,
                                                  rocsparse_const_dnmat_descr mat_B,
                                                  const void* beta, rocsparse_spmat_descr mat_C,
                                                  rocsparse_datatype compute_type,
                                                  rocsparse_sddmm_alg alg, void* temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
