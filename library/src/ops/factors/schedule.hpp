#pragma once

#include "device/search.hpp"

// How a GPU factorises any matrix, entry by entry. The rows are ranked by level, and their entries
// numbered in that order: those are the slots, and each depends only on lower ones. An entry gets
// one thread, or in a long row several, and a block takes one tile of threads. With BSR, rows,
// entries and slots count blocks, and each of their elements gets such threads.
namespace anysparse {

inline constexpr int factor_threads = 256;
/// Threads between two of FactorSchedule::run_ranks.
inline constexpr int factor_run = 64;

struct alignas(16) RankedRow {
    i32 row;
    i32 first;  // the position of its first entry
    i32 lower;  // how many are left of the diagonal
    i32 slot;   // of its first entry

    /// The log of the lanes that share an entry. They fit in any wave.
    constexpr int log_width() const { return min(bit_width(max(lower - 1, 0) >> 6), 5); }
};

/// The right factor's entries in one column, above the diagonal: U's column, or L's row.
struct alignas(16) RightColumn {
    i32 first, last;  // in FactorSchedule::right_rows
    i32 pivot_slot;   // where the diagonal is, or would be
    i32 has_pivot;
};

/// What one thread works on.
struct FactorTask {
    RankedRow row;
    i64 element;  // counted from the row's first
    int part;     // among the lanes that share it
    bool is_padding;
};

/// The analysis of a factorisation: structure only.
struct FactorSchedule {
    i64 tiles;
    RankedRow* rows;
    /// The first thread of each rank, and the end. Each has spare threads to align its lanes.
    i64* starts;
    i32* run_ranks;   // the rank of the first thread of each run, and one more
    i64* tile_slots;  // each tile's first slot, counted in elements
    RightColumn* columns;
    const i32* right_rows;  // in the matrix's base
    i32* right_slots;       // of those entries; null if they adjoin the pivot's

    /// The thread's rank is known to be from `lowest` to `highest`.
    DEVICE i32 rank_of(i64 thread, i32 lowest, i32 highest) const {
        return partition_point(lowest, highest, [&](i32 r) { return starts[r + 1] <= thread; });
    }

    /// Padding gets the element that follows it.
    DEVICE FactorTask task(i64 thread, i32 rank) const {
        const RankedRow row = rows[rank];
        const int spare = (1 << row.log_width()) - 1;
        const i64 start = starts[rank], used = starts[rank + 1] - start - spare;
        const i64 offset = thread - ((start + spare) & ~i64{spare});
        return {row, clamp<i64>(offset, 0, used) >> row.log_width(), int(offset & spare),
                offset < 0 || offset >= used};
    }
};

}  // namespace anysparse
