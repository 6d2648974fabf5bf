/// \file
/// Incomplete LU factorisation with no fill, by fixed-point iteration.
///
/// The factors are those of rocsparse_scsrilu0: A equals (I + L) (D + U) on A's pattern, with L and
/// U strictly triangular. A sweep computes R = A - L U on that pattern, and sets D + U to R's upper
/// part and L to R's strictly lower part times the inverse of the new D. A few sweeps often make a
/// good preconditioner.
///
/// Ask for the buffer's size, preprocess, and compute as often as the values change. The buffer is
/// in device memory. It keeps the analysis and the history, so it must not be moved or overwritten
/// in between. Counts, sizes and the history are in host memory in either pointer mode. All calls
/// but the first wait for the stream.
///
/// Every `alg` runs the same sweeps, each of which reads only the one before, so equal calls give
/// the same bits. `option` is a sum of rocsparse_itilu0_option bits:
///
/// - `stopping_criteria` ends the computation at `tol`.
/// - `convergence_history` keeps each step's norms, and `verbose` prints them to standard output.
/// - `compute_nrm_correction`, `compute_nrm_residual` and `coo_format` are implied.
///
/// A step's *correction* is the largest change that its last sweep made to an entry of the factors.
/// Its *residual* is the largest magnitude in A - (I + L) (D + U) on the pattern, after that sweep.
/// Both are divided by the largest magnitude in A.

#ifndef ROCSPARSE_PRECOND_CSRITILU0_H
#define ROCSPARSE_PRECOND_CSRITILU0_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Writes the bytes that an `m` x `m` matrix of `datatype` needs, with room for the history of
/// `nmaxiter` steps if `option` asks for one. Reads no array. A matrix with rows but no entries is
/// rocsparse_status_zero_pivot.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritilu0_buffer_size(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int nmaxiter,
    rocsparse_int m, rocsparse_int nnz, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_index_base idx_base, rocsparse_datatype datatype,
    size_t* buffer_size);

/// Checks and analyses the pattern. A missing diagonal entry is rocsparse_status_zero_pivot, and an
/// unsorted row rocsparse_status_requires_sorted_storage. A repeated column, or an offset or index
/// out of range, is rocsparse_status_invalid_value.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritilu0_preprocess(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int nmaxiter,
    rocsparse_int m, rocsparse_int nnz, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_index_base idx_base, rocsparse_datatype datatype,
    size_t buffer_size, void* buffer);

/// Improves the guess in `ilu0`, which holds L, D and U at the positions of A's entries and is not
/// `csr_val`. Start from zeros, or from the factors of a similar matrix.
///
/// A step is `nfreeiter` + 1 sweeps. `*nmaxiter` gives the most steps, and receives the number
/// made. With `stopping_criteria` the last step is the first whose residual is at most `tol`, or
/// whose correction is zero. Running out of steps is no error. If D then holds a zero, the call
/// writes its results, with zeros in that column of L, and returns rocsparse_status_zero_pivot.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritilu0_compute_ex(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int* nmaxiter, rocsparse_int nfreeiter, float tol, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, const float* csr_val,
    float* ilu0, rocsparse_index_base idx_base, size_t buffer_size, void* buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritilu0_compute_ex(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int* nmaxiter, rocsparse_int nfreeiter, double tol, rocsparse_int m,
    rocsparse_int nnz, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const double* csr_val, double* ilu0, rocsparse_index_base idx_base, size_t buffer_size,
    void* buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritilu0_compute_ex(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int* nmaxiter, rocsparse_int nfreeiter, float tol, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const rocsparse_float_complex* csr_val, rocsparse_float_complex* ilu0,
    rocsparse_index_base idx_base, size_t buffer_size, void* buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritilu0_compute_ex(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int* nmaxiter, rocsparse_int nfreeiter, double tol, rocsparse_int m,
    rocsparse_int nnz, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const rocsparse_double_complex* csr_val, rocsparse_double_complex* ilu0,
    rocsparse_index_base idx_base, size_t buffer_size, void* buffer);
/// @}

/// As rocsparse_scsritilu0_compute_ex with `nfreeiter` = 0. Deprecated.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritilu0_compute(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int* nmaxiter, float tol, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, const float* csr_val,
    float* ilu0, rocsparse_index_base idx_base, size_t buffer_size, void* buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritilu0_compute(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int* nmaxiter, double tol, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, const double* csr_val,
    double* ilu0, rocsparse_index_base idx_base, size_t buffer_size, void* buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritilu0_compute(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int* nmaxiter, float tol, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const rocsparse_float_complex* csr_val, rocsparse_float_complex* ilu0,
    rocsparse_index_base idx_base, size_t buffer_size, void* buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritilu0_compute(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int* nmaxiter, double tol, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const rocsparse_double_complex* csr_val, rocsparse_double_complex* ilu0,
    rocsparse_index_base idx_base, size_t buffer_size, void* buffer);
/// @}

/// Writes the number of steps in the last computation, which must have had `convergence_history`.
/// `data` gets twice as many numbers: every step's correction, and then every step's residual.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritilu0_history(rocsparse_handle handle,
                                                               rocsparse_itilu0_alg alg,
                                                               rocsparse_int* niter, float* data,
                                                               size_t buffer_size, void* buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritilu0_history(rocsparse_handle handle,
                                                               rocsparse_itilu0_alg alg,
                                                               rocsparse_int* niter, double* data,
                                                               size_t buffer_size, void* buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritilu0_history(rocsparse_handle handle,
                                                               rocsparse_itilu0_alg alg,
                                                               rocsparse_int* niter, float* data,
                                                               size_t buffer_size, void* buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritilu0_history(rocsparse_handle handle,
                                                               rocsparse_itilu0_alg alg,
                                                               rocsparse_int* niter, double* data,
                                                               size_t buffer_size, void* buffer);
/// @}

#ifdef __cplusplus
}
#endif

#endif
