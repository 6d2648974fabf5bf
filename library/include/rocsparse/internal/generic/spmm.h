/// \file
/// The product of a sparse matrix and a dense matrix, through descriptors.

#ifndef ROCSPARSE_GENERIC_SPMM_H
#define ROCSPARSE_GENERIC_SPMM_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// C = alpha * op(A) * op(B) + beta * C, for A in CSR, CSC, COO, COO-AoS, BSR or blocked ELL
/// format. B and C may each be stored by rows or by columns; by rows is faster.
///
/// A, B, C and `compute_type` are all f32_r, f64_r, f32_c or f64_c. Or A and B are both i8_r, with
/// C and `compute_type` i32_r or f32_r; or both f16_r or bf16_r, with f32_r. The scalars have the
/// compute type. With beta = 0, C is not read.
///
/// Columns may be in any order within a row, and repeated entries add up. The rows of a COO matrix
/// must ascend, unless its storage mode is unsorted or `alg` is rocsparse_spmm_alg_coo_atomic. A
/// matrix that is not blocked may be symmetric or Hermitian, as for rocsparse_scsrmv.
///
/// Blocked ELL holds the first block of every block row, then the second of each, and so on. A
/// column index of -1 marks padding. Its sizes must be multiples of the block's side, which is at
/// most 2^20, as in BSR.
///
/// For a batch, A and B have equal counts, or one of them is a single matrix; C has the larger
/// count. A blocked A must be single.
///
/// The same inputs give the same bits for general CSR, BSR, blocked ELL and COO with ascending rows
/// when they are not transposed, and for general CSC when it is.
///
/// \param alg The default, or any that names A's format. Only rocsparse_spmm_alg_coo_atomic changes
/// what runs.
/// \param stage The size query writes `buffer_size`, which may be 0. Preprocessing is optional,
/// depends on A's offsets and on the shape of C, and waits for the stream. Computing is
/// asynchronous and can be captured in a graph.
/// \param temp_buffer As large as the last size query on `mat_A` reported; it holds nothing between
/// calls. If it is null, or this product needs more, stream-ordered memory is used.
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    const void* alpha, rocsparse_const_spmat_descr mat_A, rocsparse_const_dnmat_descr mat_B,
    const void* beta, const rocsparse_dnmat_descr mat_C, rocsparse_datatype compute_type,
    rocsparse_spmm_alg alg, rocsparse_spmm_stage stage, size_t* buffer_size, void* temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
