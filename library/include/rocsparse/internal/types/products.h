/// \file
/// Algorithms, stages and settings of products and sums.

#ifndef ROCSPARSE_TYPES_PRODUCTS_H
#define ROCSPARSE_TYPES_PRODUCTS_H

/// The algorithm requested for a sparse matrix times a dense vector.
typedef enum rocsparse_spmv_alg_ {
    rocsparse_spmv_alg_default = 0,       ///< The library chooses.
    rocsparse_spmv_alg_coo = 1,           ///< COO, with reproducible sums.
    rocsparse_spmv_alg_csr_adaptive = 2,  ///< CSR, fitted to the row lengths.
    rocsparse_spmv_alg_csr_stream = 3,    ///< Deprecated name of csr_rowsplit.
    rocsparse_spmv_alg_csr_rowsplit = 3,  ///< CSR, with reproducible sums.
    rocsparse_spmv_alg_ell = 4,           ///< ELL.
    rocsparse_spmv_alg_coo_atomic = 5,    ///< COO; sums may vary in order.
    rocsparse_spmv_alg_bsr = 6,           ///< BSR.
    rocsparse_spmv_alg_csr_lrb = 7        ///< CSR, for rows of very uneven length.
} rocsparse_spmv_alg;

/// The steps of rocsparse_spmv.
typedef enum rocsparse_spmv_stage_ {
    rocsparse_spmv_stage_buffer_size = 1,  ///< Report the size of the scratch buffer.
    rocsparse_spmv_stage_preprocess = 2,   ///< Analyse the pattern.
    rocsparse_spmv_stage_compute = 3       ///< Multiply.
} rocsparse_spmv_stage;

/// The steps of rocsparse_v2_spmv.
typedef enum rocsparse_v2_spmv_stage_ {
    rocsparse_v2_spmv_stage_analysis = 0,  ///< Analyse the pattern, exactly once.
    rocsparse_v2_spmv_stage_compute = 1    ///< Multiply.
} rocsparse_v2_spmv_stage;

/// The settings of a rocsparse_spmv_descr. All are required.
typedef enum rocsparse_spmv_input_ {
    rocsparse_spmv_input_alg = 0,              ///< A rocsparse_spmv_alg.
    rocsparse_spmv_input_operation = 1,        ///< A rocsparse_operation.
    rocsparse_spmv_input_scalar_datatype = 2,  ///< The rocsparse_datatype of alpha and beta.
    rocsparse_spmv_input_compute_datatype = 3  ///< The rocsparse_datatype of the arithmetic.
} rocsparse_spmv_input;

/// The algorithm requested for a sparse matrix times a dense matrix.
typedef enum rocsparse_spmm_alg_ {
    rocsparse_spmm_alg_default = 0,               ///< The library chooses.
    rocsparse_spmm_alg_csr = 1,                   ///< CSR, with reproducible sums.
    rocsparse_spmm_alg_coo_segmented = 2,         ///< COO, with reproducible sums.
    rocsparse_spmm_alg_coo_atomic = 3,            ///< COO; sums may vary in order.
    rocsparse_spmm_alg_csr_row_split = 4,         ///< CSR, shared out by rows.
    rocsparse_spmm_alg_csr_merge = 5,             ///< Another name of csr_nnz_split.
    rocsparse_spmm_alg_csr_nnz_split = 5,         ///< CSR, shared out by entries.
    rocsparse_spmm_alg_coo_segmented_atomic = 6,  ///< COO by segments; sums may vary in order.
    rocsparse_spmm_alg_bell = 7,                  ///< Blocked ELL.
    rocsparse_spmm_alg_bsr = 8,                   ///< BSR.
    rocsparse_spmm_alg_csr_merge_path = 9         ///< CSR, shared out by rows and entries.
} rocsparse_spmm_alg;

/// The steps of rocsparse_spmm.
typedef enum rocsparse_spmm_stage_ {
    rocsparse_spmm_stage_buffer_size = 1,  ///< Report the size of the scratch buffer.
    rocsparse_spmm_stage_preprocess = 2,   ///< Analyse the pattern.
    rocsparse_spmm_stage_compute = 3       ///< Multiply.
} rocsparse_spmm_stage;

/// The algorithm requested for a dense product sampled at a sparse pattern.
typedef enum rocsparse_sddmm_alg_ {
    rocsparse_sddmm_alg_default = 0,  ///< The library chooses.
    rocsparse_sddmm_alg_dense = 1     ///< Suited to a pattern that is nearly full.
} rocsparse_sddmm_alg;

/// The algorithm requested for a product of sparse matrices.
typedef enum rocsparse_spgemm_alg_ {
    rocsparse_spgemm_alg_default = 0  ///< The library chooses.
} rocsparse_spgemm_alg;

/// The steps of rocsparse_spgemm.
typedef enum rocsparse_spgemm_stage_ {
    rocsparse_spgemm_stage_buffer_size = 1,  ///< Report the size of the scratch buffer.
    rocsparse_spgemm_stage_nnz = 2,          ///< Fill C's offsets and count its entries.
    rocsparse_spgemm_stage_compute = 3,      ///< Fill C's columns and values.
    rocsparse_spgemm_stage_symbolic = 4,     ///< Fill C's columns only.
    rocsparse_spgemm_stage_numeric = 5       ///< Fill C's values only.
} rocsparse_spgemm_stage;

/// The algorithm requested for a sum of sparse matrices.
typedef enum rocsparse_spgeam_alg_ {
    rocsparse_spgeam_alg_default = 0  ///< The library chooses.
} rocsparse_spgeam_alg;

/// The steps of rocsparse_spgeam: an analysis, then its computation.
typedef enum rocsparse_spgeam_stage_ {
    rocsparse_spgeam_stage_analysis = 1,           ///< Count C's entries.
    rocsparse_spgeam_stage_compute = 2,            ///< Fill C's pattern and values.
    rocsparse_spgeam_stage_symbolic_analysis = 3,  ///< Prepare to fill the pattern only.
    rocsparse_spgeam_stage_symbolic_compute = 4,   ///< Fill C's pattern only.
    rocsparse_spgeam_stage_numeric_analysis = 5,   ///< Prepare to fill the values only.
    rocsparse_spgeam_stage_numeric_compute = 6     ///< Fill C's values only.
} rocsparse_spgeam_stage;

/// The settings of a rocsparse_spgeam_descr.
typedef enum rocsparse_spgeam_input_ {
    rocsparse_spgeam_input_alg = 0,               ///< A rocsparse_spgeam_alg.
    rocsparse_spgeam_input_scalar_datatype = 1,   ///< The rocsparse_datatype of alpha and beta.
    rocsparse_spgeam_input_compute_datatype = 2,  ///< The rocsparse_datatype of the arithmetic.
    rocsparse_spgeam_input_operation_A = 3,       ///< The rocsparse_operation on A.
    rocsparse_spgeam_input_operation_B = 4,       ///< The rocsparse_operation on B.
    rocsparse_spgeam_input_scalar_alpha = 5,      ///< The factor of A.
    rocsparse_spgeam_input_scalar_beta = 6        ///< The factor of B.
} rocsparse_spgeam_input;

/// What can be read from a rocsparse_spgeam_descr after analysis.
typedef enum rocsparse_spgeam_output_ {
    rocsparse_spgeam_output_nnz = 0  ///< The number of entries in C, as an int64_t.
} rocsparse_spgeam_output;

#endif
