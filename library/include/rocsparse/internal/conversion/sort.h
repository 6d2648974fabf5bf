/// \file
/// Sorting the indices of a sparse matrix in place.
/// Every sort is stable. `perm` is null, or holds `nnz` numbers that are moved along with the
/// entries: start from rocsparse_create_identity_permutation, and afterwards gather the values
/// through it with rocsparse_sgthr or its like.
///
/// All arrays are in device memory. `temp_buffer` has the size that the matching query gives, and
/// may be null if `nnz` is 0. The queries read no array. The sorts are asynchronous and can be
/// captured.

#ifndef ROCSPARSE_CONVERSION_SORT_H
#define ROCSPARSE_CONVERSION_SORT_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Writes the bytes of scratch that rocsparse_csrsort needs.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsort_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, size_t* buffer_size);

/// Sorts the column indices of each row. `descr` gives the index base.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsort(rocsparse_handle handle, rocsparse_int m,
                                                    rocsparse_int n, rocsparse_int nnz,
                                                    const rocsparse_mat_descr descr,
                                                    const rocsparse_int* csr_row_ptr,
                                                    rocsparse_int* csr_col_ind, rocsparse_int* perm,
                                                    void* temp_buffer);

/// Writes the bytes of scratch that rocsparse_cscsort needs.
ROCSPARSE_EXPORT rocsparse_status rocsparse_cscsort_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_int* csc_col_ptr, const rocsparse_int* csc_row_ind, size_t* buffer_size);

/// Sorts the row indices of each column. `descr` gives the index base.
ROCSPARSE_EXPORT rocsparse_status rocsparse_cscsort(rocsparse_handle handle, rocsparse_int m,
                                                    rocsparse_int n, rocsparse_int nnz,
                                                    const rocsparse_mat_descr descr,
                                                    const rocsparse_int* csc_col_ptr,
                                                    rocsparse_int* csc_row_ind, rocsparse_int* perm,
                                                    void* temp_buffer);

/// Writes the bytes of scratch that either COO sort needs.
ROCSPARSE_EXPORT rocsparse_status rocsparse_coosort_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind, size_t* buffer_size);

/// Sorts the entries by row, and within a row by column. Either index base works.
ROCSPARSE_EXPORT rocsparse_status rocsparse_coosort_by_row(rocsparse_handle handle, rocsparse_int m,
                                                           rocsparse_int n, rocsparse_int nnz,
                                                           rocsparse_int* coo_row_ind,
                                                           rocsparse_int* coo_col_ind,
                                                           rocsparse_int* perm, void* temp_buffer);

/// Sorts the entries by column, and within a column by row. Either index base works.
ROCSPARSE_EXPORT rocsparse_status rocsparse_coosort_by_column(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    rocsparse_int* coo_row_ind, rocsparse_int* coo_col_ind, rocsparse_int* perm, void* temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
