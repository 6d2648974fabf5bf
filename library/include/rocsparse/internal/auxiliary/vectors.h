/// \file
/// Sparse and dense vector descriptors for the generic routines.
/// A descriptor refers to the caller's device arrays, and neither reads nor frees them. An empty
/// array may be null.

#ifndef ROCSPARSE_AUXILIARY_VECTORS_H
#define ROCSPARSE_AUXILIARY_VECTORS_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Describes a vector of length `size` with `nnz` stored entries, at most `size`.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_spvec_descr(
    rocsparse_spvec_descr* descr, int64_t size, int64_t nnz, void* indices, void* values,
    rocsparse_indextype idx_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_spvec_descr(
    rocsparse_const_spvec_descr* descr, int64_t size, int64_t nnz, const void* indices,
    const void* values, rocsparse_indextype idx_type, rocsparse_index_base idx_base,
    rocsparse_datatype data_type);
/// @}

/// Frees a sparse vector's descriptor, which must not be null.
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_spvec_descr(rocsparse_const_spvec_descr descr);

/// Gives all that a sparse vector's descriptor holds.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvec_get(const rocsparse_spvec_descr descr,
                                                      int64_t* size, int64_t* nnz, void** indices,
                                                      void** values, rocsparse_indextype* idx_type,
                                                      rocsparse_index_base* idx_base,
                                                      rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_const_spvec_get(rocsparse_const_spvec_descr descr, int64_t* size, int64_t* nnz,
                          const void** indices, const void** values, rocsparse_indextype* idx_type,
                          rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
/// @}

/// Gives a sparse vector's index base.
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvec_get_index_base(rocsparse_const_spvec_descr descr,
                                                                 rocsparse_index_base* idx_base);

/// Gives a sparse vector's array of values.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvec_get_values(const rocsparse_spvec_descr descr,
                                                             void** values);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_const_spvec_get_values(rocsparse_const_spvec_descr descr, const void** values);
/// @}

/// Points a sparse vector at another array of values.
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvec_set_values(rocsparse_spvec_descr descr,
                                                             void* values);

/// Describes `size` contiguous values.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_dnvec_descr(rocsparse_dnvec_descr* descr,
                                                               int64_t size, void* values,
                                                               rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_create_const_dnvec_descr(rocsparse_const_dnvec_descr* descr, int64_t size,
                                   const void* values, rocsparse_datatype data_type);
/// @}

/// Frees a dense vector's descriptor, which must not be null.
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_dnvec_descr(rocsparse_const_dnvec_descr descr);

/// Gives all that a dense vector's descriptor holds.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_get(const rocsparse_dnvec_descr descr,
                                                      int64_t* size, void** values,
                                                      rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_dnvec_get(rocsparse_const_dnvec_descr descr,
                                                            int64_t* size, const void** values,
                                                            rocsparse_datatype* data_type);
/// @}

/// Gives a dense vector's array.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_get_values(const rocsparse_dnvec_descr descr,
                                                             void** values);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_const_dnvec_get_values(rocsparse_const_dnvec_descr descr, const void** values);
/// @}

/// Points a dense vector at another array.
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_set_values(rocsparse_dnvec_descr descr,
                                                             void* values);

#ifdef __cplusplus
}
#endif

#endif
