/// \file
/// Algorithms, stages and settings of solvers and factorisations.

#ifndef ROCSPARSE_TYPES_SOLVERS_H
#define ROCSPARSE_TYPES_SOLVERS_H

/// Whether an analysis may share what a rocsparse_mat_info already holds.
typedef enum rocsparse_analysis_policy_ {
    rocsparse_analysis_policy_reuse = 0,  ///< Share it; the pattern must be the same.
    rocsparse_analysis_policy_force = 1   ///< Analyse afresh.
} rocsparse_analysis_policy;

/// How a triangular solve or a factorisation is scheduled.
typedef enum rocsparse_solve_policy_ {
    rocsparse_solve_policy_auto = 0  ///< The library chooses.
} rocsparse_solve_policy;

/// The algorithm requested for a triangular solve with one right-hand side.
typedef enum rocsparse_spsv_alg_ {
    rocsparse_spsv_alg_default = 0  ///< The library chooses.
} rocsparse_spsv_alg;

/// The steps of rocsparse_spsv.
typedef enum rocsparse_spsv_stage_ {
    rocsparse_spsv_stage_buffer_size = 1,  ///< Report the size of the scratch buffer.
    rocsparse_spsv_stage_preprocess = 2,   ///< Find the dependencies between rows.
    rocsparse_spsv_stage_compute = 3       ///< Solve.
} rocsparse_spsv_stage;

/// The algorithm requested for a triangular solve with several right-hand sides.
typedef enum rocsparse_spsm_alg_ {
    rocsparse_spsm_alg_default = 0  ///< The library chooses.
} rocsparse_spsm_alg;

/// The steps of rocsparse_spsm.
typedef enum rocsparse_spsm_stage_ {
    rocsparse_spsm_stage_buffer_size = 1,  ///< Report the size of the scratch buffer.
    rocsparse_spsm_stage_preprocess = 2,   ///< Find the dependencies between rows.
    rocsparse_spsm_stage_compute = 3       ///< Solve.
} rocsparse_spsm_stage;

/// The algorithm requested for an iterative triangular solve.
typedef enum rocsparse_spitsv_alg_ {
    rocsparse_spitsv_alg_default = 0  ///< The library chooses.
} rocsparse_spitsv_alg;

/// The steps of rocsparse_spitsv.
typedef enum rocsparse_spitsv_stage_ {
    rocsparse_spitsv_stage_buffer_size = 1,  ///< Report the size of the scratch buffer.
    rocsparse_spitsv_stage_preprocess = 2,   ///< Analyse the pattern.
    rocsparse_spitsv_stage_compute = 3       ///< Iterate.
} rocsparse_spitsv_stage;

/// The algorithm requested for iterative ILU0.
typedef enum rocsparse_itilu0_alg_ {
    rocsparse_itilu0_alg_default = 0,           ///< The library chooses.
    rocsparse_itilu0_alg_async_inplace = 1,     ///< Update the factors in place.
    rocsparse_itilu0_alg_async_split = 2,       ///< Update separate L and U in place.
    rocsparse_itilu0_alg_sync_split = 3,        ///< Each sweep reads the one before.
    rocsparse_itilu0_alg_sync_split_fusion = 4  ///< As sync_split. Deprecated.
} rocsparse_itilu0_alg;

/// Bits that configure iterative ILU0.
typedef enum rocsparse_itilu0_option_ {
    rocsparse_itilu0_option_verbose = 1,                 ///< Print progress.
    rocsparse_itilu0_option_stopping_criteria = 2,       ///< Stop at the tolerance.
    rocsparse_itilu0_option_compute_nrm_correction = 4,  ///< Measure each sweep's change.
    rocsparse_itilu0_option_compute_nrm_residual = 8,    ///< Measure each sweep's residual.
    rocsparse_itilu0_option_convergence_history = 16,    ///< Keep the measured norms.
    rocsparse_itilu0_option_coo_format = 32              ///< Work in coordinate form.
} rocsparse_itilu0_option;

/// The algorithm requested for interleaved tridiagonal systems.
typedef enum rocsparse_gtsv_interleaved_alg_ {
    rocsparse_gtsv_interleaved_alg_default = 0,  ///< The library chooses.
    rocsparse_gtsv_interleaved_alg_thomas = 1,   ///< Elimination without pivoting.
    rocsparse_gtsv_interleaved_alg_lu = 2,       ///< LU with partial pivoting.
    rocsparse_gtsv_interleaved_alg_qr = 3        ///< QR factorisation.
} rocsparse_gtsv_interleaved_alg;

/// The algorithm requested for interleaved pentadiagonal systems.
typedef enum rocsparse_gpsv_interleaved_alg_ {
    rocsparse_gpsv_interleaved_alg_default = 0,  ///< The library chooses.
    rocsparse_gpsv_interleaved_alg_qr = 1        ///< QR factorisation.
} rocsparse_gpsv_interleaved_alg;

#endif
