#pragma once

#include "device/batch.hpp"
#include "ops/primitives/tile_rows.hpp"

namespace anysparse {

/// The entries of a CSR, COO or ELL pattern in tiles of about equal work, so that one kernel can
/// serve all three. Entries are numbered row by row, in ELL too.
template <class I, class J>
struct SampledPattern {
    static constexpr int capacity = sizeof(J) == 4 ? 1536 : 1024;

    enum class Format : u8 { csr, coo, ell } format;
    i64 rows, cols, entries;
    int base;
    const J* columns;
    const J* row_indices = nullptr;  // COO
    int stride = 1;                  // COO: from one entry's index to the next
    i64 width = 0;                   // ELL
    RowTiles<I> tiling{};            // other than in CSR, only its count and span

    struct Tile {
        i64 first;
        int size;
    };

    /// The row and column of each entry of a tile, from zero. A run of results may take the place
    /// of its columns, so that more on-chip memory is left to the cache.
    template <class T>
    struct Shared {
        static constexpr int run = 8;

        typename RowTiles<I>::Shared tiling;
        Tile tile;  // here, because kernels have no registers to spare for it
        alignas(16) J rows[capacity];
        union alignas(16) {
            J columns[run];
            T results[run];
        } runs[capacity / run];

        DEVICE J& column(u32 k) { return runs[k / run].columns[k % run]; }
    };

    /// Fills `shared`, and pads it with a valid position up to a multiple of `padding`. A barrier
    /// must follow.
    DEVICE void stage(auto block, auto& shared, i64 index, int padding) const {
        Tile tile;
        if (format == Format::csr) {
            tile = stage_csr(block, shared, index);
        } else {
            const i64 first = index * tiling.span;
            tile = {first, int(min<i64>(tiling.span, entries - first))};
            stage_listed(block, shared, tile);
        }
        for (int k : block.threads(tile.size, (tile.size + padding - 1) & -padding))
            shared.rows[k] = shared.column(k) = 0;
        if (block.leads()) shared.tile = tile;
    }

    /// Where the value of a staged entry is kept; -1 if the entry is ELL's padding.
    DEVICE i64 position(const auto& shared, int k) const {
        if (format != Format::ell) return shared.tile.first + k;
        const i64 at = ell_position(shared.tile.first + k, shared.rows[k]);
        return is_column(columns[at]) ? at : -1;
    }

private:
    DEVICE bool is_column(J stored) const { return stored >= base && stored - base < cols; }
    DEVICE i64 ell_position(i64 entry, i64 row) const { return (entry - row * width) * rows + row; }

    DEVICE Tile stage_csr(auto block, auto& shared, i64 index) const {
        const RowTile<I> tile = tiling.tile(block, shared.tiling, index);
        const int size = tile.last() - tile.first();
        TileRows pieces(block, tiling.matrix, tile);
        for (auto batch : batches<8>(block.threads(size)))
            batch.each([&](int k, J column) { shared.column(k) = column - base; },
                       batch.load(columns + tile.begin.entry));
        const auto label = [&](auto group, RowPiece<I> piece) {
            for (int k : group.lanes(piece.first - tile.first(), piece.last - tile.first()))
                shared.rows[k] = piece.row;
        };
        pieces.each_whole(label);
        pieces.each_split(label);
        return {tile.begin.entry, size};
    }

    DEVICE void stage_listed(auto block, auto& shared, Tile tile) const {
        const auto row_of = [&](int k) -> J {
            const i64 entry = tile.first + k;
            return format == Format::ell ? entry / width : row_indices[entry * stride] - base;
        };
        const auto column_of = [&](int k, J row) {
            const i64 entry = tile.first + k;
            return columns[format == Format::ell ? ell_position(entry, row) : entry * stride];
        };
        const auto keep = [&](int k, J row, J column) {
            shared.rows[k] = row;
            shared.column(k) = is_column(column) ? column - base : 0;
        };
        for (auto batch : batches<4>(block.threads(tile.size))) {
            const auto found = batch.map(row_of);
            batch.each(keep, found, batch.map(column_of, found));
        }
    }
};

}  // namespace anysparse
