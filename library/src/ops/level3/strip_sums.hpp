#pragma once

#include "device/wide.hpp"

namespace anysparse {

/// One lane's sums in a product with a dense matrix: `Height` rows of 16 bytes.
template <class T, int Height>
struct StripSums {
    T at[Height][widest<T>];

    /// Adds term(i, j) to each sum.
    DEVICE void add(auto term) {
        UNROLL
        for (int i = 0; i < Height; ++i) {
            UNROLL
            for (int j = 0; j < widest<T>; ++j)
                at[i][j] += term(i, j);
        }
    }

    /// Adds a column of A times a row of B.
    template <class X>
    DEVICE void add(const T (&values)[Height], const Wide<X, widest<T>>& operands) {
        add([&](int i, int j) { return product<T>(values[i], operands.at[j]); });
    }

    /// The total of the lanes of a group that are a multiple of 2^log_lanes apart.
    DEVICE StripSums gathered(auto group, int log_lanes) const {
        StripSums sums = *this;
        for (int distance = 1 << log_lanes; distance < group.width(); distance *= 2) {
            UNROLL
            for (auto& row : sums.at) {
                const auto other = group.shuffle(bits_as<Wide<T>>(row), group.lane() ^ distance);
                UNROLL
                for (int j = 0; j < widest<T>; ++j)
                    row[j] += other.at[j];
            }
        }
        return sums;
    }
};

}  // namespace anysparse
