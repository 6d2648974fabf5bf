/// \file
/// Level 1: a sparse vector x with a dense vector y.
///
/// x has `nnz` values `x_val` at the positions `x_ind`, which count from `idx_base`. They may be in
/// any order, and must be distinct where y is written. Every routine is asynchronous and can be
/// captured in a graph. With `nnz` = 0 the arrays may be null.

#ifndef ROCSPARSE_LEVEL1_LEVEL1_H
#define ROCSPARSE_LEVEL1_LEVEL1_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// y += alpha * x. With alpha = 0 nothing is read.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_saxpyi(rocsparse_handle handle, rocsparse_int nnz,
                                                   const float* alpha, const float* x_val,
                                                   const rocsparse_int* x_ind, float* y,
                                                   rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_daxpyi(rocsparse_handle handle, rocsparse_int nnz,
                                                   const double* alpha, const double* x_val,
                                                   const rocsparse_int* x_ind, double* y,
                                                   rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_caxpyi(rocsparse_handle handle, rocsparse_int nnz,
                                                   const rocsparse_float_complex* alpha,
                                                   const rocsparse_float_complex* x_val,
                                                   const rocsparse_int* x_ind,
                                                   rocsparse_float_complex* y,
                                                   rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zaxpyi(rocsparse_handle handle, rocsparse_int nnz,
                                                   const rocsparse_double_complex* alpha,
                                                   const rocsparse_double_complex* x_val,
                                                   const rocsparse_int* x_ind,
                                                   rocsparse_double_complex* y,
                                                   rocsparse_index_base idx_base);
/// @}

/// result = the sum of x[i] * y[i]; 0 for an empty x. The same inputs give the same bits.
/// `result` follows the pointer mode. Synchronise before reading it, in host mode too.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sdoti(rocsparse_handle handle, rocsparse_int nnz,
                                                  const float* x_val, const rocsparse_int* x_ind,
                                                  const float* y, float* result,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ddoti(rocsparse_handle handle, rocsparse_int nnz,
                                                  const double* x_val, const rocsparse_int* x_ind,
                                                  const double* y, double* result,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdoti(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_float_complex* x_val,
                                                  const rocsparse_int* x_ind,
                                                  const rocsparse_float_complex* y,
                                                  rocsparse_float_complex* result,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdoti(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_double_complex* x_val,
                                                  const rocsparse_int* x_ind,
                                                  const rocsparse_double_complex* y,
                                                  rocsparse_double_complex* result,
                                                  rocsparse_index_base idx_base);
/// @}

/// As rocsparse_cdoti, with x conjugated.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdotci(rocsparse_handle handle, rocsparse_int nnz,
                                                   const rocsparse_float_complex* x_val,
                                                   const rocsparse_int* x_ind,
                                                   const rocsparse_float_complex* y,
                                                   rocsparse_float_complex* result,
                                                   rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdotci(rocsparse_handle handle, rocsparse_int nnz,
                                                   const rocsparse_double_complex* x_val,
                                                   const rocsparse_int* x_ind,
                                                   const rocsparse_double_complex* y,
                                                   rocsparse_double_complex* result,
                                                   rocsparse_index_base idx_base);
/// @}

/// Copies the elements of y at the positions of x into `x_val`.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgthr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const float* y, float* x_val,
                                                  const rocsparse_int* x_ind,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgthr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const double* y, double* x_val,
                                                  const rocsparse_int* x_ind,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgthr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_float_complex* y,
                                                  rocsparse_float_complex* x_val,
                                                  const rocsparse_int* x_ind,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgthr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_double_complex* y,
                                                  rocsparse_double_complex* x_val,
                                                  const rocsparse_int* x_ind,
                                                  rocsparse_index_base idx_base);
/// @}

/// As rocsparse_sgthr, and then sets those elements of y to zero.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgthrz(rocsparse_handle handle, rocsparse_int nnz,
                                                   float* y, float* x_val,
                                                   const rocsparse_int* x_ind,
                                                   rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgthrz(rocsparse_handle handle, rocsparse_int nnz,
                                                   double* y, double* x_val,
                                                   const rocsparse_int* x_ind,
                                                   rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgthrz(rocsparse_handle handle, rocsparse_int nnz,
                                                   rocsparse_float_complex* y,
                                                   rocsparse_float_complex* x_val,
                                                   const rocsparse_int* x_ind,
                                                   rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgthrz(rocsparse_handle handle, rocsparse_int nnz,
                                                   rocsparse_double_complex* y,
                                                   rocsparse_double_complex* x_val,
                                                   const rocsparse_int* x_ind,
                                                   rocsparse_index_base idx_base);
/// @}

/// A plane rotation at the positions of x: (x, y) = (c * x + s * y, c * y - s * x).
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sroti(rocsparse_handle handle, rocsparse_int nnz,
                                                  float* x_val, const rocsparse_int* x_ind,
                                                  float* y, const float* c, const float* s,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_droti(rocsparse_handle handle, rocsparse_int nnz,
                                                  double* x_val, const rocsparse_int* x_ind,
                                                  double* y, const double* c, const double* s,
                                                  rocsparse_index_base idx_base);
/// @}

/// Copies `x_val` into y at the positions of x. The rest of y is left alone.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_ssctr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const float* x_val, const rocsparse_int* x_ind,
                                                  float* y, rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dsctr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const double* x_val, const rocsparse_int* x_ind,
                                                  double* y, rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csctr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_float_complex* x_val,
                                                  const rocsparse_int* x_ind,
                                                  rocsparse_float_complex* y,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zsctr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_double_complex* x_val,
                                                  const rocsparse_int* x_ind,
                                                  rocsparse_double_complex* y,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_isctr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_int* x_val,
                                                  const rocsparse_int* x_ind, rocsparse_int* y,
                                                  rocsparse_index_base idx_base);
/// @}

#ifdef __cplusplus
}
#endif

#endif
