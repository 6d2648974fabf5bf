#pragma once

#include "ops/conversion/to_dense_kernels.hpp"
#include "runtime/context.hpp"

namespace anysparse::ops {

namespace detail {

/// The windows of all the blocks that run at once should fit in the cache.
inline constexpr i64 window_bytes = 32 << 10;

template <class T>
void fill_windows(Context& ctx, const AnyPattern& pattern, const T* values, DenseMatrix<T> out,
                  int height, int width) {
    const i64 down = ceil_div(out.rows, height), windows = down * ceil_div(out.cols, width);
    ctx.launch(Tiles{windows}, FillWindows<T>{pattern, values, out, height, width, down, windows});
}

template <class T>
void clear(Context& ctx, DenseMatrix<T> out, i64 area) {
    if (!out.row_major()) out = out.transposed();
    const i64 width = min(out.cols, area);
    fill_windows<T>(ctx, {}, nullptr, out, area / width, width);
}

}  // namespace detail

/// out = the matrix, whose entries may be in any order; repeated ones add up. The `nnz` of a CSR
/// pattern is not read.
template <class T>
void to_dense(Context& ctx, const AnyPattern& pattern, const T* values, DenseMatrix<T> out) {
    if (out.rows == 0 || out.cols == 0) return;
    const i64 elements = out.rows * out.cols, processors = ctx.device.info().processors;
    const i64 most_area = detail::window_bytes / sizeof(T);
    const i64 area = clamp<i64>(elements / (4 * processors), 1024, most_area);
    if (pattern.offsets) {
        // Each window of a strip reads all the strip's column indices, so there are few of them.
        constexpr i64 most_across = 8, least_run_bytes = 64;
        const i64 strip = min<i64>(out.row_major() ? 1 : least_run_bytes / sizeof(T), out.rows);
        const i64 across = clamp<i64>(strip * out.cols / area, 1, most_across);
        const i64 width = ceil_div(out.cols, across);
        const i64 height = strip * max<i64>(area / (width * strip), 1);
        if (height * width <= 8 * most_area)
            return detail::fill_windows(ctx, pattern, values, out, height, width);
    }
    detail::clear(ctx, out, area);
    ctx.launch(Items{pattern.offsets ? min(elements, 2048 * processors) : pattern.nnz},
               AddEntries<T>{pattern, values, out});
}

}  // namespace anysparse::ops
