#pragma once

#include <algorithm>

#include "matrices/host_matrix.hpp"

namespace anysparse::clients {

/// The most entries that a row has.
inline std::int64_t longest_row(const HostMatrix& pattern) {
    std::int64_t longest = 0;
    for (std::int64_t row = 0; row < pattern.rows; ++row)
        longest = std::max(longest, pattern.offsets[row + 1] - pattern.offsets[row]);
    return longest;
}

}  // namespace anysparse::clients
