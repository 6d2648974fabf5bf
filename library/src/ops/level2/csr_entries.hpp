#pragma once

#include "device/platform.hpp"

// The ways in which the CSR product can get a column and a value from what is stored for an entry.
namespace anysparse {

/// The caller's column indices.
template <class J>
struct WholeColumns {
    using Stored = J;
    const J* stored;
    int base;

    /// What the columns of one tile are counted from.
    struct Window {
        i64 first;
        J any;  // stands for a column that exists

        DEVICE J operator()(J column) const { return column; }
    };
    DEVICE Window window(i64) const { return {-base, base}; }
};

/// The low 16 bits of each column, which with the lowest column of a tile give the rest.
struct NarrowColumns {
    using Stored = u16;
    const u16* stored;
    const i64* lowest;  // for each tile, from its origin on

    struct Window {
        i64 first;
        u16 any;

        DEVICE u16 operator()(u16 low_bits) const { return low_bits - any; }
    };
    DEVICE Window window(i64 tile) const { return {lowest[tile], u16(lowest[tile])}; }
};

/// The caller's values, in their order.
template <class A>
struct OwnValues {
    const A* stored;

    DEVICE A operator()(A value) const { return value; }
};

/// The caller's values, in the order of a transposed pattern.
template <class I, class A>
struct PermutedValues {
    const I* stored;
    const A* values;

    DEVICE A operator()(I position) const { return values[position]; }
};

}  // namespace anysparse
