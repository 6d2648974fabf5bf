/// \file
/// Every type of the C interface.

#ifndef ROCSPARSE_TYPES_H
#define ROCSPARSE_TYPES_H

#include <stddef.h>
#include <stdint.h>

#include "internal/types/conversions.h"
#include "internal/types/operands.h"
#include "internal/types/products.h"
#include "internal/types/solvers.h"
#include "internal/types/status.h"
#include "rocsparse-complex-types.h"
#include "rocsparse_bfloat16.h"

/// Sizes and indices of the typed routines. The generic routines also take 64-bit indices.
typedef int32_t rocsparse_int;

// The tags below are part of the mangled names of C++ functions that take these types.
// NOLINTBEGIN(bugprone-reserved-identifier)

// C99 forbids repeating a typedef, and HIP's headers may come before or after this one.
#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wtypedef-redefinition"
#endif
/// A queue of device work. It is HIP's own type, so no HIP header is needed.
__extension__ typedef struct ihipStream_t* hipStream_t;
#if defined(__clang__)
#pragma clang diagnostic pop
#endif

/// A library context: a device, a stream and a pointer mode.
typedef struct _rocsparse_handle* rocsparse_handle;

/// The details of a failed call.
typedef struct _rocsparse_error* rocsparse_error;

/// A matrix's type, index base, fill mode, diagonal type and storage mode, for typed routines.
typedef struct _rocsparse_mat_descr* rocsparse_mat_descr;

/// The results of analysing a matrix, for typed routines.
typedef struct _rocsparse_mat_info* rocsparse_mat_info;

/// A matrix held as an ELL part plus a COO part. It owns its arrays.
typedef struct _rocsparse_hyb_mat* rocsparse_hyb_mat;

/// The state of a graph colouring.
typedef struct _rocsparse_color_info* rocsparse_color_info;

/// A sparse vector over the caller's arrays.
typedef struct _rocsparse_spvec_descr* rocsparse_spvec_descr;

/// A sparse vector that is only read.
typedef const struct _rocsparse_spvec_descr* rocsparse_const_spvec_descr;

/// A sparse matrix over the caller's arrays.
typedef struct _rocsparse_spmat_descr* rocsparse_spmat_descr;

/// A sparse matrix that is only read.
typedef const struct _rocsparse_spmat_descr* rocsparse_const_spmat_descr;

/// A dense vector over the caller's array.
typedef struct _rocsparse_dnvec_descr* rocsparse_dnvec_descr;

/// A dense vector that is only read.
typedef const struct _rocsparse_dnvec_descr* rocsparse_const_dnvec_descr;

/// A dense matrix over the caller's array.
typedef struct _rocsparse_dnmat_descr* rocsparse_dnmat_descr;

/// A dense matrix that is only read.
typedef const struct _rocsparse_dnmat_descr* rocsparse_const_dnmat_descr;

/// The state kept between the stages of rocsparse_sparse_to_sparse.
typedef struct _rocsparse_sparse_to_sparse_descr* rocsparse_sparse_to_sparse_descr;

/// The state kept between the stages of rocsparse_extract.
typedef struct _rocsparse_extract_descr* rocsparse_extract_descr;

/// The settings and the analysis of rocsparse_spgeam.
typedef struct _rocsparse_spgeam_descr* rocsparse_spgeam_descr;

/// The settings and the analysis of rocsparse_v2_spmv.
typedef struct _rocsparse_spmv_descr* rocsparse_spmv_descr;

// NOLINTEND(bugprone-reserved-identifier)

#endif
