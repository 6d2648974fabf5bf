/// \file
/// Algorithms, stages and settings of conversions and checks.

#ifndef ROCSPARSE_TYPES_CONVERSIONS_H
#define ROCSPARSE_TYPES_CONVERSIONS_H

/// How much of a matrix a conversion produces.
typedef enum rocsparse_action_ {
    rocsparse_action_symbolic = 0,  ///< The pattern only.
    rocsparse_action_numeric = 1    ///< The pattern and the values.
} rocsparse_action;

/// How the width of a HYB matrix's ELL part is chosen.
typedef enum rocsparse_hyb_partition_ {
    rocsparse_hyb_partition_auto = 0,  ///< The library chooses.
    rocsparse_hyb_partition_user = 1,  ///< The caller gives it.
    rocsparse_hyb_partition_max = 2    ///< The longest row, which leaves no COO part.
} rocsparse_hyb_partition;

/// The algorithm requested for a change of sparse format.
typedef enum rocsparse_sparse_to_sparse_alg_ {
    rocsparse_sparse_to_sparse_alg_default = 0  ///< The library chooses.
} rocsparse_sparse_to_sparse_alg;

/// The steps of rocsparse_sparse_to_sparse.
typedef enum rocsparse_sparse_to_sparse_stage_ {
    rocsparse_sparse_to_sparse_stage_analysis = 0,  ///< Find the size of the target.
    rocsparse_sparse_to_sparse_stage_compute = 1    ///< Fill the target.
} rocsparse_sparse_to_sparse_stage;

/// The algorithm requested for making a sparse matrix dense.
typedef enum rocsparse_sparse_to_dense_alg_ {
    rocsparse_sparse_to_dense_alg_default = 0  ///< The library chooses.
} rocsparse_sparse_to_dense_alg;

/// The algorithm requested for making a dense matrix sparse.
typedef enum rocsparse_dense_to_sparse_alg_ {
    rocsparse_dense_to_sparse_alg_default = 0  ///< The library chooses.
} rocsparse_dense_to_sparse_alg;

/// The algorithm requested for extracting a triangle.
typedef enum rocsparse_extract_alg_ {
    rocsparse_extract_alg_default = 0  ///< The library chooses.
} rocsparse_extract_alg;

/// The steps of rocsparse_extract.
typedef enum rocsparse_extract_stage_ {
    rocsparse_extract_stage_analysis = 0,  ///< Count the entries of the target.
    rocsparse_extract_stage_compute = 1    ///< Fill the target.
} rocsparse_extract_stage;

/// The steps of rocsparse_check_spmat.
typedef enum rocsparse_check_spmat_stage_ {
    rocsparse_check_spmat_stage_buffer_size = 0,  ///< Report the size of the scratch buffer.
    rocsparse_check_spmat_stage_compute = 1       ///< Check the matrix.
} rocsparse_check_spmat_stage;

#endif
