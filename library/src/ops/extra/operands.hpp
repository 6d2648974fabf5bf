#pragma once

#include "ops/format_views.hpp"
#include "ops/scalar.hpp"

// The operands of the operations whose result is sparse. BSR matrices count in blocks.
namespace anysparse {

/// The value type of a matrix of which only the pattern matters.
struct NoValue {};

template <class T>
inline constexpr bool has_values = !std::is_same_v<T, NoValue>;

template <class I, class J, class T>
Csr<I, J, NoValue> pattern_of(const Csr<I, J, T>& matrix) {
    return {matrix, matrix.cols, matrix.columns, nullptr};
}

/// The entries of one row.
template <class I>
struct Extent {
    I first, length;
};

/// A matrix with no entries need not have offsets.
template <class I>
DEVICE Extent<I> extent_of(const RowOffsets<I>& matrix, i64 row) {
    if (matrix.nnz == 0) return {0, 0};
    const I first = matrix.offsets[row];
    return {first - matrix.base, matrix.offsets[row + 1] - first};
}

/// A zero factor drops the value, NaN included.
template <class T>
DEVICE T scaled(T factor, T value) {
    return factor == T{} ? T{} : factor * value;
}

/// alpha * A * B + beta * D. A term is left out by giving A, or D, no entries.
template <class I, class J, class T>
struct ProductSum {
    i64 rows, cols;
    Csr<I, J, T> a{}, b{}, d{};
    Scalar<T> alpha = Scalar<T>::of({}), beta = Scalar<T>::of({});

    ProductSum<I, J, NoValue> pattern() const {
        return {rows, cols, pattern_of(a), pattern_of(b), pattern_of(d)};
    }

    /// The row of B that an entry of A multiplies.
    DEVICE Extent<I> b_row(I a_entry) const { return extent_of<I>(b, a.columns[a_entry] - a.base); }
};

/// A result whose offsets are known.
template <class I, class J, class T>
struct SparseResult {
    const I* offsets;
    int base;
    J* columns;
    T* values;                   // null if only the columns are wanted
    bool keeps_columns = false;  // they are there already, and are only read

    SparseResult<I, J, NoValue> pattern() const { return {offsets, base, columns, nullptr}; }
    SparseResult values_only() const { return {offsets, base, columns, values, true}; }

    DEVICE void store(i64 entry, J column, T value) const {
        if (!keeps_columns) columns[entry] = column + base;
        if constexpr (has_values<T>) values[entry] = value;
    }

    DEVICE Extent<I> extent(i64 row) const {
        return {offsets[row] - base, offsets[row + 1] - offsets[row]};
    }
};

}  // namespace anysparse
