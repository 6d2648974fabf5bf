/// \file
/// Conversions between a dense matrix, in either order, and CSR, CSC, COO or COO-AoS.
/// The two matrices have one shape and one value type: f16, bf16, or real or complex f32 or f64.

#ifndef ROCSPARSE_GENERIC_DENSE_CONVERSIONS_H
#define ROCSPARSE_GENERIC_DENSE_CONVERSIONS_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Copies the elements of A that are not zero to B, sorted, in three calls:
/// 1. With a null `temp_buffer`, it writes `buffer_size`.
/// 2. With a null `buffer_size`, it waits for the stream and sets B's count of entries, or gives
///    `invalid_size` if B's index types cannot hold it. Then give B its arrays.
/// 3. With both, it fills those arrays. The buffer must hold what the second call left in it, which
///    is where the elements are.
ROCSPARSE_EXPORT rocsparse_status rocsparse_dense_to_sparse(rocsparse_handle handle,
                                                            rocsparse_const_dnmat_descr mat_A,
                                                            rocsparse_spmat_descr mat_B,
                                                            rocsparse_dense_to_sparse_alg alg,
                                                            size_t* buffer_size, void* temp_buffer);

/// Overwrites B with A, whose entries may be in any order. Repeated entries add up, in no fixed
/// order. With a null `temp_buffer` it only writes `buffer_size`, which is never 0. Asynchronous.
ROCSPARSE_EXPORT rocsparse_status rocsparse_sparse_to_dense(rocsparse_handle handle,
                                                            rocsparse_const_spmat_descr mat_A,
                                                            rocsparse_dnmat_descr mat_B,
                                                            rocsparse_sparse_to_dense_alg alg,
                                                            size_t* buffer_size, void* temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
