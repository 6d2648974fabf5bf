#include "ops/banded/banded.hpp"
#include "api/call.hpp"
#include "api/check.hpp"

namespace anysparse::api {
namespace {

template <class T>
using PivotingSolver = ops::PartitionedSolver<Pivoted<T, 1>>;
template <class T>
using PlainSolver = ops::PartitionedSolver<Unpivoted<T>>;

void check_at_least(check::Names names, rocsparse_int value, rocsparse_int least) {
    check::that(value >= least, rocsparse_status_invalid_size, names[0], " is less than ", names[1],
                ": ", value, " < ", least);
}

// Each of these checks the arguments of one layout. The buffer-size queries never write to x.

template <class T>
BandedSystems<T, 1> shared_matrix(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                  const T* dl, const T* d, const T* du, const T* B,
                                  rocsparse_int ldb) {
    check::handle(handle);
    check::sizes(NAMED(m, n, ldb));
    check_at_least(NAMED(ldb, m));
    check::arrays(min(m, n), NAMED(dl, d, du, B));
    return {m, n, {dl, d, du}, const_cast<T*>(B), 1, 0, ldb};
}

template <class T>
BandedSystems<T, 1> strided(rocsparse_handle handle, rocsparse_int m, const T* dl, const T* d,
                            const T* du, const T* x, rocsparse_int batch_count,
                            rocsparse_int batch_stride) {
    check::handle(handle);
    check::sizes(NAMED(m, batch_count, batch_stride));
    check_at_least(NAMED(batch_stride, m));
    check::arrays(min(m, batch_count), NAMED(dl, d, du, x));
    return {m, batch_count, {dl, d, du}, const_cast<T*>(x), 1, batch_stride, batch_stride};
}

template <class T>
BandedSystems<T, 1> interleaved(rocsparse_handle handle, const auto& alg, rocsparse_int m,
                                const T* dl, const T* d, const T* du, const T* x,
                                rocsparse_int batch_count, rocsparse_int batch_stride) {
    check::handle(handle);
    check::enumerators(NAMED(alg));
    check::sizes(NAMED(m, batch_count, batch_stride));
    check_at_least(NAMED(batch_stride, batch_count));
    check::arrays(min(m, batch_count), NAMED(dl, d, du, x));
    return {m, batch_count, {dl, d, du}, const_cast<T*>(x), batch_stride, 1, 1};
}

template <class T>
BandedSystems<T, 2> widened(const BandedSystems<T, 1>& inner, const T* ds, const T* dw) {
    const auto [size, count, band, x, row_stride, matrix_stride, x_stride] = inner;
    check::arrays(min(size, count), NAMED(ds, dw));
    return {size,          count,   {ds, band[0], band[1], band[2], dw}, x, row_stride,
            matrix_stride, x_stride};
}

template <class Solver>
std::size_t bytes_for(const typename Solver::Systems& systems) {
    return ops::scratch_bytes<Solver>(systems.size, systems.count, systems.row_stride > 1);
}

template <class Solver>
void query(const typename Solver::Systems& systems, size_t* buffer_size) {
    check::pointers(NAMED(buffer_size));
    *buffer_size = bytes_for<Solver>(systems);
}

template <class Solver>
void solve(rocsparse_handle handle, const typename Solver::Systems& systems, void* temp_buffer) {
    if (!temp_buffer) check::arrays(bytes_for<Solver>(systems), NAMED(temp_buffer));
    ops::Scratch scratch(temp_buffer);
    Solver(scratch, systems.size, systems.count, systems.row_stride > 1).run(*handle, systems);
}

template <class T>
void gtsv_buffer_size(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const T* dl,
                      const T* d, const T* du, const T* B, rocsparse_int ldb, size_t* buffer_size) {
    query<PivotingSolver<T>>(shared_matrix(handle, m, n, dl, d, du, B, ldb), buffer_size);
}

template <class T>
void gtsv(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const T* dl, const T* d,
          const T* du, T* B, rocsparse_int ldb, void* temp_buffer) {
    solve<PivotingSolver<T>>(handle, shared_matrix(handle, m, n, dl, d, du, B, ldb), temp_buffer);
}

template <class T>
void gtsv_no_pivot_buffer_size(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                               const T* dl, const T* d, const T* du, const T* B, rocsparse_int ldb,
                               size_t* buffer_size) {
    query<PlainSolver<T>>(shared_matrix(handle, m, n, dl, d, du, B, ldb), buffer_size);
}

template <class T>
void gtsv_no_pivot(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const T* dl,
                   const T* d, const T* du, T* B, rocsparse_int ldb, void* temp_buffer) {
    solve<PlainSolver<T>>(handle, shared_matrix(handle, m, n, dl, d, du, B, ldb), temp_buffer);
}

template <class T>
void gtsv_no_pivot_strided_batch_buffer_size(rocsparse_handle handle, rocsparse_int m, const T* dl,
                                             const T* d, const T* du, const T* x,
                                             rocsparse_int batch_count, rocsparse_int batch_stride,
                                             size_t* buffer_size) {
    query<PlainSolver<T>>(strided(handle, m, dl, d, du, x, batch_count, batch_stride), buffer_size);
}

template <class T>
void gtsv_no_pivot_strided_batch(rocsparse_handle handle, rocsparse_int m, const T* dl, const T* d,
                                 const T* du, T* x, rocsparse_int batch_count,
                                 rocsparse_int batch_stride, void* temp_buffer) {
    solve<PlainSolver<T>>(handle, strided(handle, m, dl, d, du, x, batch_count, batch_stride),
                          temp_buffer);
}

template <class T>
void gtsv_interleaved_batch_buffer_size(rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg,
                                        rocsparse_int m, const T* dl, const T* d, const T* du,
                                        const T* x, rocsparse_int batch_count,
                                        rocsparse_int batch_stride, size_t* buffer_size) {
    // Pivoting needs more, so one buffer serves every algorithm.
    query<PivotingSolver<T>>(interleaved(handle, alg, m, dl, d, du, x, batch_count, batch_stride),
                             buffer_size);
}

template <class T>
void gtsv_interleaved_batch(rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg,
                            rocsparse_int m, T* dl, T* d, T* du, T* x, rocsparse_int batch_count,
                            rocsparse_int batch_stride, void* temp_buffer) {
    const auto systems = interleaved(handle, alg, m, dl, d, du, x, batch_count, batch_stride);
    if (alg == rocsparse_gtsv_interleaved_alg_thomas)
        solve<PlainSolver<T>>(handle, systems, temp_buffer);
    else
        solve<PivotingSolver<T>>(handle, systems, temp_buffer);
}

template <class T>
void gpsv_interleaved_batch_buffer_size(rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg,
                                        rocsparse_int m, const T* ds, const T* dl, const T* d,
                                        const T* du, const T* dw, const T* x,
                                        rocsparse_int batch_count, rocsparse_int batch_stride,
                                        size_t* buffer_size) {
    const auto inner = interleaved(handle, alg, m, dl, d, du, x, batch_count, batch_stride);
    query<ops::PentadiagonalSolver<T>>(widened(inner, ds, dw), buffer_size);
}

template <class T>
void gpsv_interleaved_batch(rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg,
                            rocsparse_int m, T* ds, T* dl, T* d, T* du, T* dw, T* x,
                            rocsparse_int batch_count, rocsparse_int batch_stride,
                            void* temp_buffer) {
    const auto inner = interleaved(handle, alg, m, dl, d, du, x, batch_count, batch_stride);
    solve<ops::PentadiagonalSolver<T>>(handle, widened(inner, ds, dw), temp_buffer);
}

}  // namespace
}  // namespace anysparse::api

#include "exports/precond/banded.inc"
