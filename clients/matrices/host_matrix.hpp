#pragma once

#include <cstdint>
#include <vector>

namespace anysparse::clients {

/// A zero-based CSR matrix in host memory. The columns of each row strictly ascend.
struct HostMatrix {
    std::int64_t rows = 0;
    std::int64_t cols = 0;
    std::vector<std::int64_t> offsets{0};  ///< Where each row starts, then the number of entries.
    std::vector<std::int64_t> columns{};
    std::vector<double> real{};  ///< Empty for a pattern.
    std::vector<double> imag{};  ///< Empty unless the matrix is complex.

    /// The number of stored entries.
    std::int64_t nnz() const { return static_cast<std::int64_t>(columns.size()); }
};

}  // namespace anysparse::clients
