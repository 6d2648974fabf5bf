#pragma once

#include <bit>

#include "ops/conversion/to_dense_kernels.hpp"
#include "runtime/context.hpp"

namespace anysparse::ops {

namespace detail {

/// Windows span whole rows if they can, which needs no search and leaves no strays. A small matrix
/// gets small windows, to fill the device.
template <class T>
DenseWindows<T> dense_windows(const Context& ctx, DenseMatrix<T> out) {
    constexpr i64 most_area = FillWindows<T>::most_area;
    constexpr i64 sector = max<i64>(32 / sizeof(T), 8), cache_line = max<i64>(128 / sizeof(T), 8);
    const i64 area = min(out.rows * out.cols / (4 * ctx.device.info().processors), most_area);
    const i64 least_height = out.row_major() ? 1 : sector;
    i64 height = out.row_major() ? 1 : cache_line, width = out.cols;
    if (least_height * out.cols <= most_area) {
        height = std::bit_floor<u64>(
            clamp<i64>(area / out.cols, least_height, DenseWindows<T>::most_rows));
    } else {
        const i64 parts = ceil_div(out.cols, most_area / height);
        width = ceil_div(out.cols, parts * cache_line) * cache_line;
    }
    const i64 across = ceil_div(out.cols, width);
    return {.pattern = {},
            .values = nullptr,
            .out = out,
            .height = static_cast<int>(height),
            .width = static_cast<int>(width),
            .across = across,
            .count = across * ceil_div(out.rows, height),
            .has_strays = nullptr};
}

template <class T>
void fill_windows(Context& ctx, const DenseWindows<T>& windows) {
    // An odd pitch keeps the entries of a row in different banks.
    const bool by_rows = windows.out.row_major();
    const int line = by_rows ? windows.width : windows.height;
    ctx.launch(Tiles{windows.count}, FillWindows<T>{windows, line, line + !by_rows, Divisor(line)});
}

}  // namespace detail

/// out = the matrix, whose entries may be in any order; repeated ones add up. The `nnz` of a CSR
/// pattern is not read.
template <class T>
void to_dense(Context& ctx, const AnyPattern& pattern, const T* values, DenseMatrix<T> out) {
    if (out.rows == 0 || out.cols == 0) return;
    DenseWindows<T> windows = detail::dense_windows(ctx, out);
    if (!pattern.offsets) {
        detail::fill_windows(ctx, windows);
        return ctx.launch(Items{pattern.nnz}, AddEntries<T>{pattern, values, out});
    }
    windows.pattern = pattern;
    windows.values = values;
    if (windows.across == 1) return detail::fill_windows(ctx, windows);

    const Workspace workspace = ctx.workspace<u8>(0, windows.count);
    windows.has_strays = workspace.slots<u8>();
    detail::fill_windows(ctx, windows);
    const AddStrays<T> add{windows, ceil_div(windows.count, 4 * ctx.device.info().processors)};
    ctx.launch(Tiles{add.tiles()}, add);
}

}  // namespace anysparse::ops
