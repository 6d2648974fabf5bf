/// \file
/// Converts a sparse matrix to another format, index type, index base or value type.

#ifndef ROCSPARSE_GENERIC_SPARSE_TO_SPARSE_H
#define ROCSPARSE_GENERIC_SPARSE_TO_SPARSE_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Makes the descriptor that keeps a conversion's analysis.
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_sparse_to_sparse_descr(
    rocsparse_sparse_to_sparse_descr* descr, rocsparse_const_spmat_descr source,
    rocsparse_spmat_descr target, rocsparse_sparse_to_sparse_alg alg);

/// Frees the descriptor, which may be null.
ROCSPARSE_EXPORT rocsparse_status
rocsparse_destroy_sparse_to_sparse_descr(rocsparse_sparse_to_sparse_descr descr);

/// Allows a conversion to allocate an intermediate matrix. That is always allowed, so this changes
/// nothing.
ROCSPARSE_EXPORT rocsparse_status
rocsparse_sparse_to_sparse_permissive(rocsparse_sparse_to_sparse_descr descr);

/// Writes 0 for both stages: the descriptor owns the memory that a conversion needs.
ROCSPARSE_EXPORT rocsparse_status rocsparse_sparse_to_sparse_buffer_size(
    rocsparse_handle handle, rocsparse_sparse_to_sparse_descr descr,
    rocsparse_const_spmat_descr source, rocsparse_spmat_descr target,
    rocsparse_sparse_to_sparse_stage stage, size_t* buffer_size_in_bytes);

/// Converts between any two of COO, COO-AoS, CSR, CSC, ELL and BSR. The source may be in any order,
/// and the result is sorted. Repeated entries are kept, but added in BSR. A BSR target has as many
/// block rows and columns as cover the source.
///
/// The analysis waits for the stream. It needs none of the target's arrays, and sets the target's
/// number of entries or blocks, or its ELL width. Read that, and give the target its arrays.
///
/// The compute stage writes all of the target's arrays. It is asynchronous, can be captured, and
/// may be repeated with new source values; a new pattern needs a new analysis. The descriptor holds
/// up to 24 bytes for each entry.
///
/// The value types may be equal, or any two of f32_r, f64_r, f32_c and f64_c except from complex to
/// real. A BSR target has one of those four.
ROCSPARSE_EXPORT rocsparse_status rocsparse_sparse_to_sparse(
    rocsparse_handle handle, rocsparse_sparse_to_sparse_descr descr,
    rocsparse_const_spmat_descr source, rocsparse_spmat_descr target,
    rocsparse_sparse_to_sparse_stage stage, size_t buffer_size_in_bytes, void* buffer);

#ifdef __cplusplus
}
#endif

#endif
