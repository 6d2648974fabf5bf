#pragma once

#include "ops/views.hpp"

// Views of the sparse formats other than CSR. Their accessors take and give zero-based indices.
namespace anysparse {

/// A list of entries. COO-AoS is the same with the two index arrays interleaved.
template <class I, class T>
struct Coo {
    i64 rows, cols, nnz;
    const I* row_indices;
    const I* columns;
    const T* values;
    int base;
    int stride = 1;  // from one entry's index to the next: 2 for COO-AoS

    DEVICE I row(i64 k) const { return row_indices[k * stride] - base; }
    DEVICE I column(i64 k) const { return columns[k * stride] - base; }
};

/// `width` slots for each row, stored slot by slot. A column out of range marks padding.
template <class I, class T>
struct Ell {
    i64 rows, cols, width;
    const I* columns;
    const T* values;
    int base;

    DEVICE i64 position(i64 row, i64 slot) const { return slot * rows + row; }
    DEVICE bool is_padding(I column) const { return column < 0 || column >= cols; }
};

/// The dense blocks of a blocked format.
struct BlockShape {
    i64 rows, cols;
    bool row_major;

    constexpr i64 size() const { return rows * cols; }
    /// From one row of a block to the next, and from one column to the next.
    constexpr i64 row_stride() const { return row_major ? cols : 1; }
    constexpr i64 col_stride() const { return row_major ? 1 : rows; }
};

/// A BSR or GEBSR matrix: the CSR members count blocks, and each has `block.size()` values.
template <class I, class J, class T>
struct Bsr : Csr<I, J, T> {
    BlockShape block;
};

}  // namespace anysparse
