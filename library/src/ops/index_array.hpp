#pragma once

#include "device/loads.hpp"
#include "device/search.hpp"

namespace anysparse {

/// An array of indices whose width is a run-time value, so that one kernel serves every index type.
/// It takes and gives zero-based indices. Void is const where they are only read.
template <class Void>
struct AnyIndices {
    Void* data = nullptr;
    bool wide = false;
    int base = 0;
    int stride = 1;  // 2 in COO-AoS

    template <class I>
    static AnyIndices of(I* indices, int base = 0) {
        return {indices, sizeof(I) == 8, base};
    }

    constexpr explicit operator bool() const { return data != nullptr; }

    /// Wraps round, since arrays that are being checked may hold anything.
    DEVICE i64 operator[](i64 k) const {
        const i64 stored = wide ? static_cast<const i64*>(data)[k * stride]
                                : static_cast<const i32*>(data)[k * stride];
        return u64(stored) - base;
    }

    DEVICE void set(i64 k, i64 index) const {
        if (wide)
            static_cast<i64*>(data)[k * stride] = index + base;
        else
            static_cast<i32*>(data)[k * stride] = index + base;
    }
};

using IndicesIn = AnyIndices<const void>;
using IndicesOut = AnyIndices<void>;

/// The row of an entry, which is known to be in [first, last). Whatever the offsets hold, only
/// those inside that range are read.
DEVICE i64 row_of_entry(IndicesIn offsets, i64 first, i64 last, i64 entry) {
    return partition_point(first + 1, last, [&](i64 row) { return offsets[row] <= entry; }) - 1;
}

/// As above, for one entry that the lanes of `group` look for together.
DEVICE i64 row_of_entry(auto group, IndicesIn offsets, i64 rows, i64 entry) {
    return partition_point<i64>(group, 1, rows, [&](i64 row) { return offsets[row] <= entry; }) - 1;
}

/// The rows that a run of entries lies in. Every lane of `wave` must make it.
class RowsOfRun {
public:
    DEVICE RowsOfRun(auto wave, IndicesIn offsets, i64 rows, i64 first_entry, i64 last_entry)
        : offsets_(offsets), first_(row_of_entry(wave, offsets, rows, first_entry)),
          last_(row_of_entry(wave, offsets, rows, last_entry - 1) + 1) {}

    DEVICE i64 row_of(i64 entry) const { return row_of_entry(offsets_, first_, last_, entry); }

private:
    IndicesIn offsets_;
    i64 first_, last_;
};

}  // namespace anysparse
