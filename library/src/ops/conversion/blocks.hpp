#pragma once

#include "ops/conversion/from_blocks_kernels.hpp"
#include "ops/conversion/to_blocks_kernels.hpp"
#include "ops/primitives/scan.hpp"
#include "ops/primitives/transpose_pattern.hpp"

// Conversions between CSR and the blocked formats. BSR is GEBSR with square blocks.
namespace anysparse::ops {

/// A walk for about so many items. It is right for any number.
inline EntryWalk entry_walk(const Context& ctx, i64 items) {
    const i64 most_tiles = i64{32} * ctx.device.info().processors;
    return {clamp<i64>(ceil_div(items, i64{EntryWalk::runs_per_tile} * EntryWalk::alignment), 1,
                       most_tiles)};
}

/// A walk for a matrix whose number of entries is known only on the device.
inline EntryWalk entry_walk(const Context& ctx, i64 rows, i64 cols, i64 items_per_entry) {
    return entry_walk(ctx, min<i64>(8 * (rows + cols), INT32_MAX) * items_per_entry);
}

/// Waits for the stream.
inline RowSurvey survey_rows(Context& ctx, const BlockGrid<i32>& grid, i64 cols) {
    if (grid.rows == 0) return {grid.base, 0};
    const EntryWalk walk = entry_walk(ctx, grid.rows, cols, 1);
    const Workspace workspace = ctx.workspace<RowSurvey>(1, 1 + walk.tiles);
    auto* const survey = workspace.slots<RowSurvey>();
    const PartialSums<i32> partials{reinterpret_cast<i32*>(survey + 1), workspace.counters()};
    ctx.launch(Tiles{walk.tiles}, SurveyRows{walk, grid, partials, survey});
    return ctx.read(survey);
}

/// Finds the blocks that hold a sorted CSR pattern's entries. `mark` comes before the other calls.
/// See scratch.hpp for how to make one.
template <class I>
class BlockFinder {
public:
    BlockFinder(Scratch& scratch, i64 nnz) {
        const i64 words = ceil_div(nnz, Marks::word_bits);
        leaders_ = {words, words, scratch.take<u64>(words), scratch.take<i64>(words + 1)};
    }

    void mark(Context& ctx, const BlockGrid<I>& grid) const {
        if (grid.nnz > 0) {
            const EntryWalk walk = entry_walk(ctx, grid.nnz);
            ctx.launch(Tiles{walk.tiles}, MarkLeaders<I>{walk, grid, leaders_});
        }
        exclusive_scan(ctx, leaders_.ranks, leaders_.size, leaders_.ranks);
    }

    /// The number of blocks. Waits for the stream.
    i64 count(Context& ctx) const { return ctx.read(leaders_.ranks + leaders_.size); }

    void write_offsets(Context& ctx, const BlockGrid<I>& grid, I* offsets, int base) const {
        const i64 rows = ceil_div(grid.rows, grid.block.rows);
        if (grid.nnz == 0) return fill_sequence(ctx, offsets, rows + 1, base, 0);
        ctx.launch(Items{rows + 1}, WriteBlockOffsets<I>{grid, leaders_, rows, offsets, base});
    }

    /// Also clears the blocks' values, unless they are null.
    template <class T>
    void write_columns(Context& ctx, const BlockGrid<I>& grid, CsrOutput<I, T> out) const {
        if (grid.nnz == 0) return;
        const EntryWalk walk = entry_walk(ctx, grid.nnz * grid.block.rows);
        const i64 words = out.values ? grid.block.size() * i64{sizeof(T) / sizeof(u32)} : 0;
        ctx.launch(Tiles{walk.tiles},
                   WriteBlockColumns<I>{.walk = walk,
                                        .grid = grid,
                                        .leaders = leaders_,
                                        .columns = out.columns,
                                        .base = out.base,
                                        .values = reinterpret_cast<u32*>(out.values),
                                        .words_per_block = words});
    }

private:
    Marks leaders_{};
};

/// `out` holds the pattern of the blocks, and zeros.
template <class I, class T>
void fill_blocks(Context& ctx, const BlockGrid<I>& grid, const T* values, CsrOutput<I, T> out) {
    if (grid.nnz == 0) return;
    const EntryWalk walk = entry_walk(ctx, grid.nnz);
    ctx.launch(Tiles{walk.tiles}, FillBlocks<I, T>{walk, grid, values, out});
}

/// Every stored value becomes an entry. The number of blocks is read on the device.
template <class I, class T>
void expand_blocks(Context& ctx, const Bsr<I, I, T>& matrix, CsrOutput<I, T> out) {
    if (matrix.rows == 0) return fill_sequence(ctx, out.offsets, 1, out.base);
    const EntryWalk walk = entry_walk(ctx, matrix.rows, matrix.cols, matrix.block.size());
    const Bsr<I, I, RawOf<T>> moved{{matrix, matrix.cols, matrix.columns, raw(matrix.values)},
                                    matrix.block};
    ctx.launch(Tiles{walk.tiles}, ExpandBlocks<I, RawOf<T>>{walk, moved, raw(out)});
}

/// GEBSR to GEBSC. Each block moves as a whole. See scratch.hpp for how to make one.
class BlockTranspose {
public:
    BlockTranspose(Scratch& scratch, i64 cols, i64 nnz)
        : pattern_(scratch, cols, nnz, sizeof(i32)), order_(scratch.take<i32>(nnz)) {}

    /// Without values in `out`, it writes the pattern alone.
    template <class T>
    void run(Context& ctx, const Bsr<i32, i32, T>& matrix, CsrOutput<i32, T> out) const {
        pattern_.run(ctx, matrix, matrix.columns, out.offsets, out.columns, out.base,
                     out.values ? Payload::positions(order_) : Payload{});
        if (!out.values) return;
        const i64 words = matrix.block.size() * i64{sizeof(T) / sizeof(u32)};
        ctx.launch(StreamedItems(ctx.device, matrix.nnz * words),
                   GatherBlocks{.blocks = matrix.nnz,
                                .words_per_block = words,
                                .order = order_,
                                .from = reinterpret_cast<const u32*>(matrix.values),
                                .to = reinterpret_cast<u32*>(out.values)});
    }

private:
    PatternTranspose<i32, i32> pattern_;
    i32* order_;
};

}  // namespace anysparse::ops
