#pragma once

#include "device/batch.hpp"
#include "ops/primitives/tile_rows.hpp"

namespace anysparse {

/// The entries of a CSR, COO or ELL pattern in tiles of about equal work, so that one kernel can
/// serve all three. Entries are numbered row by row, in ELL too.
template <class I, class J>
struct SampledPattern {
    static constexpr int capacity = 1024;

    enum class Format : u8 { csr, coo, ell } format;
    i64 rows, cols, entries;
    int base;
    const J* columns;
    const J* row_indices = nullptr;  // COO
    int stride = 1;                  // COO: from one entry's index to the next
    i64 width = 0;                   // ELL
    RowTiles<I> tiling{};            // other than in CSR, only its count and span

    /// The row and column of each entry of a tile, as stored: with the base.
    struct Shared {
        typename RowTiles<I>::Shared tiling;
        alignas(16) J rows[capacity];
        alignas(16) J columns[capacity];
    };

    struct Tile {
        i64 first;
        int size;
    };

    /// Fills `shared`, and pads it with a valid position up to a multiple of `padding`. A barrier
    /// must follow.
    DEVICE Tile stage(auto block, Shared& shared, i64 index, int padding) const {
        Tile tile;
        if (format == Format::csr) {
            tile = stage_csr(block, shared, index);
        } else {
            const i64 first = index * tiling.span;
            tile = {first, int(min<i64>(tiling.span, entries - first))};
            stage_listed(block, shared, tile);
        }
        for (int k : block.threads(tile.size, (tile.size + padding - 1) & -padding))
            shared.rows[k] = shared.columns[k] = base;
        return tile;
    }

    /// Where the value of a staged entry is kept; -1 if the entry is ELL's padding.
    DEVICE i64 position(const Shared& shared, Tile tile, int k) const {
        if (format != Format::ell) return tile.first + k;
        const i64 at = ell_position(tile.first + k, shared.rows[k] - base);
        return is_column(columns[at]) ? at : -1;
    }

private:
    DEVICE bool is_column(J stored) const { return stored >= base && stored - base < cols; }
    DEVICE i64 ell_position(i64 entry, i64 row) const { return (entry - row * width) * rows + row; }

    DEVICE Tile stage_csr(auto block, Shared& shared, i64 index) const {
        const RowTile<I> tile = tiling.tile(block, shared.tiling, index);
        const int size = tile.last() - tile.first();
        TileRows pieces(block, tiling.matrix, tile);
        for (auto batch : batches<8>(block.threads(size)))
            batch.each([&](int k, J column) { shared.columns[k] = column; },
                       batch.load(columns + tile.begin.entry));
        const auto label = [&](auto group, RowPiece<I> piece) {
            for (int k : group.lanes(piece.first - tile.first(), piece.last - tile.first()))
                shared.rows[k] = piece.row + base;
        };
        pieces.each_whole(label);
        pieces.each_split(label);
        return {tile.begin.entry, size};
    }

    DEVICE void stage_listed(auto block, Shared& shared, Tile tile) const {
        const auto row_of = [&](int k) -> J {
            const i64 entry = tile.first + k;
            return format == Format::ell ? entry / width + base : row_indices[entry * stride];
        };
        const auto column_of = [&](int k, J row) {
            const i64 entry = tile.first + k;
            return columns[format == Format::ell ? ell_position(entry, row - base)
                                                 : entry * stride];
        };
        const auto keep = [&](int k, J row, J column) {
            shared.rows[k] = row;
            shared.columns[k] = is_column(column) ? column : base;
        };
        for (auto batch : batches<4>(block.threads(tile.size))) {
            const auto found = batch.map(row_of);
            batch.each(keep, found, batch.map(column_of, found));
        }
    }
};

}  // namespace anysparse
