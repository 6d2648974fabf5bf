#pragma once

#include "ops/primitives/row_tiles.hpp"

namespace anysparse {

/// The entries [first, last) that one tile has of one row.
template <class I>
struct RowPiece {
    I row;
    int first, last;
    bool present;  // if not, the range is empty and the group is only keeping step with its wave
};

/// Hands the rows of a tile to groups of lanes. Make it before the kernel's barrier: it starts
/// loading row offsets, which then arrive together with the tile's entries. `Offsets` may be
/// anything with the members `offsets`, `base` and `start` of RowOffsets.
template <class Block, class I, class Offsets>
class TileRows {
public:
    DEVICE TileRows(Block block, const Offsets& matrix, const RowTile<I>& tile, int least_width = 1)
        : block_(block), matrix_(matrix), tile_(tile),
          width_(1 << max(bit_width(Block::size - 1) - bit_width(max(tile.whole_rows() - 1, 0)),
                          __builtin_ctz(least_width))) {
        fetch(block.lockstep_group(width_).index());
    }

    /// Calls visit(group, piece) for each row that lies wholly in the tile. A row gets as many
    /// lanes as the block can spare, or a whole wave if it is so long that it would hold the others
    /// up.
    DEVICE void each_whole(auto visit) {
        constexpr int most_per_lane = 32;
        const auto wave = block_.wave();
        const auto group = block_.lockstep_group(width_);
        const int rows = tile_.whole_rows();
        const int place_in_wave = wave.lane() >> __builtin_ctz(group.width());

        for (int row = group.index(); row - place_in_wave < rows; row += group.count()) {
            const I origin = tile_.origin() + matrix_.base;
            const int first = inside(begin_ - origin), last = inside(end_ - origin);
            fetch(row + group.count());
            const bool is_long =
                group.width() < wave.width() && last - first > most_per_lane * group.width();
            visit(group, RowPiece<I>{tile_.first_whole_row() + row, first, is_long ? first : last,
                                     row < rows && !is_long});

            for (LaneMask rest = wave.ballot(is_long && group.leads()); rest; rest &= rest - 1) {
                const int lane = __builtin_ctzll(rest);
                visit(wave, RowPiece<I>{tile_.first_whole_row() + wave.shuffle(row, lane),
                                        wave.shuffle(first, lane), wave.shuffle(last, lane), true});
            }
        }
    }

    /// Calls visit(wave, piece) for each of the at most two rows that go on in other tiles.
    DEVICE void each_split(auto visit) const {
        if (!tile_.begin.splits() && !tile_.end.splits()) return;
        const auto wave = block_.wave();
        // The last waves have the fewest whole rows.
        for (int side = wave.count() - 1 - wave.index(); side < 2; side += wave.count()) {
            const I marked_row = side ? tile_.end.marked_row : tile_.begin.marked_row;
            if (marked_row >= 0 || (side && marked_row == tile_.begin.marked_row)) continue;
            const I row = ~marked_row;
            const int first = max(matrix_.start(row), tile_.begin.entry) - tile_.origin();
            const int last = min(matrix_.start(row + 1), tile_.end.entry) - tile_.origin();
            visit(wave, RowPiece<I>{row, first, last, true});
        }
    }

    /// Writes each entry's row, less `tile.begin.row()`, to shared memory. A barrier must follow.
    DEVICE void label_entries(u16* row_of) {
        const auto label = [&](auto group, RowPiece<I> piece) {
            for (int k : group.lanes(piece.first, piece.last))
                row_of[k] = piece.row - tile_.begin.row();
        };
        each_whole(label);
        each_split(label);
    }

private:
    /// Keeps to the tile even if the caller has rewritten the offsets since an analysis.
    DEVICE int inside(u32 entry) const { return min<u32>(entry, tile_.last()); }

    DEVICE void fetch(int row) {
        begin_ = end_ = tile_.origin() + matrix_.base;
        if (row >= tile_.whole_rows()) return;
        const auto offsets = matrix_.offsets + tile_.first_whole_row();
        begin_ = offsets[row];
        end_ = offsets[row + 1];
    }

    Block block_;
    Offsets matrix_;
    RowTile<I> tile_;
    int width_;
    I begin_, end_;  // the stored offsets of this group's next row
};

}  // namespace anysparse
