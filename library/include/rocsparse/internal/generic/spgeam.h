/// \file
/// The sum of sparse matrices, by descriptors.

#ifndef ROCSPARSE_GENERIC_SPGEAM_H
#define ROCSPARSE_GENERIC_SPGEAM_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Makes a descriptor with no scalars, and with the default for every other input.
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_spgeam_descr(rocsparse_spgeam_descr* descr);

/// Frees a descriptor, which may be null.
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_spgeam_descr(rocsparse_spgeam_descr descr);

/// Sets one input. For an enumerator, `data` points to it and the size is its size. For alpha and
/// beta, `data` is the scalar's address, in the pointer mode of the later computation, and is kept
/// until then; their size is not read. Both data types default to that of the matrices.
ROCSPARSE_EXPORT rocsparse_status rocsparse_spgeam_set_input(
    rocsparse_handle handle, rocsparse_spgeam_descr descr, rocsparse_spgeam_input input,
    const void* data, size_t data_size_in_bytes, rocsparse_error* p_error);

/// Writes an output of the last analysis to host memory.
ROCSPARSE_EXPORT rocsparse_status rocsparse_spgeam_get_output(rocsparse_handle handle,
                                                              rocsparse_spgeam_descr descr,
                                                              rocsparse_spgeam_output output,
                                                              void* data, size_t data_size_in_bytes,
                                                              rocsparse_error* error);

/// Reports the size of the buffer for a stage, which is 0. `mat_C` may be null.
ROCSPARSE_EXPORT rocsparse_status rocsparse_spgeam_buffer_size(
    rocsparse_handle handle, rocsparse_spgeam_descr descr, rocsparse_const_spmat_descr mat_A,
    rocsparse_const_spmat_descr mat_B, rocsparse_const_spmat_descr mat_C,
    rocsparse_spgeam_stage stage, size_t* buffer_size, rocsparse_error* error);

/// C = alpha * A + beta * B, as rocsparse_scsrgeam describes it. The matrices are all CSR, or all
/// BSR with one block shape. They share their index types, and hold the compute type. Transposition
/// is rocsparse_status_not_implemented.
///
/// An analysis stage counts C's entries and waits for the stream; `mat_C` may be null for it. If it
/// is not, then any analysis but the numeric one stores the count there, and writes the offsets if
/// C has them. The compute stages need an analysis and a C of that many entries. Those that write
/// C's pattern write its offsets too. No stage uses the buffer.
ROCSPARSE_EXPORT rocsparse_status rocsparse_spgeam(
    rocsparse_handle handle, rocsparse_spgeam_descr descr, rocsparse_const_spmat_descr mat_A,
    rocsparse_const_spmat_descr mat_B, rocsparse_spmat_descr mat_C, rocsparse_spgeam_stage stage,
    size_t buffer_size, void* temp_buffer, rocsparse_error* error);

#ifdef __cplusplus
}
#endif

#endif
