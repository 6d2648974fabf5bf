/// \file
/// Dense matrix descriptors for the generic routines.
/// A descriptor refers to the caller's device array, and neither reads nor frees it. The array of
/// an empty matrix may be null.

#ifndef ROCSPARSE_AUXILIARY_DENSE_MATRIX_H
#define ROCSPARSE_AUXILIARY_DENSE_MATRIX_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Describes a matrix whose rows (in row order) or columns (in column order) start `ld` elements
/// apart.
/// \retval rocsparse_status_invalid_size They would overlap, or span over 2^63 - 1 elements.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_dnmat_descr(rocsparse_dnmat_descr* descr,
                                                               int64_t rows, int64_t cols,
                                                               int64_t ld, void* values,
                                                               rocsparse_datatype data_type,
                                                               rocsparse_order order);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_dnmat_descr(
    rocsparse_const_dnmat_descr* descr, int64_t rows, int64_t cols, int64_t ld, const void* values,
    rocsparse_datatype data_type, rocsparse_order order);
/// @}

/// Frees a descriptor, which must not be null.
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_dnmat_descr(rocsparse_const_dnmat_descr descr);

/// Gives the matrix's shape, array, type and order.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_get(const rocsparse_dnmat_descr descr,
                                                      int64_t* rows, int64_t* cols, int64_t* ld,
                                                      void** values, rocsparse_datatype* data_type,
                                                      rocsparse_order* order);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_dnmat_get(rocsparse_const_dnmat_descr descr,
                                                            int64_t* rows, int64_t* cols,
                                                            int64_t* ld, const void** values,
                                                            rocsparse_datatype* data_type,
                                                            rocsparse_order* order);
/// @}

/// Gives the matrix's array.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_get_values(const rocsparse_dnmat_descr descr,
                                                             void** values);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_const_dnmat_get_values(rocsparse_const_dnmat_descr descr, const void** values);
/// @}

/// Points the matrix at another array.
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_set_values(rocsparse_dnmat_descr descr,
                                                             void* values);

/// Gives the number of matrices and the distance between them: 1 and 0 until they are set.
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_get_strided_batch(
    rocsparse_const_dnmat_descr descr, rocsparse_int* batch_count, int64_t* batch_stride);

/// Makes the descriptor stand for `batch_count` matrices, `batch_stride` elements apart.
/// \retval rocsparse_status_invalid_value The count is below 1, or the matrices would overlap.
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_set_strided_batch(rocsparse_dnmat_descr descr,
                                                                    rocsparse_int batch_count,
                                                                    int64_t batch_stride);

#ifdef __cplusplus
}
#endif

#endif
