#pragma once

#include "device/block.hpp"
#include "ops/views.hpp"

// Divides a compressed matrix into tiles of equal work, whatever its row lengths. Work is counted
// along the merged sequence of entries and row ends, so empty rows and long rows both weigh what
// they cost. A cut moves back to the start of its row when that is near; only longer rows are
// split.
namespace anysparse {

/// Where a tile begins: in `row`, at `entry`.
struct alignas(16) Cut {
    i64 row, entry;
};

/// The rows and entries between two cuts. Rows and entries within it count from its first ones.
struct RowTile {
    Cut begin, end;

    DEVICE int entries() const { return end.entry - begin.entry; }
    /// The rows that end here. Row `rows()` may have begun, and then ends in a later tile.
    DEVICE int rows() const { return end.row - begin.row; }
};

/// Calls visit(group, row, first, last) for each of `rows` rows, whose entries are
/// bounds(row) = [first, last). A row gets as many lanes as the block can spare, and a whole wave
/// if it is much longer than that allows, so that no lane holds up the block.
DEVICE void visit_rows(auto block, int rows, auto bounds, auto visit) {
    constexpr int entries_per_lane = 32;
    const auto wave = block.wave();
    const auto group = block.group(floor_pow2(max(block.size / max(rows, 1), 1)));
    const int longest = group.width() == wave.width() ? 1 << 30 : entries_per_lane * group.width();

    for (int round = 0; round < rows; round += group.count()) {
        const int row = round + group.index();
        const Range<int> entries = row < rows ? bounds(row) : Range<int>{};
        const bool is_long = entries.last - entries.first > longest;
        if (row < rows && !is_long) visit(group, row, entries.first, entries.last);

        for (LaneMask rest = wave.ballot(is_long && group.leads()); rest; rest &= rest - 1) {
            const int long_row = wave.shuffle(row, __builtin_ctzll(rest));
            const Range<int> long_entries = bounds(long_row);
            visit(wave, long_row, long_entries.first, long_entries.last);
        }
    }
}

/// The tiling of one matrix. `span` and `slack` are chosen by the host: see RowTilePlan.
template <class I>
struct RowTiles {
    RowOffsets<I> matrix;
    i64 count;
    int span;         // rows plus entries from one cut to the next, before it moves
    int slack;        // how far back a cut may move; a tile has at most span + slack entries
    const Cut* cuts;  // count + 1 of them from analysis, or null to search for each

    struct Shared {
        Cut cuts[2];
    };

    /// Finds cut `index`. The lanes of `group` probe the row offsets together.
    DEVICE Cut search(auto group, i64 index) const {
        const i64 position = index * span;
        if (index == 0) return {0, 0};
        if (index == count) return {matrix.rows, matrix.nnz};
        // The last row that starts at or before `position` lies in [low, high].
        i64 low = max<i64>(0, position - matrix.nnz), high = min(position, matrix.rows - 1);
        while (low < high) {
            const i64 step = ((high - low) >> __builtin_ctz(max(group.width(), 2))) + 1;
            const i64 probe = low + (group.lane() + 1) * step;
            const bool before = probe <= high && probe + matrix.start(probe) <= position;
            const int passed = __builtin_popcountll(group.ballot(before));
            low += passed * step;
            if (passed < group.width()) high = min(high, low + step - 1);
        }
        const i64 row_start = matrix.start(low), entry = position - low;
        return {low, entry - row_start <= slack ? row_start : entry};
    }

    /// Tile `index`, for the whole block. A barrier must come before the next call.
    DEVICE RowTile tile(auto block, Shared& shared, i64 index) const {
        if (cuts) return {cuts[index], cuts[index + 1]};
        const auto wave = block.wave();
        for (int side : wave.items(2)) {
            const Cut cut = search(wave, index + side);
            if (wave.leads()) shared.cuts[side] = cut;
        }
        block.sync();
        return {shared.cuts[0], shared.cuts[1]};
    }

    /// Where row `row` of `tile` starts among the tile's entries. Negative if in an earlier tile.
    DEVICE int start(const RowTile& tile, int row) const {
        return max<I>(matrix.start(tile.begin.row + row) - static_cast<I>(tile.begin.entry), -1);
    }

    /// Writes the row of each of the tile's entries to shared memory. A barrier must follow.
    DEVICE void label_entries(auto block, const RowTile& tile, std::int16_t* row_of) const {
        const auto bounds = [&](int row) {
            const int last = row == tile.rows() ? tile.entries() : start(tile, row + 1);
            return Range<int>{max(start(tile, row), 0), last, 1};
        };
        visit_rows(block, tile.rows() + 1, bounds, [&](auto group, int row, int first, int last) {
            for (int k : group.lanes(first, last))
                row_of[k] = row;
        });
    }

    /// The tiles [first, last) that share the entries of a row that is split.
    DEVICE Range<i64> sharing(i64 row) const {
        return {(row + matrix.start(row) + slack) / span, (row + matrix.start(row + 1)) / span + 1,
                1};
    }
};

}  // namespace anysparse
