#pragma once

#include "device/batch.hpp"
#include "device/divisor.hpp"
#include "ops/level3/spmm_factors.hpp"
#include "ops/primitives/row_tiles.hpp"

// How the kernels for slices and patches divide a product among their blocks.
namespace anysparse {

inline constexpr int spmm_threads = 256;

/// Where tiles leave their parts of split rows.
template <class T>
struct SplitRows {
    u32* counters;  // one for each tile, zero before and after the launch
    T* slots;       // two for each tile, each as high as a row of the tiling and as wide as a panel
};

/// The work of one block. The rows of its tile count from `tile.begin.row()`, and include those
/// that it shares with other tiles. Each has `height` rows of C.
template <class I, class J, class A, class X, class T>
struct TileProduct {
    SparseFactor<I, J, A> a;
    DenseFactors<X, T> panel;
    RowTiles<I> tiling;
    RowTile<I> tile;
    u32 index;            // of the tile
    SplitRows<T> splits;  // of this panel
    int height, width;    // of a slot

    struct Shared {
        Range<i64> finished[2];  // the tiles whose parts this block adds up, for each end
    };

    DEVICE int rows() const { return tile.end.row() - tile.begin.row() + tile.end.splits(); }

    /// Where a row's entries start among the tile's.
    DEVICE int start(int row) const {
        const I entry = a.first_entry(tile.begin.row() + row);
        return clamp(entry, tile.begin.entry, tile.end.entry) - tile.begin.entry;
    }

    DEVICE bool splits_row(int row) const {
        return (row == 0 && tile.begin.splits()) || (row == rows() - 1 && tile.end.splits());
    }

    /// A tile may end one split row and begin another, so it has a slot for each.
    DEVICE T* slot(i64 of_tile, bool begins_row) const {
        return splits.slots + (2 * of_tile + begins_row) * height * width;
    }

    /// This tile's slot for a row that is split.
    DEVICE T* part(int row) const { return slot(index, row > 0 || !tile.begin.splits()); }

    DEVICE void update(I row, int i, int column, T sum) const {
        const Update<T> update{panel.alpha.load(), panel.beta.load()};
        update(&panel.c(i64{row} * height + i, column), conj_if(panel.conjugate_b, sum));
    }

    /// Follows all that the block writes to its slots. The last of the tiles that share a row
    /// updates it.
    DEVICE void finish_split_rows(auto block, Shared& shared) const {
        if (!tile.begin.splits() && !tile.end.splits()) return;
        block.sync();
        for (int end : block.threads(2)) {
            const Cut<I> cut = end ? tile.end : tile.begin;
            Range<i64> tiles{};
            if (cut.splits() && !(end && cut.marked_row == tile.begin.marked_row)) {
                tiles = tiling.sharing(cut.row());
                if (!arrives_last(splits.counters + tiles.first, tiles.last - tiles.first))
                    tiles = {};
            }
            shared.finished[end] = tiles;
        }
        block.sync();
        for (int end = 0; end < 2; ++end)
            if (const Range<i64> tiles = shared.finished[end]; tiles.first < tiles.last)
                add_parts(block, end ? tile.end.row() : tile.begin.row(), tiles);
    }

private:
    DEVICE void add_parts(auto block, I row, Range<i64> tiles) const {
        const int columns = panel.c.cols, size = height * columns, parts = tiles.last - tiles.first;
        const auto group = block.group(max(block.size >> bit_width(size - 1), 1));
        for (int element : group.items(size)) {
            const int i = u32(element) / columns, column = element - i * columns;
            const auto part = [&](int k) {
                return load_coherent(slot(tiles.first + k, k == 0) + i * width + column);
            };
            T sum{};
            for (auto batch : batches<8>(group.lanes(0, parts)))
                batch.each([&](int, T value) { sum += value; }, batch.map(part));
            sum = group.sum(sum);
            if (group.leads()) update(row, i, column, sum);
        }
    }
};

/// The arguments that these kernels have in common. A block takes a tile of A, times a panel of
/// adjacent columns, for one member of the batch.
template <class I, class J, class A, class X, class T>
struct SpmmShares {
    using Product = TileProduct<I, J, A, X, T>;

    RowTiles<I> tiling;  // without offsets, a tile is `span` rows of blocked ELL
    SparseFactor<I, J, A> a;
    DenseFactors<X, T> dense;
    SplitRows<T> splits;  // for every panel of every member
    i64 count;
    Divisor by_tiles, by_panels;
    int panels;
    int height, width;  // of a slot
    bool conjugate;

    DEVICE bool changes_nothing() const {
        return Update<T>{dense.alpha.load(), dense.beta.load()}.changes_nothing();
    }

    DEVICE SpmmShare share(int index) const {
        const int round = index / by_tiles, member = round / by_panels;
        return {u32(index - round * int(tiling.count)), u32(round - member * panels), u32(member)};
    }

    /// For the whole block.
    DEVICE RowTile<I> tile(auto block, typename RowTiles<I>::Shared& shared,
                           SpmmShare share) const {
        if (a.offsets) return tiling_of(share).tile(block, shared, share.tile);
        const auto cut = [&](i64 tile) {
            const I row = min(tile * tiling.span, a.rows);
            return Cut<I>{row, a.first_entry(row)};
        };
        return {cut(share.tile), cut(share.tile + 1)};
    }

    DEVICE Product product(u32 index, SpmmShare share, RowTile<I> tile) const {
        const u32 earlier = index - share.tile;
        return {a.from(share.member),
                dense.part(i64{share.panel} * width, width, share.member),
                tiling_of(share),
                tile,
                share.tile,
                {splits.counters + earlier, splits.slots + i64{earlier} * 2 * height * width},
                height,
                width};
    }

private:
    DEVICE RowTiles<I> tiling_of(SpmmShare share) const {
        RowTiles<I> tiles = tiling;
        tiles.matrix.offsets = a.from(share.member).offsets;
        return tiles;
    }
};

}  // namespace anysparse
