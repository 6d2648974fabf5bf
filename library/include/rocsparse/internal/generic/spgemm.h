/// \file
/// The product of sparse matrices, by descriptors.

#ifndef ROCSPARSE_GENERIC_SPGEMM_H
#define ROCSPARSE_GENERIC_SPGEMM_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// C = alpha * A * B + beta * D, as rocsparse_scsrgemm describes it. The matrices are all CSR, or
/// all BSR with one block shape. They share their index types, and hold `compute_type`.
///
/// A null `alpha` drops A and B, and a null `beta` drops D. A D without entries may have any shape.
/// D may be C itself only if beta is null or 0. In device pointer mode each stage then waits for
/// the stream to check beta, except in a capture.
///
/// Each stage needs only the arrays of C that it uses, so C may be created with null pointers. The
/// nnz stage writes C's offsets, stores the number of entries in its descriptor, and waits for the
/// stream. Give C its other arrays, then run the compute stage, or the symbolic stage and any
/// number of numeric ones. `buffer_size` is used by the first stage only.
ROCSPARSE_EXPORT rocsparse_status
rocsparse_spgemm(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
                 const void* alpha, rocsparse_const_spmat_descr A, rocsparse_const_spmat_descr B,
                 const void* beta, rocsparse_const_spmat_descr D, rocsparse_spmat_descr C,
                 rocsparse_datatype compute_type, rocsparse_spgemm_alg alg,
                 rocsparse_spgemm_stage stage, size_t* buffer_size, void* temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
