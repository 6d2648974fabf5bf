#pragma once

#include "device/block.hpp"
#include "ops/views.hpp"

// Divides a compressed matrix into tiles of equal work, whatever its row lengths. Work is counted
// along the merged sequence of entries and row ends, so empty rows and long rows both weigh what
// they cost. A cut moves back to the start of its row when that is near; only longer rows are
// split.
namespace anysparse {

/// Where one tile ends and the next begins.
template <class I>
struct alignas(2 * sizeof(I)) Cut {
    I marked_row;  // complemented if the cut splits the row
    I entry;

    DEVICE bool splits() const { return marked_row < 0; }
    DEVICE I row() const { return splits() ? ~marked_row : marked_row; }
};

/// The rows and entries between two cuts. Within a tile, entries count from `origin()`.
template <class I>
struct RowTile {
    /// Loads that start on a multiple of this many entries take the fewest cache lines.
    static constexpr int alignment = 32;

    Cut<I> begin, end;

    DEVICE I origin() const { return begin.entry & -alignment; }
    DEVICE int first() const { return begin.entry - origin(); }
    DEVICE int last() const { return end.entry - origin(); }

    /// The rows that lie wholly in this tile. The count is -1 if the tile is inside one row.
    DEVICE I first_whole_row() const { return begin.row() + begin.splits(); }
    DEVICE int whole_rows() const { return end.row() - first_whole_row(); }
};

/// The tiling of one matrix: see ops::row_tiles.
template <class I>
struct RowTiles {
    RowOffsets<I> matrix;
    i64 count;
    int span;            // rows plus entries from one cut to the next, before it moves
    int slack;           // how far back a cut may move
    const Cut<I>* cuts;  // count + 1 of them, or null for each block to search for its own

    /// Needed only during `tile`, so it can share a union with the kernel's own memory.
    struct Shared {
        Cut<I> cuts[2];
    };

    /// Finds cut `index`. The lanes of `group` probe the row offsets together.
    DEVICE Cut<I> search(auto group, i64 index) const {
        if (index == 0) return {0, 0};
        if (index == count) return {I(matrix.rows), I(matrix.nnz)};
        const i64 position = index * span;
        // The last row that starts at or before `position` lies in [low, high].
        I low = max<i64>(0, position - matrix.nnz), high = min(position, matrix.rows - 1);
        while (low < high) {
            const I step = ((high - low) >> __builtin_ctz(max(group.width(), 2))) + 1;
            const i64 probe = low + (group.lane() + 1) * i64{step};
            const bool before = probe <= high && probe + matrix.start(probe) <= position;
            const int passed = __builtin_popcountll(group.ballot(before));
            low += passed * step;
            if (passed < group.width()) high = low + min<I>(high - low, step - 1);
        }
        const I row_start = matrix.start(low), entry = position - low;
        return entry - row_start <= slack ? Cut<I>{low, row_start} : Cut<I>{~low, entry};
    }

    /// Tile `index`, for the whole block.
    DEVICE RowTile<I> tile(auto block, Shared& shared, i64 index) const {
        if (cuts) return {cuts[index], cuts[index + 1]};
        const auto wave = block.wave();
        for (int side : wave.items(2)) {
            const Cut<I> cut = search(wave, index + side);
            if (wave.leads()) shared.cuts[side] = cut;
        }
        block.sync();
        const RowTile<I> found{shared.cuts[0], shared.cuts[1]};
        block.sync();
        return found;
    }

    /// The tiles [first, last) among which a row is split.
    DEVICE Range<i64> sharing(I row) const {
        using Position = std::make_unsigned_t<I>;  // rows plus entries always fit
        const Position first = Position(row) + matrix.start(row) + slack;
        const Position last = Position(row) + matrix.start(row + 1);
        return {i64(first / span), i64(last / span) + 1, 1};
    }
};

}  // namespace anysparse
