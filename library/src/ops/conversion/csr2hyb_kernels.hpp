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

/// Copies the first entries of each row to the slots of an ELL part, and the rest to a COO part.
/// An item is a slot or a COO entry, so long rows cost no more than their entries.
template <class T>
struct FillHyb {
    static constexpr int threads = 256;

    Csr<i32, i32, T> matrix;
    i32 width, slots;
    i32* ell_columns;
    T* ell_values;
    RowOffsets<i32> overflow;  // of the COO part
    const i32* coo_rows;
    i32* coo_columns;
    T* coo_values;

    DEVICE void operator()(auto block) const {
        for (auto item : block.items(slots + overflow.nnz)) {
            if (item < slots) {
                const i32 slot = i32(item) / i32(matrix.rows), row = item - slot * matrix.rows;
                const i64 from = i64{matrix.start(row)} + slot;
                const bool present = from < matrix.start(row + 1);
                ell_columns[item] = present ? matrix.columns[from] : -1;
                ell_values[item] = present ? matrix.values[from] : T{};
            } else {
                const i32 k = item - slots, row = coo_rows[k] - matrix.base;
                const i32 from = matrix.start(row) + width + (k - overflow.start(row));
                coo_columns[k] = matrix.columns[from];
                coo_values[k] = matrix.values[from];
            }
        }
    }
};

using Csr2hybKernels = Concat<List<CountOverflow>, Each<FillHyb, Values>>;

}  // namespace anysparse
