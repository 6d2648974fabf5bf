/// \file
/// Making sparse matrix descriptors, and reading and replacing their arrays, format by format.
/// A descriptor refers to the caller's device arrays, and neither reads nor frees them. While a
/// matrix has no entries, all its arrays may be null.
///
/// More entries than the matrix has positions, or than its offsets' type can count, give
/// rocsparse_status_invalid_size. A `get` or `set_pointers` call on a matrix of another format
/// gives rocsparse_status_invalid_value. `set_pointers` drops the matrix's analyses.

#ifndef ROCSPARSE_AUXILIARY_SPARSE_FORMATS_H
#define ROCSPARSE_AUXILIARY_SPARSE_FORMATS_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Describes a COO matrix: a row index, a column index and a value for each entry.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_coo_descr(
    rocsparse_spmat_descr* descr, int64_t rows, int64_t cols, int64_t nnz, void* coo_row_ind,
    void* coo_col_ind, void* coo_val, rocsparse_indextype idx_type, rocsparse_index_base idx_base,
    rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_coo_descr(
    rocsparse_const_spmat_descr* descr, int64_t rows, int64_t cols, int64_t nnz,
    const void* coo_row_ind, const void* coo_col_ind, const void* coo_val,
    rocsparse_indextype idx_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);
/// @}

/// Describes a COO matrix whose indices are `nnz` pairs of row and column in one array.
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_coo_aos_descr(
    rocsparse_spmat_descr* descr, int64_t rows, int64_t cols, int64_t nnz, void* coo_ind,
    void* coo_val, rocsparse_indextype idx_type, rocsparse_index_base idx_base,
    rocsparse_datatype data_type);

/// Describes a CSR matrix: `rows` + 1 offsets, and a column index and a value for each entry.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_csr_descr(
    rocsparse_spmat_descr* descr, int64_t rows, int64_t cols, int64_t nnz, void* csr_row_ptr,
    void* csr_col_ind, void* csr_val, rocsparse_indextype row_ptr_type,
    rocsparse_indextype col_ind_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_csr_descr(
    rocsparse_const_spmat_descr* descr, int64_t rows, int64_t cols, int64_t nnz,
    const void* csr_row_ptr, const void* csr_col_ind, const void* csr_val,
    rocsparse_indextype row_ptr_type, rocsparse_indextype col_ind_type,
    rocsparse_index_base idx_base, rocsparse_datatype data_type);
/// @}

/// Describes a CSC matrix: `cols` + 1 offsets, and a row index and a value for each entry.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_csc_descr(
    rocsparse_spmat_descr* descr, int64_t rows, int64_t cols, int64_t nnz, void* csc_col_ptr,
    void* csc_row_ind, void* csc_val, rocsparse_indextype col_ptr_type,
    rocsparse_indextype row_ind_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_csc_descr(
    rocsparse_const_spmat_descr* descr, int64_t rows, int64_t cols, int64_t nnz,
    const void* csc_col_ptr, const void* csc_row_ind, const void* csc_val,
    rocsparse_indextype col_ptr_type, rocsparse_indextype row_ind_type,
    rocsparse_index_base idx_base, rocsparse_datatype data_type);
/// @}

/// Describes a BSR matrix: a CSR matrix of `mb` by `nb` square blocks, `nnzb` of them stored, each
/// by rows or by columns as `block_dir` says.
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_bsr_descr(
    rocsparse_spmat_descr* descr, int64_t mb, int64_t nb, int64_t nnzb,
    rocsparse_direction block_dir, int64_t block_dim, void* bsr_row_ptr, void* bsr_col_ind,
    void* bsr_val, rocsparse_indextype row_ptr_type, rocsparse_indextype col_ind_type,
    rocsparse_index_base idx_base, rocsparse_datatype data_type);

/// Describes an ELL matrix: `ell_width` slots for each row, at most `cols`.
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_ell_descr(
    rocsparse_spmat_descr* descr, int64_t rows, int64_t cols, void* ell_col_ind, void* ell_val,
    int64_t ell_width, rocsparse_indextype idx_type, rocsparse_index_base idx_base,
    rocsparse_datatype data_type);

/// Describes a blocked ELL matrix. `rows`, `cols` and `ell_cols`, which is at most `cols`, count
/// elements; there is one column index for each block.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_bell_descr(
    rocsparse_spmat_descr* descr, int64_t rows, int64_t cols, rocsparse_direction ell_block_dir,
    int64_t ell_block_dim, int64_t ell_cols, void* ell_col_ind, void* ell_val,
    rocsparse_indextype idx_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_bell_descr(
    rocsparse_const_spmat_descr* descr, int64_t rows, int64_t cols,
    rocsparse_direction ell_block_dir, int64_t ell_block_dim, int64_t ell_cols,
    const void* ell_col_ind, const void* ell_val, rocsparse_indextype idx_type,
    rocsparse_index_base idx_base, rocsparse_datatype data_type);
/// @}

/// Gives what a matrix of the named format was described with, or has been given since.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_get(const rocsparse_spmat_descr descr,
                                                    int64_t* rows, int64_t* cols, int64_t* nnz,
                                                    void** coo_row_ind, void** coo_col_ind,
                                                    void** coo_val, rocsparse_indextype* idx_type,
                                                    rocsparse_index_base* idx_base,
                                                    rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_coo_get(
    rocsparse_const_spmat_descr descr, int64_t* rows, int64_t* cols, int64_t* nnz,
    const void** coo_row_ind, const void** coo_col_ind, const void** coo_val,
    rocsparse_indextype* idx_type, rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_aos_get(const rocsparse_spmat_descr descr,
                                                        int64_t* rows, int64_t* cols, int64_t* nnz,
                                                        void** coo_ind, void** coo_val,
                                                        rocsparse_indextype* idx_type,
                                                        rocsparse_index_base* idx_base,
                                                        rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_coo_aos_get(
    rocsparse_const_spmat_descr descr, int64_t* rows, int64_t* cols, int64_t* nnz,
    const void** coo_ind, const void** coo_val, rocsparse_indextype* idx_type,
    rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_csr_get(const rocsparse_spmat_descr descr, int64_t* rows, int64_t* cols, int64_t* nnz,
                  void** csr_row_ptr, void** csr_col_ind, void** csr_val,
                  rocsparse_indextype* row_ptr_type, rocsparse_indextype* col_ind_type,
                  rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_csr_get(
    rocsparse_const_spmat_descr descr, int64_t* rows, int64_t* cols, int64_t* nnz,
    const void** csr_row_ptr, const void** csr_col_ind, const void** csr_val,
    rocsparse_indextype* row_ptr_type, rocsparse_indextype* col_ind_type,
    rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_csc_get(const rocsparse_spmat_descr descr, int64_t* rows, int64_t* cols, int64_t* nnz,
                  void** csc_col_ptr, void** csc_row_ind, void** csc_val,
                  rocsparse_indextype* col_ptr_type, rocsparse_indextype* row_ind_type,
                  rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_csc_get(
    rocsparse_const_spmat_descr descr, int64_t* rows, int64_t* cols, int64_t* nnz,
    const void** csc_col_ptr, const void** csc_row_ind, const void** csc_val,
    rocsparse_indextype* col_ptr_type, rocsparse_indextype* row_ind_type,
    rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsr_get(
    const rocsparse_spmat_descr descr, int64_t* brows, int64_t* bcols, int64_t* bnnz,
    rocsparse_direction* bdir, int64_t* bdim, void** bsr_row_ptr, void** bsr_col_ind,
    void** bsr_val, rocsparse_indextype* row_ptr_type, rocsparse_indextype* col_ind_type,
    rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_bsr_get(
    rocsparse_const_spmat_descr descr, int64_t* brows, int64_t* bcols, int64_t* bnnz,
    rocsparse_direction* bdir, int64_t* bdim, const void** bsr_row_ptr, const void** bsr_col_ind,
    const void** bsr_val, rocsparse_indextype* row_ptr_type, rocsparse_indextype* col_ind_type,
    rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ell_get(
    const rocsparse_spmat_descr descr, int64_t* rows, int64_t* cols, void** ell_col_ind,
    void** ell_val, int64_t* ell_width, rocsparse_indextype* idx_type,
    rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_ell_get(
    rocsparse_const_spmat_descr descr, int64_t* rows, int64_t* cols, const void** ell_col_ind,
    const void** ell_val, int64_t* ell_width, rocsparse_indextype* idx_type,
    rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_bell_get(const rocsparse_spmat_descr descr, int64_t* rows, int64_t* cols,
                   rocsparse_direction* ell_block_dir, int64_t* ell_block_dim, int64_t* ell_cols,
                   void** ell_col_ind, void** ell_val, rocsparse_indextype* idx_type,
                   rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_bell_get(
    rocsparse_const_spmat_descr descr, int64_t* rows, int64_t* cols,
    rocsparse_direction* ell_block_dir, int64_t* ell_block_dim, int64_t* ell_cols,
    const void** ell_col_ind, const void** ell_val, rocsparse_indextype* idx_type,
    rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
/// @}

/// Points a matrix of the named format at other arrays.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_set_pointers(rocsparse_spmat_descr descr,
                                                             void* coo_row_ind, void* coo_col_ind,
                                                             void* coo_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_aos_set_pointers(rocsparse_spmat_descr descr,
                                                                 void* coo_ind, void* coo_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr_set_pointers(rocsparse_spmat_descr descr,
                                                             void* csr_row_ptr, void* csr_col_ind,
                                                             void* csr_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csc_set_pointers(rocsparse_spmat_descr descr,
                                                             void* csc_col_ptr, void* csc_row_ind,
                                                             void* csc_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsr_set_pointers(rocsparse_spmat_descr descr,
                                                             void* bsr_row_ptr, void* bsr_col_ind,
                                                             void* bsr_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ell_set_pointers(rocsparse_spmat_descr descr,
                                                             void* ell_col_ind, void* ell_val);
/// @}

#ifdef __cplusplus
}
#endif

#endif
