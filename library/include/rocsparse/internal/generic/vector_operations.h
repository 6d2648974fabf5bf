/// \file
/// Generic level 1: a sparse vector x with a dense vector y of the same value type, and at least
/// x's size. Indices are i32 or i64. Every routine is asynchronous and can be captured in a graph.

#ifndef ROCSPARSE_GENERIC_VECTOR_OPERATIONS_H
#define ROCSPARSE_GENERIC_VECTOR_OPERATIONS_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// y = alpha * x + beta * y. With beta = 0, y is not read. Values are f32_r, f64_r, f32_c or f64_c,
/// with scalars of that type, or f16_r or bf16_r, with `float` scalars and arithmetic.
ROCSPARSE_EXPORT rocsparse_status rocsparse_axpby(rocsparse_handle handle, const void* alpha,
                                                  rocsparse_const_spvec_descr x, const void* beta,
                                                  rocsparse_dnvec_descr y);

/// Copies the elements of y at the positions of x into x. Values may have any type.
ROCSPARSE_EXPORT rocsparse_status rocsparse_gather(rocsparse_handle handle,
                                                   rocsparse_const_dnvec_descr y,
                                                   rocsparse_spvec_descr x);

/// Copies the values of x into y at their positions. Values may have any type.
ROCSPARSE_EXPORT rocsparse_status rocsparse_scatter(rocsparse_handle handle,
                                                    rocsparse_const_spvec_descr x,
                                                    rocsparse_dnvec_descr y);

/// A plane rotation at the positions of x: (x, y) = (c * x + s * y, c * y - s * x). Values and
/// scalars are f32_r, f64_r, f32_c or f64_c.
ROCSPARSE_EXPORT rocsparse_status rocsparse_rot(rocsparse_handle handle, const void* c,
                                                const void* s, rocsparse_spvec_descr x,
                                                rocsparse_dnvec_descr y);

/// result = the sum of x[i] * y[i], with x conjugated if `trans` is the conjugate transpose.
///
/// With a null `temp_buffer`, it only writes the size of the buffer to pass to `buffer_size`.
/// `result` has `compute_type` and follows the pointer mode; synchronise before reading it. Besides
/// the four uniform precisions, i8_r values compute as i32_r or f32_r, and f16_r and bf16_r values
/// as f32_r.
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvv(rocsparse_handle handle, rocsparse_operation trans,
                                                 rocsparse_const_spvec_descr x,
                                                 rocsparse_const_dnvec_descr y, void* result,
                                                 rocsparse_datatype compute_type,
                                                 size_t* buffer_size, void* temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
