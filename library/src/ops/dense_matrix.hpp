#pragma once

#include "device/wide.hpp"
#include "ops/views.hpp"

namespace anysparse {

/// A dense matrix in either order: one of the strides is 1. Transposing it only swaps fields.
/// T is const where the values are only read.
template <class T>
struct DenseMatrix {
    i64 rows, cols;
    T* values;
    i64 row_stride, column_stride;  // in elements, from one row or column to the next

    constexpr T& operator()(i64 row, i64 column) const {
        return values[row * row_stride + column * column_stride];
    }

    /// Whether the elements of a row are adjacent.
    constexpr bool row_major() const { return column_stride == 1 || cols == 1; }

    constexpr DenseMatrix transposed() const {
        return {cols, rows, values, column_stride, row_stride};
    }

    /// `count` columns, starting at `first`.
    constexpr DenseMatrix columns(i64 first, i64 count) const {
        return {rows, count, values + first * column_stride, row_stride, column_stride};
    }

    constexpr DenseMatrix<const T> read_only() const {
        return {rows, cols, values, row_stride, column_stride};
    }

    /// Whether every row is a whole number of aligned Wide<T, N>.
    template <int N>
    bool has_wide_rows() const {
        return row_major() && cols % N == 0 && row_stride % N == 0 &&
               (N == 1 || is_wide_aligned<N>(values));
    }
};

template <class T>
auto raw(DenseMatrix<T> a) {
    using Element = std::remove_pointer_t<decltype(raw(a.values))>;
    return DenseMatrix<Element>{a.rows, a.cols, raw(a.values), a.row_stride, a.column_stride};
}

}  // namespace anysparse
