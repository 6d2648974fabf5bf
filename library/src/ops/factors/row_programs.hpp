#pragma once

#include "device/divisor.hpp"

// How a GPU factorises a matrix whose rows are all short. A group of lanes holds one scalar row in
// shared memory. For each entry of L in turn, it reads a part of an earlier row from the board: for
// ILU0 the pivot and what follows it, and for IC0 the pivot and what precedes it. The analysis
// lists these passes, and where in the row each value that they read belongs.
namespace anysparse {

inline constexpr int row_threads = 256;
/// What fits in shared memory. A position in a row takes a byte, of which one value means none.
inline constexpr int row_entries_per_lane = 8, longest_programmed_row = 255, no_target = 255;

/// Each lane below `count` reads one value.
struct alignas(8) RowPass {
    i32 slot;     // of lane 0. For IC0 the other lanes count down from it.
    u16 targets;  // where its targets start among those of the row
    u8 count;
    u8 has_pivot;  // in lane 0
};

/// A row has at least its pivot, so a length of 0 marks a place without one.
struct alignas(16) RowTask {
    i64 program;   // counted in passes: the row's passes, and then a byte for each target
    i32 position;  // of its first block, among the values
    i32 slot;      // of its first value. The board holds the scalar rows one after another.
    i32 gate;      // a slot that is published about two levels earlier, or -1
    i32 block_row;
    u16 passes;
    u8 length, lower;
    u8 within;  // which row of its blocks it is
};

/// The analysis of a factorisation: structure only. The tasks are sorted by level, with gaps that
/// keep two levels out of one wave.
struct RowPrograms {
    i64 tiles;
    int width;  // the lanes of a group: a power of two, at most 32
    RowTask* tasks;
    RowPass* passes;
};

/// The scalar rows of a sorted pattern that has every diagonal block.
struct ScalarRows {
    const i32 *offsets, *columns;
    const i64* edges;  // of the lower Triangle
    int base, dim;
    Divisor by_dim;
    bool cholesky;

    struct Row {
        i32 block_row, within, first_block, slot, lower;
        i32 length;  // of the part that the factorisation uses
        i32 shared;  // how many values later rows read

        constexpr i32 pivot_slot() const { return slot + lower; }
    };

    DEVICE Row operator[](i32 index) const {
        const i32 block_row = index / by_dim, within = index - block_row * dim;
        const i32 first = offsets[block_row] - base;
        const i32 stored = (offsets[block_row + 1] - base - first) * dim;
        const i32 lower = (i32(edges[block_row] >> 1) - first) * dim + within;
        return {.block_row = block_row,
                .within = within,
                .first_block = first,
                .slot = first * dim * dim + within * stored,
                .lower = lower,
                .length = cholesky ? lower + 1 : stored,
                .shared = cholesky ? lower + 1 : stored - lower};
    }

    DEVICE i32 column(const Row& row, i32 entry) const {
        const i32 block = entry / by_dim;
        return (columns[row.first_block + block] - base - block) * dim + entry;
    }
};

}  // namespace anysparse
