#pragma once

#include "device/numeric.hpp"

namespace anysparse {

/// One row of a band that reaches `Reach` columns to each side of the diagonal.
template <class T, int Reach>
struct BandRow {
    static constexpr int diagonals = 2 * Reach + 1;

    T at[diagonals + 1];  // from left to right, then the right-hand side

    DEVICE static BandRow identity() {
        BandRow row{};
        row.at[Reach] = T(1);
        return row;
    }
};

/// `count` banded systems of `size` rows, whose solutions replace their right-hand sides.
template <class T, int Reach>
struct BandedSystems {
    using Row = BandRow<T, Reach>;

    int size, count;
    const T* diagonals[Row::diagonals];  // from the lowest to the highest
    T* x;
    int row_stride;
    int matrix_stride, x_stride;  // from one system to the next

    DEVICE bool holds(u32 system, u32 row) const { return system < u32(count) && row < u32(size); }

    DEVICE T& unknown(u32 system, u32 row) const {
        return x[u64{system} * u32(x_stride) + u64{row} * u32(row_stride)];
    }

    /// Rows past the end are those of the identity. Nothing outside the matrix is read.
    DEVICE Row row(u32 system, u32 index) const {
        const bool present = holds(system, index);
        const u64 place = u64{system} * u32(matrix_stride) + u64{index} * u32(row_stride);
        Row result = Row::identity();
        UNROLL
        for (int k = 0; k < Row::diagonals; ++k)
            if (present && index + k - Reach < u32(size)) result.at[k] = diagonals[k][place];
        if (present) result.at[Row::diagonals] = unknown(system, index);
        return result;
    }
};

}  // namespace anysparse
