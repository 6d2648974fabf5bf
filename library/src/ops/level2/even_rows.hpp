#pragma once

#include <bit>

#include "ops/level2/even_rows_kernels.hpp"
#include "ops/level2/scatter_entries.hpp"

namespace anysparse::ops {

/// How many threads share the terms of one row: see EvenRows.
struct RowSharing {
    int lanes = 1, parts = 1;
};

inline RowSharing row_sharing(const DeviceInfo& device, i64 rows, i64 length, bool rows_adjacent) {
    if (!device.is_gpu) return {};
    constexpr int most_lanes = 32, most_parts = 64, fewest_terms = 7, most_terms = 32;
    constexpr int resident_threads = 1280;  // more would take a second, mostly empty round
    const i64 fill_device = i64{device.processors} * resident_threads / rows;
    const i64 wanted = rows_adjacent ? fill_device : max<i64>(fill_device, most_lanes);
    const int sharers = std::bit_floor<u64>(
        clamp<i64>(min<i64>(wanted, std::bit_ceil<u64>(ceil_div(length, fewest_terms))), 1,
                   most_lanes * most_parts));
    // A meeting of blocks costs as much as a good many terms.
    if (length <= most_lanes * most_terms) return {min(sharers, most_lanes), 1};
    // Where rows are adjacent, a wave reads whole cache lines if it takes a row for each lane.
    const int lanes = min(sharers, rows_adjacent && sharers <= 8 * most_parts ? 8 : most_lanes);
    return {lanes, sharers / lanes};
}

template <class Terms, class T>
void sum_even_rows(Context& ctx, const Terms& terms, i64 rows, int length, bool rows_adjacent,
                   Scalar<T> alpha, Scalar<T> beta, T* y) {
    if (rows == 0 || length == 0 || alpha.known(0)) return scale(ctx, beta, rows, y);
    const auto [lanes, parts] = row_sharing(ctx.device.info(), rows, length, rows_adjacent);
    const Workspace workspace = parts > 1 ? ctx.workspace<T>(rows, rows * parts) : Workspace{};
    const EvenRows<Terms> kernel{.terms = terms,
                                 .rows = rows,
                                 .length = length,
                                 .lanes = lanes,
                                 .parts = parts,
                                 .rows_adjacent = rows_adjacent,
                                 .alpha = alpha,
                                 .beta = beta,
                                 .y = y,
                                 .partials = {workspace.slots<T>(), workspace.counters()}};
    ctx.launch(Tiles{kernel.tiles()}, kernel);
}

/// y = alpha * use(A) * x + beta * y. The width must fit in 32 bits.
template <class I, class A, class X, class T>
void ellmv(Context& ctx, MatrixUse use, const Ell<I, A>& a, const Vectors<X, T>& v) {
    if (use.transposed)
        scatter_entries(
            ctx, use,
            Coo<I, A>{a.rows, a.cols, a.rows * a.width, nullptr, a.columns, a.values, a.base}, v);
    else
        sum_even_rows(ctx, EllTerms<I, A, X, T>{a, v.x}, a.rows, a.cols == 0 ? 0 : a.width, true,
                      v.alpha, v.beta, v.y);
}

/// y = alpha * A * x + beta * y, where A is dense and may be conjugated.
template <class T>
void gemvi(Context& ctx, Scalar<T> alpha, DenseMatrix<const T> a, bool conjugate,
           SparseVector<i32, const T> x, Scalar<T> beta, T* y) {
    sum_even_rows(ctx, GemviTerms<T>{a, x, conjugate}, a.rows, x.nnz, a.row_stride == 1, alpha,
                  beta, y);
}

}  // namespace anysparse::ops
