/// \file
/// Between row offsets and row indices, and the identity permutation.
/// All arrays are in device memory. The calls are asynchronous and can be captured.

#ifndef ROCSPARSE_CONVERSION_ROW_INDICES_H
#define ROCSPARSE_CONVERSION_ROW_INDICES_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Writes the `m + 1` offsets of `nnz` entries whose row indices ascend. Given the column indices
/// of entries that are sorted by column, it writes the offsets of CSC. If `m` is 0, `csr_row_ptr`
/// may be null.
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo2csr(rocsparse_handle handle,
                                                    const rocsparse_int* coo_row_ind,
                                                    rocsparse_int nnz, rocsparse_int m,
                                                    rocsparse_int* csr_row_ptr,
                                                    rocsparse_index_base idx_base);

/// Writes the row index of each of the `nnz` entries.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2coo(rocsparse_handle handle,
                                                    const rocsparse_int* csr_row_ptr,
                                                    rocsparse_int nnz, rocsparse_int m,
                                                    rocsparse_int* coo_row_ind,
                                                    rocsparse_index_base idx_base);

/// Sets `p` to 0, 1, ..., `n - 1`.
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_identity_permutation(rocsparse_handle handle,
                                                                        rocsparse_int n,
                                                                        rocsparse_int* p);

/// As rocsparse_create_identity_permutation, for 32-bit or 64-bit elements. If `n - 1` does not fit
/// the type, the status is rocsparse_status_invalid_size.
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_identity_permutation(rocsparse_handle handle,
                                                                     int64_t n, void* p,
                                                                     rocsparse_indextype indextype);

#ifdef __cplusplus
}
#endif

#endif
