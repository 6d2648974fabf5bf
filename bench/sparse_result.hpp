#pragma once

#include "harness.hpp"

namespace anysparse::bench {

/// The arrays of a CSR result with 32-bit indices, which both libraries write.
struct SparseResult {
    /// `count(offsets)` gives the number of entries.
    SparseResult(const Handle& handle, rocsparse_datatype type, i64 rows,
                 const std::function<i64(const DeviceArray&)>& count)
        : offsets(handle, i32_r, rows + 1), nnz(count(offsets)), columns(handle, i32_r, nnz),
          values(handle, type, nnz) {}

    DeviceArray offsets;
    i64 nnz;
    DeviceArray columns, values;

    std::size_t bytes() const { return offsets.bytes() + columns.bytes() + values.bytes(); }

    /// Stops a library whose count differs from writing past the arrays.
    void require_count(i64 found) const {
        if (found != nnz)
            throw std::runtime_error("the libraries count " + std::to_string(nnz) + " and " +
                                     std::to_string(found) + " entries");
    }
};

}  // namespace anysparse::bench
