#include "routines/conversion/entries.hpp"

#include <algorithm>
#include <numeric>

namespace anysparse::clients {

Indices entry_rows(const HostMatrix& pattern) {
    Indices rows;
    for (i64 row = 0; row < pattern.rows; ++row)
        rows.resize(pattern.offsets[row + 1], row);
    return rows;
}

Indices identity_order(i64 size) {
    Indices order(size);
    std::iota(order.begin(), order.end(), 0);
    return order;
}

Indices sorted_order(const Indices& major, const Indices& minor) {
    Indices order = identity_order(std::ssize(major));
    std::ranges::stable_sort(order, [&](i64 x, i64 y) {
        return major[x] != major[y] ? major[x] < major[y] : !minor.empty() && minor[x] < minor[y];
    });
    return order;
}

Indices permuted(const Indices& indices, const Indices& order) {
    Indices result(order.size());
    std::ranges::transform(order, result.begin(), [&](i64 k) { return indices[k]; });
    return result;
}

Indices offsets_of(const Indices& rows, i64 row_count) {
    Indices offsets(row_count + 1);
    for (const i64 row : rows)
        ++offsets[row + 1];
    std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
    return offsets;
}

Indices lengths_of(const Indices& offsets) {
    Indices lengths(offsets.size() - 1);
    for (std::size_t row = 0; row < lengths.size(); ++row)
        lengths[row] = offsets[row + 1] - offsets[row];
    return lengths;
}

}  // namespace anysparse::clients
