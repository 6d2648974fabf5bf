#pragma once

#include "ops/level2/bsr_schedule.hpp"
#include "ops/level2/bsrmv_kernels.hpp"
#include "ops/level2/bsrxmv_kernels.hpp"
#include "ops/level2/scatter_entries.hpp"
#include "ops/primitives/offsets.hpp"

namespace anysparse::ops {

/// Calls body(matrix, vectors) in packs of N, if the blocks and the alignments allow it.
template <int N, class E>
bool in_packs(const Bsr<i32, i32, E>& a, const Vectors<E, E>& v, auto body) {
    using P = Pack<E, N>;
    BlockShape shape = a.block;
    i64& line = shape.row_major ? shape.cols : shape.rows;
    const E* const packed_vector = shape.row_major ? v.x : v.y;
    if (line % N != 0 || !is_wide_aligned<N>(a.values) || !is_wide_aligned<N>(packed_vector))
        return false;
    line /= N;
    const Bsr<i32, i32, P> packed{{a, a.cols, a.columns, reinterpret_cast<const P*>(a.values)},
                                  shape};
    if (shape.row_major)
        body(packed, Vectors<P, E>{v.alpha, reinterpret_cast<const P*>(v.x), v.beta, v.y});
    else
        body(packed, Vectors<E, P>{v.alpha, v.x, v.beta, reinterpret_cast<P*>(v.y)});
    return true;
}

/// Calls body(matrix, vectors) with the widest elements that there are kernels for.
template <class I, class J, class A, class X, class T>
void in_widest_elements(const Context& ctx, const Bsr<I, J, A>& a, const Vectors<X, T>& v,
                        auto body) {
    const bool is_gpu = ctx.device.info().is_gpu;
    if constexpr (std::is_same_v<I, i32> && std::is_same_v<A, T> && !is_complex<T>) {
        if constexpr (sizeof(T) == 4)
            if (is_gpu && in_packs<4>(a, v, body)) return;
        if (is_gpu && in_packs<2>(a, v, body)) return;
    }
    body(a, v);
}

/// Only for the uniform precisions, packed or not.
template <class A, class X, class T>
inline constexpr bool has_staged_kernel =
    std::is_same_v<A, X> ? std::is_same_v<typename Unpacked<A>::type, T> : std::is_same_v<A, T>;

template <class I, class J, class A, class X, class T>
BsrSchedule bsr_schedule(const Context& ctx, const Bsr<I, J, A>& a,
                         const Vectors<X, T>& /*types*/) {
    using Staged = BsrmvStaged<I, J, A, X, T>;
    const BlockedWork work{a.rows, a.nnz, a.block, sizeof(A)};
    if (has_staged_kernel<A, X, T> && ctx.device.info().is_gpu && suits_staging(work))
        return staged_schedule(ctx, work, Staged::threads / a.block.size() * Staged::depth);
    return direct_schedule(ctx, work, 10);
}

template <class I>
RowTiles<I> tiles_of(const BsrSchedule& schedule, RowOffsets<I> matrix) {
    return tiles_of_span(matrix, schedule.span, schedule.slack);
}

/// For products with aligned vectors of X and T; others do without the plan.
template <class X, class T, class I, class J, class A>
void analyse_bsrmv(Context& ctx, const Bsr<I, J, A>& matrix, RowTilePlan& plan) {
    if (matrix.rows == 0 || matrix.nnz == 0) return;
    const Vectors<X, T> aligned{Scalar<T>::of({}), nullptr, Scalar<T>::of({}), nullptr};
    in_widest_elements(ctx, matrix, aligned, [&](const auto& a, const auto& v) {
        plan.analyse(ctx, tiles_of<I>(bsr_schedule(ctx, a, v), a));
    });
}

template <class I, class J, class A, class X, class T>
void multiply_tiles(Context& ctx, const Bsr<I, J, A>& a, const RowTilePlan* plan,
                    const Vectors<X, T>& vectors) {
    const BlockShape shape = a.block;
    const BsrSchedule schedule = bsr_schedule(ctx, a, vectors);
    const Tiling<I> tiling(ctx, tiles_of<I>(schedule, a), plan);
    const Workspace workspace = tiling.template workspace<T>(ctx, 2 * shape.rows, shape.rows);
    const BsrTiles<I, J, A, X, T> tiles{tiling.tiles,
                                        {a.columns, a.values, a.base, shape, schedule.band_height},
                                        vectors,
                                        {workspace.slots<T>(), workspace.counters()}};
    const Tiles work{tiling.tiles.count * tiles.matrix.bands()};
    if constexpr (has_staged_kernel<A, X, T>) {
        using Staged = BsrmvStaged<I, J, A, X, T>;
        if (schedule.staged)
            return ctx.launch(
                work, Staged{tiles, int(Staged::threads / shape.size()), Divisor(shape.size()),
                             Divisor(shape.row_major ? shape.cols : shape.rows), shape.row_major});
    }
    ctx.launch(work, Bsrmv<I, J, A, X, T>{tiles, schedule.width});
}

/// y = alpha * use(A) * x + beta * y. `plan` may be null or empty.
template <class I, class J, class A, class X, class T>
void bsrmv(Context& ctx, MatrixUse use, const Bsr<I, J, A>& a, const RowTilePlan* plan,
           const Vectors<X, T>& vectors) {
    if (use.transposed) {
        const Temporary<J> rows = ctx.temporary<J>(a.nnz);
        rows_from_offsets<I, J>(ctx, a, {rows.get(), a.base});
        const Coo<J, A> blocks{a.rows, a.cols, a.nnz, rows.get(), a.columns, a.values, a.base};
        scatter_entries(ctx, use, blocks, vectors, a.block);
    } else if (a.nnz == 0 || a.rows == 0 || a.cols == 0 || vectors.alpha.known(0)) {
        scale(ctx, vectors.beta, a.rows * a.block.rows, vectors.y);
    } else {
        in_widest_elements(ctx, a, vectors, [&](const auto& matrix, const auto& v) {
            multiply_tiles(ctx, matrix, plan, v);
        });
    }
}

/// y = alpha * A * x + beta * y in the block rows of `mask`. A's offsets give only their starts.
template <class T>
void bsrxmv(Context& ctx, const Bsr<i32, i32, T>& a, RowMask mask, const Vectors<T, T>& vectors) {
    if (a.rows == 0) return;
    const BsrSchedule schedule =
        direct_schedule(ctx, {a.rows, max<i64>(a.nnz, 1), a.block, sizeof(T)}, 20);
    const Bsrxmv<T> kernel{.mask = mask,
                           .starts = a.offsets,
                           .matrix = {a.columns, a.values, a.base, a.block, schedule.band_height},
                           .vectors = vectors,
                           .width = min(schedule.width, 32),
                           .longest_run = int(largest_run / a.block.size())};
    ctx.launch(Tiles{kernel.tiles()}, kernel);
}

}  // namespace anysparse::ops
