/// \file
/// Incomplete Cholesky factorisation of a Hermitian positive definite CSR matrix, with no fill-in.
///
/// L overwrites the lower triangle, and L * L^H equals A at every entry stored there. Values above
/// the diagonal are neither read nor written, and the diagonal's imaginary parts are ignored. The
/// calls, their checks and the pivot queries are otherwise those of csrilu0.h.

#ifndef ROCSPARSE_PRECOND_CSRIC0_H
#define ROCSPARSE_PRECOND_CSRIC0_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Writes the size of the buffer that the analysis and the factorisation take.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsric0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsric0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsric0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsric0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, size_t* buffer_size);
/// @}

/// Analyses the pattern, which must not change afterwards, and waits for the stream.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsric0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsric0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsric0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsric0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void* temp_buffer);
/// @}

/// Factorises in place. It can break down even if A is positive definite: where the square of a
/// pivot is not positive, it takes the root of the magnitude, goes on, and leaves that row for
/// rocsparse_csric0_zero_pivot to report.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsric0(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsric0(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ccsric0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                  const rocsparse_mat_descr descr, rocsparse_float_complex* csr_val,
                  const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                  rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zcsric0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                  const rocsparse_mat_descr descr, rocsparse_double_complex* csr_val,
                  const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                  rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
/// @}

/// Writes the lowest row, in the matrix's base, whose diagonal is missing or at which the
/// factorisation broke down, and returns rocsparse_status_zero_pivot; or else writes -1.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_zero_pivot(rocsparse_handle handle,
                                                              rocsparse_mat_info info,
                                                              rocsparse_int* position);

/// Writes the lowest row that is such a row, or whose diagonal entry in L is at most the tolerance;
/// or else -1. The status is rocsparse_status_success either way.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_singular_pivot(rocsparse_handle handle,
                                                                  rocsparse_mat_info info,
                                                                  rocsparse_int* position);

/// Sets the tolerance of rocsparse_csric0_singular_pivot. An info has one for IC0 and ILU0.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_set_tolerance(rocsparse_handle handle,
                                                                 rocsparse_mat_info info,
                                                                 double tolerance);

/// Writes that tolerance to host memory.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_get_tolerance(rocsparse_handle handle,
                                                                 rocsparse_mat_info info,
                                                                 double* tolerance);

/// Frees the analysis, except for what other routines share.
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_clear(rocsparse_handle handle,
                                                         rocsparse_mat_info info);

#ifdef __cplusplus
}
#endif

#endif
