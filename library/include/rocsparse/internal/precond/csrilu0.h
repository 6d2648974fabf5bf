/// \file
/// Incomplete LU factorisation of a square CSR matrix, with no fill-in and no pivoting.
///
/// L and U overwrite the values: L is below the diagonal, with a unit diagonal that is not stored.
/// Their product equals A at every stored entry. The rows must be sorted. The matrix type is
/// general or triangular; the fill mode and the diagonal type are ignored.
///
/// Ask for the buffer size, analyse once, and factorise whenever the values have changed. The same
/// call on the same device gives the same bits.

#ifndef ROCSPARSE_PRECOND_CSRILU0_H
#define ROCSPARSE_PRECOND_CSRILU0_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Writes the size of the buffer that the analysis and the factorisation take. It is never 0, and
/// is enough for rocsparse_Xcsrsv_solve too, whose own query with `info` gives the same size from
/// then on. The buffer holds nothing between calls.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, size_t* buffer_size);
/// @}

/// Analyses the pattern, which must not change afterwards, and waits for the stream. With
/// rocsparse_analysis_policy_reuse, it shares its work with the analyses in `info` of the same
/// lower triangle, earlier or later, for solves and factorisations.
///
/// Unsorted rows give rocsparse_status_requires_sorted_storage. Offsets or indices out of range, a
/// repeated entry, and a stream that is being captured give rocsparse_status_invalid_value.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrilu0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrilu0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrilu0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrilu0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void* temp_buffer);
/// @}

/// Factorises in place. A zero pivot does not fail the call: it leaves infinities or NaN in the
/// rows that depend on it, and rocsparse_csrilu0_zero_pivot reports it.
///
/// Without an analysis the status is rocsparse_status_invalid_pointer, and after one with other
/// sizes rocsparse_status_invalid_size. If the buffer size was not asked for with this `info`, the
/// call leaves the buffer alone and uses stream-ordered memory.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrilu0(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrilu0(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ccsrilu0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                   const rocsparse_mat_descr descr, rocsparse_float_complex* csr_val,
                   const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                   rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zcsrilu0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                   const rocsparse_mat_descr descr, rocsparse_double_complex* csr_val,
                   const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                   rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
/// @}

/// Makes later ILU0 calls with `info` replace each stored pivot whose magnitude is at most
/// `boost_tol` by `boost_val`, which must have the matrix's precision. In host pointer mode both
/// are copied now. In device mode they are read whenever a factorisation runs. If `enable_boost`
/// is 0, the boost ends and both may be null.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrilu0_numeric_boost(rocsparse_handle handle,
                                                                   rocsparse_mat_info info,
                                                                   int enable_boost,
                                                                   const float* boost_tol,
                                                                   const float* boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrilu0_numeric_boost(rocsparse_handle handle,
                                                                   rocsparse_mat_info info,
                                                                   int enable_boost,
                                                                   const double* boost_tol,
                                                                   const double* boost_val);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ccsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info, int enable_boost,
                                 const float* boost_tol, const rocsparse_float_complex* boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrilu0_numeric_boost(
    rocsparse_handle handle, rocsparse_mat_info info, int enable_boost, const double* boost_tol,
    const rocsparse_double_complex* boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dscsrilu0_numeric_boost(rocsparse_handle handle,
                                                                    rocsparse_mat_info info,
                                                                    int enable_boost,
                                                                    const double* boost_tol,
                                                                    const float* boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dccsrilu0_numeric_boost(
    rocsparse_handle handle, rocsparse_mat_info info, int enable_boost, const double* boost_tol,
    const rocsparse_float_complex* boost_val);
/// @}

/// Writes the lowest row, in the matrix's base, whose pivot is zero or missing, and returns
/// rocsparse_status_zero_pivot; or else writes -1. A missing diagonal shows after the analysis, and
/// a zero after the factorisation. `position` follows the pointer mode. Waits for the stream.
///
/// The pivot belongs to `info`: every analysis, factorisation and solve with it replaces the last
/// one's, and any routine's query reads it.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_zero_pivot(rocsparse_handle handle,
                                                               rocsparse_mat_info info,
                                                               rocsparse_int* position);

/// Writes the lowest row, in the matrix's base, in which the last factorisation with `info` met a
/// zero or missing pivot, or one whose magnitude is at most the tolerance; or else -1. The status
/// is rocsparse_status_success either way. `position` follows the pointer mode. Waits for the
/// stream.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_singular_pivot(rocsparse_handle handle,
                                                                   rocsparse_mat_info info,
                                                                   rocsparse_int* position);

/// Sets the tolerance of rocsparse_csrilu0_singular_pivot for later factorisations with `info`. It
/// starts as 0. A negative one, or NaN, gives rocsparse_status_invalid_value.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_set_tolerance(rocsparse_handle handle,
                                                                  rocsparse_mat_info info,
                                                                  double tolerance);

/// Writes that tolerance to host memory.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_get_tolerance(rocsparse_handle handle,
                                                                  rocsparse_mat_info info,
                                                                  double* tolerance);

/// Frees the analysis, except for what other routines share. Destroying `info` does so too.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_clear(rocsparse_handle handle,
                                                          rocsparse_mat_info info);

#ifdef __cplusplus
}
#endif

#endif
