#pragma once

#include "ops/index_array.hpp"

namespace anysparse {

/// The positions of a CSR or COO matrix, with index types that are run-time values.
struct AnyPattern {
    i64 rows, cols;
    IndicesIn offsets{};      // CSR
    IndicesIn row_indices{};  // COO
    IndicesIn columns{};
    i64 nnz = 0;

    DEVICE i64 row(i64 entry) const {
        return row_indices ? row_indices[entry] : row_of_entry(offsets, 0, rows, entry);
    }

    DEVICE bool contains(i64 row, i64 column) const {
        return u64(row) < u64(rows) && u64(column) < u64(cols);
    }
};

}  // namespace anysparse
