#pragma once

#include "device/block.hpp"
#include "device/search.hpp"
#include "device/type_list.hpp"
#include "ops/factors/row_programs.hpp"

// The kernels that make RowPrograms.
namespace anysparse {

struct MeasureRows {
    static constexpr int threads = 256;

    ScalarRows rows;
    i32 size;
    const i32* block_levels;
    i32 *levels, *lengths, *shared;

    DEVICE void operator()(auto block) const {
        for (auto index : block.items(size)) {
            const ScalarRows::Row row = rows[index];
            levels[index] = block_levels[row.block_row] * rows.dim + row.within;
            lengths[index] = row.length;
            shared[index] = row.shared;
        }
    }
};

/// Counts each ranked row's passes, and the size of its program.
struct SizePrograms {
    static constexpr int threads = 256;

    ScalarRows rows;
    i32 size;
    int width;
    const i32 *order, *shared;
    i32* passes;
    i64* sizes;

    DEVICE void operator()(auto block) const {
        for (auto rank : block.items(size)) {
            const ScalarRows::Row row = rows[order[rank]];
            i32 count = 0, targets = 0;
            for (i32 entry = 0; entry < row.lower; ++entry) {
                const i32 values = shared[rows.column(row, entry)];
                count += (values + width - 1) >> __builtin_ctz(width);
                targets += values;
            }
            passes[rank] = count;
            sizes[rank] = count + ceil_div(targets, sizeof(RowPass));
        }
    }
};

/// A thread writes what one lane of the factorisation reads.
struct WritePrograms {
    static constexpr int threads = 256;

    ScalarRows rows;
    i32 size;
    int gap;  // the empty places after each level
    const i32 *order, *levels, *passes;
    const i64* starts;
    RowPrograms programs;

    DEVICE void operator()(auto block) const {
        for (auto thread : block.items(i64{size} * programs.width)) {
            const i32 rank = thread >> __builtin_ctz(programs.width);
            const int lane = thread & (programs.width - 1);
            const ScalarRows::Row row = rows[order[rank]];
            write_program(row, lane, programs.passes + starts[rank], passes[rank]);
            if (lane == 0) programs.tasks[rank + i64{levels[rank]} * gap] = task(row, rank);
        }
    }

private:
    using Row = ScalarRows::Row;

    DEVICE RowTask task(const Row& row, i32 rank) const {
        const auto nearest = [&](const Row& of) { return rows[rows.column(of, of.lower - 1)]; };
        i32 gate = -1;
        if (row.lower > 0)
            if (const Row parent = nearest(row); parent.lower > 0)
                gate = nearest(parent).pivot_slot();
        return {.program = starts[rank],
                .position = row.first_block * rows.dim * rows.dim,
                .slot = row.slot,
                .gate = gate,
                .block_row = row.block_row,
                .passes = u16(passes[rank]),
                .length = u8(row.length),
                .lower = u8(row.lower),
                .within = u8(row.within)};
    }

    /// ILU0 needs the pivot before the other values, and IC0 after them.
    DEVICE void write_program(const Row& row, int lane, RowPass* next, int count) const {
        u8* const targets = reinterpret_cast<u8*>(next + count);
        const int width = programs.width, direction = rows.cholesky ? -1 : 1;
        for (int entry = 0, written = 0; entry < row.lower; ++entry) {
            const Row other = rows[rows.column(row, entry)];
            const int last = (other.shared - 1) & -width;
            for (int done = 0; done <= last; done += width) {
                const int first = rows.cholesky ? last - done : done, item = first + lane;
                if (lane == 0)
                    *next++ = {other.pivot_slot() + direction * first, u16(written + first),
                               u8(min(other.shared - first, width)), first == 0};
                if (item < other.shared)
                    targets[written + item] =
                        target(row, entry, rows.column(other, other.lower + direction * item));
            }
            written += other.shared;
        }
    }

    DEVICE u8 target(const Row& row, int entry, i32 column) const {
        const int first = rows.cholesky ? 0 : entry, last = rows.cholesky ? entry : row.length - 1;
        const int found =
            partition_point(first, last, [&](int k) { return rows.column(row, k) < column; });
        return rows.column(row, found) == column ? found : no_target;
    }
};

using RowProgramKernels = List<MeasureRows, SizePrograms, WritePrograms>;

}  // namespace anysparse
