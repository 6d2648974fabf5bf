#pragma once

#include "device/atomics.hpp"
#include "device/block.hpp"
#include "device/type_list.hpp"
#include "ops/factors/schedule.hpp"
#include "ops/triangular/schedule.hpp"
#include "ops/triangular/triangle.hpp"

// The kernels that make a FactorSchedule. Their Triangle is the lower one, with blocks of one.
namespace anysparse {

/// Finds the lowest row that repeats a column. The rows are sorted.
struct FindRepeats {
    static constexpr int threads = 256;

    BlockPattern pattern;
    u64* lowest;

    DEVICE void operator()(auto block) const {
        for (auto k : block.items(pattern.nnz - 1)) {
            if (pattern.columns[k] != pattern.columns[k + 1]) continue;
            const i64 row = partition_point<i64>(
                0, pattern.rows, [&](i64 r) { return pattern.offsets[r + 1] <= k; });
            if (k + 1 < pattern.offsets[row + 1]) atomic_min(lowest, row);
        }
    }
};

/// Takes the rows' levels from the schedule of a solve.
template <class P>
struct CopyLevels {
    static constexpr int threads = 256;

    Schedule<P> schedule;
    i32* levels;

    DEVICE void operator()(auto block) const {
        for (auto place : block.items(schedule.places()))
            if (const Node<P> node = schedule.nodes[place]; node.row >= 0)
                levels[node.row] = node.level;
    }
};

/// Writes the ranked rows but for their slots, and counts their entries and threads.
struct RankRows {
    static constexpr int threads = 256;

    Triangle triangle;
    i64 block_size;
    bool cholesky;
    const i32* order;
    i32* entries;
    FactorSchedule schedule;

    DEVICE void operator()(auto block) const {
        for (auto rank : block.items(triangle.rows)) {
            const i32 row = order[rank];
            const TriangleRow part = triangle.row(row);
            const RankedRow ranked{row, i32(part.first), i32(part.length), 0};
            const i64 count = cholesky ? part.length + (part.diagonal_block >= 0)
                                       : triangle.start(row + 1) - part.first;
            schedule.rows[rank] = ranked;
            entries[rank] = count;
            schedule.starts[rank] = ((count * block_size + 1) << ranked.log_width()) - 1;
        }
    }
};

/// Gives each row its slot, and describes the right factor's column of the same number.
struct PlaceRows {
    static constexpr int threads = 256;

    Triangle triangle;
    const i32* slots;
    const i32* column_offsets;  // of the transposed pattern; null for IC0
    i32* shifts;                // from a position in each row to its slot
    FactorSchedule schedule;

    DEVICE void operator()(auto block) const {
        for (auto rank : block.items(triangle.rows)) {
            RankedRow& ranked = schedule.rows[rank];
            const i32 row = ranked.row, slot = ranked.slot = slots[rank];
            RightColumn column{ranked.first, ranked.first + ranked.lower, slot + ranked.lower,
                               triangle.row(row).diagonal_block >= 0};
            if (column_offsets) {
                const int base = triangle.columns.base;
                shifts[row] = slot - ranked.first;
                column.first = column_offsets[row] - base;
                column.last =
                    partition_point(column.first, column_offsets[row + 1] - base,
                                    [&](i32 k) { return schedule.right_rows[k] - base < row; });
            }
            schedule.columns[row] = column;
        }
    }
};

/// Turns the positions of the transposed entries into slots.
struct PlaceColumns {
    static constexpr int threads = 256;

    BlockPattern pattern;
    const i32* shifts;
    FactorSchedule schedule;

    DEVICE void operator()(auto block) const {
        for (auto k : block.items(pattern.nnz))
            schedule.right_slots[k] += shifts[schedule.right_rows[k] - pattern.columns.base];
    }
};

/// Finds where each run and each tile starts.
struct PlaceRuns {
    static constexpr int threads = 256, runs_per_tile = factor_threads / factor_run;

    i32 rows;
    i64 block_size;
    FactorSchedule schedule;

    constexpr i64 runs() const { return schedule.tiles * runs_per_tile + 1; }

    DEVICE void operator()(auto block) const {
        for (auto run : block.items(runs())) {
            const i32 rank = schedule.rank_of(run * factor_run, 0, rows - 1);
            schedule.run_ranks[run] = rank;
            if (run % runs_per_tile != 0) continue;
            const FactorTask task = schedule.task(run * factor_run, rank);
            schedule.tile_slots[run / runs_per_tile] = task.row.slot * block_size + task.element;
        }
    }
};

using FactorScheduleKernels = List<FindRepeats, CopyLevels<i32>, CopyLevels<i64>, RankRows,
                                   PlaceRows, PlaceColumns, PlaceRuns>;

}  // namespace anysparse
