/// \file
/// Copies the lower or upper triangle of a sparse matrix.

#ifndef ROCSPARSE_GENERIC_EXTRACT_H
#define ROCSPARSE_GENERIC_EXTRACT_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Makes the descriptor that keeps an extraction's count.
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_extract_descr(rocsparse_extract_descr* descr,
                                                                 rocsparse_const_spmat_descr source,
                                                                 rocsparse_spmat_descr target,
                                                                 rocsparse_extract_alg alg);

/// Frees the descriptor, which may be null.
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_extract_descr(rocsparse_extract_descr descr);

/// Writes the bytes of scratch for a stage, and reads no array. The buffer need not keep its
/// contents between the stages.
ROCSPARSE_EXPORT rocsparse_status rocsparse_extract_buffer_size(
    rocsparse_handle handle, rocsparse_extract_descr descr, rocsparse_const_spmat_descr source,
    rocsparse_spmat_descr target, rocsparse_extract_stage stage, size_t* buffer_size_in_bytes);

/// Writes the number of entries that the analysis found to `nnz`, which follows the pointer mode.
ROCSPARSE_EXPORT rocsparse_status rocsparse_extract_nnz(rocsparse_handle handle,
                                                        rocsparse_extract_descr descr,
                                                        int64_t* nnz);

/// The target's fill mode chooses the triangle, and a unit diagonal type leaves the diagonal out.
/// Both matrices are CSR, or both CSC, with one shape and value type. The entries keep their order.
///
/// The analysis writes the target's offsets, sets its number of entries, and waits for the stream.
/// Then give the target its other arrays. The compute stage is asynchronous and can be captured.
ROCSPARSE_EXPORT rocsparse_status rocsparse_extract(rocsparse_handle handle,
                                                    rocsparse_extract_descr descr,
                                                    rocsparse_const_spmat_descr source,
                                                    rocsparse_spmat_descr target,
                                                    rocsparse_extract_stage stage,
                                                    size_t buffer_size_in_bytes, void* buffer);

#ifdef __cplusplus
}
#endif

#endif
