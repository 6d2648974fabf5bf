#include "dominant_values.hpp"

#include <algorithm>

#include "common/random.hpp"

namespace anysparse::bench {

using namespace clients;

DeviceArray dominant_values(const Handle& handle, const HostMatrix& pattern,
                            rocsparse_datatype type, i64 block_dim) {
    const i64 block = block_dim * block_dim;
    std::vector<float> weight(pattern.nnz());
    std::vector<int> in_column(pattern.cols);
    for (const i64 column : pattern.columns)
        ++in_column[column];
    for (i64 row = 0; row < pattern.rows; ++row) {
        const auto first = pattern.columns.begin() + pattern.offsets[row];
        const auto last = pattern.columns.begin() + pattern.offsets[row + 1];
        weight[std::lower_bound(first, last, row) - pattern.columns.begin()] =
            2 * block_dim * (last - first + in_column[row]);
    }
    const ValueAt random = random_values(type, 0);
    return {handle, type, pattern.nnz() * block, [&](i64 k) {
                const bool on_diagonal = weight[k / block] > 0 && k % block % (block_dim + 1) == 0;
                return on_diagonal ? Number(weight[k / block]) : random(k);
            }};
}

}  // namespace anysparse::bench
