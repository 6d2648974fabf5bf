#pragma once

#include "ops/conversion/csr_output.hpp"
#include "ops/conversion/entry_walk.hpp"
#include "ops/conversion/marks.hpp"
#include "ops/format_views.hpp"
#include "ops/primitives/launch_sum.hpp"

// From CSR with sorted rows to GEBSR. The first entry of each block, in storage order, is its
// leader. Counting leaders gives the blocks' places, so nothing is sorted and no row is walked.
namespace anysparse {

/// A CSR pattern with a grid of blocks laid over it.
template <class I>
struct BlockGrid : RowOffsets<I> {
    const I* columns;
    BlockShape block;

    DEVICE I column(I k) const { return columns[k] - this->base; }
    DEVICE I block_column(I k) const { return quotient(column(k), block.cols); }
    DEVICE I block_row(I row) const { return quotient(row, block.rows); }

    /// The first entry of `row` that is not left of `left`; the row's end if there is none.
    DEVICE I first_from(I row, I left) const {
        return partition_point(this->start(row), this->start(row + 1),
                               [&](I k) { return column(k) < left; });
    }
};

struct RowSurvey {
    i32 end;       // the last offset
    i32 descends;  // nonzero if some row is out of order
};

/// Neither `grid.nnz` nor null columns are read.
struct SurveyRows {
    static constexpr int threads = EntryWalk::threads;

    EntryWalk walk;
    BlockGrid<i32> grid;
    PartialSums<i32> partials;  // a slot for each tile, and one counter
    RowSurvey* survey;

    using Shared = SumStorage<i32>;

    DEVICE void operator()(auto block, Shared& shared) const {
        bool descends = false;
        if (grid.columns)
            walk.each(block, grid, 1, [&](i32 k, RowSpan<i32> span) {
                descends |= grid.columns[k] < grid.columns[max(k - 1, span.first)];
            });
        for (auto tile : block.tiles(walk.tiles)) {
            i32 votes = block.sum(i32{descends}, shared);
            if (finish_launch(block, partials, walk.tiles, tile, votes))
                *survey = {grid.offsets[grid.rows], votes};
        }
    }
};

template <class I>
struct MarkLeaders {
    static constexpr int threads = EntryWalk::threads;

    EntryWalk walk;
    BlockGrid<I> grid;
    Marks leaders;

    DEVICE void operator()(auto block) const {
        static_assert(EntryWalk::alignment == Marks::word_bits);
        const auto wave = block.wave();
        u64 bits = 0;
        walk.in_waves(block, grid, 1, [&](I k, RowSpan<I> span, bool present) {
            const LaneMask votes = wave.ballot(present && leads(k, span));
            if (!wave.leads()) return;
            const int bit = k & (Marks::word_bits - 1);
            bits |= votes << bit;
            if (bit + wave.width() < Marks::word_bits && k < grid.nnz - wave.width()) return;
            leaders.set(quotient(k, Marks::word_bits), bits);
            bits = 0;
        });
    }

private:
    DEVICE bool leads(I k, RowSpan<I> span) const {
        const I width = grid.block.cols, left = grid.block_column(k) * width;
        if (k > span.first && grid.column(k - 1) >= left) return false;
        const I top = grid.block_row(span.row) * I(grid.block.rows);
        for (I row = span.row - 1; row >= top; --row) {
            const I rival = grid.first_from(row, left);
            if (rival < grid.start(row + 1) && grid.column(rival) - left < width) return false;
        }
        return true;
    }
};

template <class I>
struct WriteBlockOffsets {
    static constexpr int threads = 256;

    BlockGrid<I> grid;
    Marks leaders;
    i64 block_rows;
    I* offsets;
    int base;

    DEVICE void operator()(auto block) const {
        for (auto row : block.items(block_rows + 1)) {
            const I top = min(row * grid.block.rows, grid.rows);
            offsets[row] = leaders.rank(grid.start(top)) + base;
        }
    }
};

/// Each leader counts the leaders to its left in the rows of its block. Also clears the values.
template <class I>
struct WriteBlockColumns {
    static constexpr int threads = EntryWalk::threads;

    EntryWalk walk;
    BlockGrid<I> grid;
    Marks leaders;
    I* columns;
    int base;
    u32* values;
    i64 words_per_block;

    DEVICE void operator()(auto block) const {
        for (auto word : block.items(leaders.rank(grid.nnz) * words_per_block))
            values[word] = 0;
        walk.each(block, grid, 1, [&](I k, RowSpan<I> span) {
            if (!leaders.is_set(k)) return;
            const I column = grid.block_column(k), left = column * I(grid.block.cols);
            const I top = grid.block_row(span.row) * I(grid.block.rows);
            const I bottom = min(top + grid.block.rows, grid.rows);
            I place = 0;
            for (I row = top; row < bottom; ++row) {
                if (row > top) place -= leaders.rank(grid.start(row));
                place += leaders.rank(row == span.row ? k : grid.first_from(row, left));
            }
            columns[place] = column + base;
        });
    }
};

/// Puts each entry in its block, whose values are zero. Repeated entries are added.
template <class I, class T>
struct FillBlocks {
    static constexpr int threads = EntryWalk::threads;

    EntryWalk walk;
    BlockGrid<I> grid;
    const T* values;
    CsrOutput<I, T> out;

    DEVICE void operator()(auto block) const {
        const BlockShape shape = grid.block;
        walk.each(block, grid, 1, [&](I k, RowSpan<I> span) {
            T sum = load_once(values + k);
            const I column = grid.column(k);
            if (k > span.first && grid.column(k - 1) == column) return;
            for (I next = k + 1; next < span.last && grid.column(next) == column; ++next)
                sum += values[next];

            const I block_row = grid.block_row(span.row), block_column = grid.block_column(k);
            const I place = partition_point<I>(
                out.offsets[block_row] - out.base, out.offsets[block_row + 1] - out.base - 1,
                [&](I b) { return out.columns[b] - out.base < block_column; });
            const I i = span.row - block_row * I(shape.rows);
            const I j = column - block_column * I(shape.cols);
            out.values[place * shape.size() + i * shape.row_stride() + j * shape.col_stride()] =
                sum;
        });
    }
};

using ToBlocksKernels =
    Concat<List<SurveyRows>, Each<MarkLeaders, Indices>, Each<WriteBlockOffsets, Indices>,
           Each<WriteBlockColumns, Indices>, Each<FillBlocks, Indices, Values>>;

}  // namespace anysparse
