/// \file
/// What the sparse matrix descriptors of all formats have in common.

#ifndef ROCSPARSE_AUXILIARY_SPARSE_MATRIX_H
#define ROCSPARSE_AUXILIARY_SPARSE_MATRIX_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Frees a descriptor, which must not be null, and its analyses.
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_spmat_descr(rocsparse_const_spmat_descr descr);

/// Gives the matrix's shape and number of entries. BSR counts blocks; ELL and blocked ELL count
/// their padding too.
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_size(rocsparse_const_spmat_descr descr,
                                                           int64_t* rows, int64_t* cols,
                                                           int64_t* nnz);

/// Gives the number of entries, counted as by rocsparse_spmat_get_size.
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_nnz(rocsparse_const_spmat_descr descr,
                                                          int64_t* nnz);

/// Changes the number of entries, and drops the matrix's analyses.
/// \retval rocsparse_status_invalid_value The format is ELL or blocked ELL, whose width fixes it.
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_set_nnz(rocsparse_spmat_descr descr, int64_t nnz);

/// Gives the matrix's format.
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_format(rocsparse_const_spmat_descr descr,
                                                             rocsparse_format* format);

/// Gives the matrix's index base.
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_index_base(rocsparse_const_spmat_descr descr,
                                                                 rocsparse_index_base* idx_base);

/// Gives the matrix's array of values.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_values(rocsparse_spmat_descr descr,
                                                             void** values);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_const_spmat_get_values(rocsparse_const_spmat_descr descr, const void** values);
/// @}

/// Points the matrix at another array of values. Its analyses stay valid.
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_set_values(rocsparse_spmat_descr descr,
                                                             void* values);

/// Reads or sets an attribute. `data_size` must be the size of the attribute's type.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_attribute(rocsparse_const_spmat_descr descr,
                                                                rocsparse_spmat_attribute attribute,
                                                                void* data, size_t data_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_set_attribute(rocsparse_spmat_descr descr,
                                                                rocsparse_spmat_attribute attribute,
                                                                const void* data, size_t data_size);
/// @}

/// Gives the number of matrices that the descriptor stands for: 1 until it is set.
ROCSPARSE_EXPORT rocsparse_status
rocsparse_spmat_get_strided_batch(rocsparse_const_spmat_descr descr, rocsparse_int* batch_count);

/// Sets the number of matrices, at least 1, and leaves the strides as they are.
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_set_strided_batch(rocsparse_spmat_descr descr,
                                                                    rocsparse_int batch_count);

/// Sets the number of matrices, at least 1, and how many elements apart their arrays start. With a
/// stride of 0 they share those arrays.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_set_strided_batch(rocsparse_spmat_descr descr,
                                                                  rocsparse_int batch_count,
                                                                  int64_t batch_stride);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_csr_set_strided_batch(rocsparse_spmat_descr descr, rocsparse_int batch_count,
                                int64_t offsets_batch_stride, int64_t columns_values_batch_stride);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csc_set_strided_batch(rocsparse_spmat_descr descr,
                                                                  rocsparse_int batch_count,
                                                                  int64_t offsets_batch_stride,
                                                                  int64_t rows_values_batch_stride);
/// @}

#ifdef __cplusplus
}
#endif

#endif
