#pragma once

#include "device/block.hpp"
#include "ops/variants.hpp"
#include "ops/views.hpp"

namespace anysparse {

/// Counts the entries of each row past its first `width`.
struct CountOverflow {
    static constexpr int threads = 256;

    RowOffsets<i32> matrix;
    i32 width;
    i32* counts;

    DEVICE void operator()(auto block) const {
        for (auto row : block.items(matrix.rows))
            counts[row] = max(matrix.offsets[row + 1] - matrix.offsets[row] - width, 0);
    }
};

/// Copies the entries of each row past its first `width` to a COO part.
template <class T>
struct CopyOverflow {
    static constexpr int threads = 256;

    Csr<i32, i32, T> matrix;
    i32 width;
    RowOffsets<i32> overflow;  // of the COO part
    const i32* coo_rows;
    i32* coo_columns;
    T* coo_values;

    DEVICE void operator()(auto block) const {
        for (auto k : block.items(overflow.nnz)) {
            const i32 row = coo_rows[k] - matrix.base;
            const i32 from = matrix.start(row) + width + (k - overflow.start(row));
            coo_columns[k] = matrix.columns[from];
            coo_values[k] = matrix.values[from];
        }
    }
};

using Csr2hybKernels = Concat<List<CountOverflow>, Each<CopyOverflow, Values>>;

}  // namespace anysparse
