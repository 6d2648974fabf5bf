/// \file
/// Permutations.

#ifndef ROCSPARSE_CONVERSION_PERMUTATION_H
#define ROCSPARSE_CONVERSION_PERMUTATION_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Writes to `q` the inverse of the permutation `p` of `n` indices. Both are in device memory,
/// count from `base`, and may not overlap. The call is asynchronous and can be captured.
ROCSPARSE_EXPORT rocsparse_status rocsparse_inverse_permutation(rocsparse_handle handle,
                                                                rocsparse_int n,
                                                                const rocsparse_int* p,
                                                                rocsparse_int* q,
                                                                rocsparse_index_base base);

#ifdef __cplusplus
}
#endif

#endif
