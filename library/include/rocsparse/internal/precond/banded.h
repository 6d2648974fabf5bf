/// \file
/// Tridiagonal and pentadiagonal solvers.
///
/// Row i of a system is ds[i] x[i-2] + dl[i] x[i-1] + d[i] x[i] + du[i] x[i+1] + dw[i] x[i+2].
/// Elements that fall outside the matrix are not read, and the diagonals are never written. The
/// solution replaces the right-hand side. A singular system gives infinities, NaNs or huge values,
/// and no error; the other systems of its batch are unharmed.
///
/// Every call is asynchronous, can be captured, and gives the same bits each time. `temp_buffer` is
/// device memory of the size that the routine's query gives, and may be null if that size is 0.

#ifndef ROCSPARSE_PRECOND_BANDED_H
#define ROCSPARSE_PRECOND_BANDED_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The bytes of `temp_buffer` for rocsparse_sgtsv() and its other forms.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float* dl, const float* d,
    const float* du, const float* B, rocsparse_int ldb, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double* dl, const double* d,
    const double* du, const double* B, rocsparse_int ldb, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_float_complex* dl,
    const rocsparse_float_complex* d, const rocsparse_float_complex* du,
    const rocsparse_float_complex* B, rocsparse_int ldb, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_double_complex* dl,
    const rocsparse_double_complex* d, const rocsparse_double_complex* du,
    const rocsparse_double_complex* B, rocsparse_int ldb, size_t* buffer_size);
/// @}

/// Solves A X = B with partial pivoting, for any nonsingular tridiagonal A of `m` rows. B has `n`
/// columns, each `ldb` >= `m` elements after the one before.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv(rocsparse_handle handle, rocsparse_int m,
                                                  rocsparse_int n, const float* dl, const float* d,
                                                  const float* du, float* B, rocsparse_int ldb,
                                                  void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv(rocsparse_handle handle, rocsparse_int m,
                                                  rocsparse_int n, const double* dl,
                                                  const double* d, const double* du, double* B,
                                                  rocsparse_int ldb, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_float_complex* dl,
    const rocsparse_float_complex* d, const rocsparse_float_complex* du, rocsparse_float_complex* B,
    rocsparse_int ldb, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_double_complex* dl,
    const rocsparse_double_complex* d, const rocsparse_double_complex* du,
    rocsparse_double_complex* B, rocsparse_int ldb, void* temp_buffer);
/// @}

/// The bytes of `temp_buffer` for rocsparse_sgtsv_no_pivot() and its other forms.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_no_pivot_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float* dl, const float* d,
    const float* du, const float* B, rocsparse_int ldb, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_no_pivot_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double* dl, const double* d,
    const double* du, const double* B, rocsparse_int ldb, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_no_pivot_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_float_complex* dl,
    const rocsparse_float_complex* d, const rocsparse_float_complex* du,
    const rocsparse_float_complex* B, rocsparse_int ldb, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_no_pivot_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_double_complex* dl,
    const rocsparse_double_complex* d, const rocsparse_double_complex* du,
    const rocsparse_double_complex* B, rocsparse_int ldb, size_t* buffer_size);
/// @}

/// As rocsparse_sgtsv(), but faster and without pivoting. A should be diagonally dominant or
/// positive definite.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_no_pivot(rocsparse_handle handle, rocsparse_int m,
                                                           rocsparse_int n, const float* dl,
                                                           const float* d, const float* du,
                                                           float* B, rocsparse_int ldb,
                                                           void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_no_pivot(rocsparse_handle handle, rocsparse_int m,
                                                           rocsparse_int n, const double* dl,
                                                           const double* d, const double* du,
                                                           double* B, rocsparse_int ldb,
                                                           void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_no_pivot(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_float_complex* dl,
    const rocsparse_float_complex* d, const rocsparse_float_complex* du, rocsparse_float_complex* B,
    rocsparse_int ldb, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_no_pivot(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_double_complex* dl,
    const rocsparse_double_complex* d, const rocsparse_double_complex* du,
    rocsparse_double_complex* B, rocsparse_int ldb, void* temp_buffer);
/// @}

/// The bytes of `temp_buffer` for rocsparse_sgtsv_no_pivot_strided_batch() and its other forms.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_no_pivot_strided_batch_buffer_size(
    rocsparse_handle handle, rocsparse_int m, const float* dl, const float* d, const float* du,
    const float* x, rocsparse_int batch_count, rocsparse_int batch_stride, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_no_pivot_strided_batch_buffer_size(
    rocsparse_handle handle, rocsparse_int m, const double* dl, const double* d, const double* du,
    const double* x, rocsparse_int batch_count, rocsparse_int batch_stride, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_no_pivot_strided_batch_buffer_size(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_float_complex* dl,
    const rocsparse_float_complex* d, const rocsparse_float_complex* du,
    const rocsparse_float_complex* x, rocsparse_int batch_count, rocsparse_int batch_stride,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_no_pivot_strided_batch_buffer_size(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_double_complex* dl,
    const rocsparse_double_complex* d, const rocsparse_double_complex* du,
    const rocsparse_double_complex* x, rocsparse_int batch_count, rocsparse_int batch_stride,
    size_t* buffer_size);
/// @}

/// Solves `batch_count` tridiagonal systems without pivoting. In each array, row i of system j is
/// at j * `batch_stride` + i, with `batch_stride` >= `m`.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_no_pivot_strided_batch(
    rocsparse_handle handle, rocsparse_int m, const float* dl, const float* d, const float* du,
    float* x, rocsparse_int batch_count, rocsparse_int batch_stride, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_no_pivot_strided_batch(
    rocsparse_handle handle, rocsparse_int m, const double* dl, const double* d, const double* du,
    double* x, rocsparse_int batch_count, rocsparse_int batch_stride, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_no_pivot_strided_batch(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_float_complex* dl,
    const rocsparse_float_complex* d, const rocsparse_float_complex* du, rocsparse_float_complex* x,
    rocsparse_int batch_count, rocsparse_int batch_stride, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_no_pivot_strided_batch(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_double_complex* dl,
    const rocsparse_double_complex* d, const rocsparse_double_complex* du,
    rocsparse_double_complex* x, rocsparse_int batch_count, rocsparse_int batch_stride,
    void* temp_buffer);
/// @}

/// The bytes of `temp_buffer` for rocsparse_sgtsv_interleaved_batch() and its other forms.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m, const float* dl,
    const float* d, const float* du, const float* x, rocsparse_int batch_count,
    rocsparse_int batch_stride, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m, const double* dl,
    const double* d, const double* du, const double* x, rocsparse_int batch_count,
    rocsparse_int batch_stride, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m,
    const rocsparse_float_complex* dl, const rocsparse_float_complex* d,
    const rocsparse_float_complex* du, const rocsparse_float_complex* x, rocsparse_int batch_count,
    rocsparse_int batch_stride, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m,
    const rocsparse_double_complex* dl, const rocsparse_double_complex* d,
    const rocsparse_double_complex* du, const rocsparse_double_complex* x,
    rocsparse_int batch_count, rocsparse_int batch_stride, size_t* buffer_size);
/// @}

/// Solves `batch_count` tridiagonal systems. In each array, row i of system j is at
/// i * `batch_stride` + j, with `batch_stride` >= `batch_count`. The `thomas` algorithm does not
/// pivot, and is for diagonally dominant or positive definite systems. The others, `qr` too, all
/// eliminate with partial pivoting.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_interleaved_batch(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m, float* dl,
    float* d, float* du, float* x, rocsparse_int batch_count, rocsparse_int batch_stride,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_interleaved_batch(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m, double* dl,
    double* d, double* du, double* x, rocsparse_int batch_count, rocsparse_int batch_stride,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_interleaved_batch(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m,
    rocsparse_float_complex* dl, rocsparse_float_complex* d, rocsparse_float_complex* du,
    rocsparse_float_complex* x, rocsparse_int batch_count, rocsparse_int batch_stride,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_interleaved_batch(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m,
    rocsparse_double_complex* dl, rocsparse_double_complex* d, rocsparse_double_complex* du,
    rocsparse_double_complex* x, rocsparse_int batch_count, rocsparse_int batch_stride,
    void* temp_buffer);
/// @}

/// The bytes of `temp_buffer` for rocsparse_sgpsv_interleaved_batch() and its other forms.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgpsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m, const float* ds,
    const float* dl, const float* d, const float* du, const float* dw, const float* x,
    rocsparse_int batch_count, rocsparse_int batch_stride, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgpsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m, const double* ds,
    const double* dl, const double* d, const double* du, const double* dw, const double* x,
    rocsparse_int batch_count, rocsparse_int batch_stride, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgpsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m,
    const rocsparse_float_complex* ds, const rocsparse_float_complex* dl,
    const rocsparse_float_complex* d, const rocsparse_float_complex* du,
    const rocsparse_float_complex* dw, const rocsparse_float_complex* x, rocsparse_int batch_count,
    rocsparse_int batch_stride, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgpsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m,
    const rocsparse_double_complex* ds, const rocsparse_double_complex* dl,
    const rocsparse_double_complex* d, const rocsparse_double_complex* du,
    const rocsparse_double_complex* dw, const rocsparse_double_complex* x,
    rocsparse_int batch_count, rocsparse_int batch_stride, size_t* buffer_size);
/// @}

/// Solves `batch_count` pentadiagonal systems, stored as for rocsparse_sgtsv_interleaved_batch().
/// Both algorithms eliminate with partial pivoting.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgpsv_interleaved_batch(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m, float* ds,
    float* dl, float* d, float* du, float* dw, float* x, rocsparse_int batch_count,
    rocsparse_int batch_stride, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgpsv_interleaved_batch(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m, double* ds,
    double* dl, double* d, double* du, double* dw, double* x, rocsparse_int batch_count,
    rocsparse_int batch_stride, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgpsv_interleaved_batch(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m,
    rocsparse_float_complex* ds, rocsparse_float_complex* dl, rocsparse_float_complex* d,
    rocsparse_float_complex* du, rocsparse_float_complex* dw, rocsparse_float_complex* x,
    rocsparse_int batch_count, rocsparse_int batch_stride, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgpsv_interleaved_batch(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m,
    rocsparse_double_complex* ds, rocsparse_double_complex* dl, rocsparse_double_complex* d,
    rocsparse_double_complex* du, rocsparse_double_complex* dw, rocsparse_double_complex* x,
    rocsparse_int batch_count, rocsparse_int batch_stride, void* temp_buffer);
/// @}

#ifdef __cplusplus
}
#endif

#endif
