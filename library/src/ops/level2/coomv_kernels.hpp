#pragma once

#include "device/clamped_batch.hpp"
#include "device/search.hpp"
#include "ops/level2/coo_tiles.hpp"
#include "ops/level2/row_sums.hpp"
#include "ops/level2/vectors.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// y = alpha * A * x + beta * y for entries that are sorted by row, with sums in a fixed order.
/// A block stages the products and rows of one tile in shared memory, and then adds up each row
/// as the CSR product does. A tile's own block stops at the end of the chunk of rows after its
/// first. Every later chunk has a spare block, which takes over such a tile.
template <class I, class A, class X, class T>
struct Coomv {
    static constexpr int threads = 256, depth = 7, capacity = threads * depth;
    static constexpr int resident_blocks = sizeof(I) + sizeof(T) <= 12 ? 5 : sizeof(T) < 16 ? 4 : 3;
    static constexpr int chunk = 8192;

    CooTiles<I, A> tiling;
    i64 spares;
    Vectors<X, T> vectors;
    PartialSums<T> partials;  // a counter and two slots for each tile

    struct Shared {
        alignas(sizeof(T)) T products[capacity];
        I rows[capacity];
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto index : block.tiles(spares + tiling.count)) {
            const bool spare = index < spares;
            const i64 chunk_start = (index + 2) * chunk;
            const int tile = spare ? tiling.last_before(block.wave(), chunk_start) : index - spares;
            if (spare && reach(tiling.cut(tile).row()) > chunk_start) continue;
            multiply(block, shared, tile, spare ? chunk_start : -1);
        }
    }

private:
    DEVICE static i64 reach(i64 row) { return (row & -chunk) + 2 * chunk; }

    /// `chunk_start` is negative for the tile's own block.
    DEVICE void multiply(auto block, Shared& shared, int tile, i64 chunk_start) const {
        const Coo<I, A>& a = tiling.matrix;
        const i64 origin = i64{tile} * tiling.span;
        const int entries = min<i64>(a.nnz - origin, tiling.span + tiling.slack);
        const I* rows = a.row_indices + origin * a.stride;
        const I* columns = a.columns + origin * a.stride;
        const A* values = a.values + origin;
        const X* x = vectors.x - a.base;

        const auto add_rows = [&](Cut<I> start, Cut<I> end, auto first_entry_of, auto term_at) {
            // The tile before has the overlap's part of a row that the two share.
            const int skipped = start.splits() ? tiling.slack : 0;
            auto find = [&](i64 row) {
                return row < a.rows ? max(first_entry_of(I(row + a.base)), skipped) : entries;
            };
            const FoundOffsets offsets(find);
            const auto sums = row_sums(vectors.update(), vectors.y, term_at);
            store(block, sums, offsets, tile, {start, {end.marked_row, entries}}, chunk_start);
        };

        if constexpr (block.serial) {
            const auto walk = [=, k = 0](I row) mutable {
                while (k > 0 && rows[(k - 1) * a.stride] >= row)
                    --k;
                while (k < entries && rows[k * a.stride] < row)
                    ++k;
                return k;
            };
            add_rows(tiling.cut(tile), tiling.cut(tile + 1), walk,
                     [&](int k) { return product<T>(values[k], x[columns[k * a.stride]]); });
        } else {
            // One load gets both cuts: a probe for each of four lanes.
            const auto wave = block.wave();
            const I probe = tiling.probe(tile + (wave.lane() >> 1 & 1), wave.lane() & 1);
            const ClampedBatch<depth> batch(block.threads(entries));
            const auto at = batch.map([&](u32 k) { return load_once(columns + k * a.stride); });
            const auto in = batch.map([&](u32 k) { return load_once(rows + k * a.stride); });
            const auto stored = batch.map([&](u32 k) { return load_once(values + k); });
            end_stage(wave);
            batch.each([&](int k, bool, I row) { shared.rows[k] = row; }, in);
            const auto dense = batch.map([&](u32, I column) { return x[widened(column)]; }, at);
            end_stage(wave);
            batch.each(
                [&](int k, bool, A value, X b) { shared.products[k] = product<T>(value, b); },
                stored, dense);
            const auto cut = [&](int side) {
                return tiling.cut(tile + side, wave.shuffle(probe, 2 * side),
                                  wave.shuffle(probe, 2 * side + 1));
            };
            block.sync();
            add_rows(
                cut(0), cut(1),
                [&](I row) { return min(count_less<capacity>(shared.rows, row), entries); },
                [&](int k) { return shared.products[k]; });
        }
    }

    DEVICE void store(auto block, const auto& sums, const auto& offsets, int tile,
                      const RowTile<I>& all, i64 chunk_start) const {
        const bool own = chunk_start < 0;
        const i64 limit = own ? reach(all.begin.row()) : chunk_start + chunk;
        const RowTile<I> whole{{own ? all.first_whole_row() : I(chunk_start), 0},
                               {I(min<i64>(all.end.row(), limit)), all.end.entry}};
        TileRows rows(block, offsets, whole);
        sums.store_whole(rows);
        if (own)
            sums.store_split(TileRows(block, offsets, all), [&](auto wave, I row, T& sum) {
                return tiling.finish_row(wave, partials, tile, row, sum);
            });
    }
};

template <class Precisions>
using CoomvKernels = Each<Coomv, Indices, Precisions>;

}  // namespace anysparse
