#pragma once

#include "device/clamped_batch.hpp"
#include "ops/level2/coo_tiles.hpp"
#include "ops/level2/vectors.hpp"
#include "ops/primitives/partial_sums.hpp"
#include "ops/primitives/run_sums.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// y = alpha * A * x + beta * y for entries that are sorted by row, with sums in a fixed order.
/// A block sums the runs of one tile, spreads them over a window of rows in shared memory, and
/// updates the whole window, empty rows included. A tile's own block stops at the end of the chunk
/// of rows after its first. Every later chunk has a spare block, which takes over such a tile.
template <class I, class A, class X, class T>
struct Coomv {
    static constexpr int threads = 256, depth = 7, capacity = threads * depth;
    static constexpr int resident_blocks = sizeof(I) + sizeof(T) <= 8    ? 6
                                           : sizeof(I) + sizeof(T) <= 12 ? 5
                                           : sizeof(T) == 16             ? 3
                                                                         : 4;
    static constexpr int chunk = 8192;

    CooTiles<I, A> tiling;
    i64 spares;
    Vectors<X, T> vectors;
    PartialSums<T> partials;  // a counter and two slots for each tile

    using Runs = RunSums<T, threads, depth>;
    struct Shared : Runs::Shared {
        T split_sums[2];  // of the rows at the tile's start and at its end
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto index : block.tiles(spares + tiling.count)) {
            const bool spare = index < spares;
            const i64 chunk_start = (index + 2) * chunk;
            const i64 tile = spare ? tiling.last_before(block.wave(), chunk_start) : index - spares;
            if (spare && reach(tiling.cut(tile).row) > chunk_start) continue;
            multiply(block, shared, tile, spare ? chunk_start : -1);
        }
    }

private:
    /// The rows that one block has of a tile. Whole rows have keys from 1 on. Those before them
    /// have key 0, and those after them the last key.
    struct Share {
        I first;
        int last_key;
        I start_row, end_row;  // split rows, or -1
        int skipped;           // entries that the tile before has

        DEVICE int key(I row) const { return int(clamp<I>(row - first, -1, last_key - 1)) + 1; }
    };

    DEVICE static i64 reach(i64 row) { return (row & -chunk) + 2 * chunk; }

    /// `chunk_start` is negative for the tile's own block.
    DEVICE Share share_of(auto start, auto end, i64 chunk_start) const {
        const bool own = chunk_start < 0;
        const i64 first = own ? start.row + start.splits : chunk_start;
        const i64 limit = own ? reach(start.row) : chunk_start + chunk;
        const bool has_end = end.splits && end.row >= first && end.row < limit;
        return {I(first), int(max<i64>(min(end.row, limit) - first, 0)) + 1,
                I(own && start.splits ? start.row : -1), I(has_end ? end.row : -1),
                start.splits ? tiling.slack : 0};
    }

    DEVICE void multiply(auto block, Shared& shared, i64 tile, i64 chunk_start) const {
        const Coo<I, A>& a = tiling.matrix;
        const i64 origin = tile * tiling.span;
        const int entries = min<i64>(a.nnz - origin, tiling.span + tiling.slack);
        const I* rows = a.row_indices + origin * a.stride;
        const I* columns = a.columns + origin * a.stride;
        const X* x = vectors.x - a.base;

        if constexpr (block.serial) {
            const Share share = share_of(tiling.cut(tile), tiling.cut(tile + 1), chunk_start);
            for (int k = 0; k < min(share.last_key + 1, capacity); ++k)
                shared.values[k] = T{};
            store(block, shared, tile, share, [&](auto visit) {
                for (int k = share.skipped; k < entries;) {
                    const I row = rows[k * a.stride];
                    T sum{};
                    for (; k < entries && rows[k * a.stride] == row; ++k)
                        sum += product<T>(a.values[origin + k], x[columns[k * a.stride]]);
                    visit(share.key(row - a.base), sum);
                }
            });
        } else {
            // One load gets both cuts: a probe for each of four lanes.
            const auto wave = block.wave();
            const I probe = tiling.probe(tile + (wave.lane() >> 1 & 1), wave.lane() & 1);
            const ClampedBatch<depth> batch(block.threads(entries));
            const auto at = batch.map([&](u32 k) { return load_once(columns + k * a.stride); });
            const auto in = batch.map([&](u32 k) { return load_once(rows + k * a.stride); });
            const auto values = batch.map([&](u32 k) { return load_once(a.values + origin + k); });
            end_stage(wave);
            const auto dense = batch.map([&](u32, I column) { return x[widened(column)]; }, at);
            end_stage(wave);
            const auto cut = [&](int side) {
                return tiling.cut(tile + side, wave.shuffle(probe, 2 * side),
                                  wave.shuffle(probe, 2 * side + 1));
            };
            const Share share = share_of(cut(0), cut(1), chunk_start);
            const auto stage = [&](int k, bool counts, I row, A value, X operand) {
                shared.keys[k] = share.key(row - a.base);
                shared.values[k] = counts && k >= share.skipped ? product<T>(value, operand) : T{};
            };
            batch.each(stage, in, values, dense);
            block.sync();
            store(block, shared, tile, share, Runs(block, shared));
        }
    }

    /// The shared values are zero. each_run(visit) calls visit(key, sum) for this thread's runs.
    DEVICE void store(auto block, Shared& shared, i64 tile, const Share& share,
                      const auto& each_run) const {
        const Update<T> update = vectors.update();
        if (update.changes_nothing()) return;
        T* const y = vectors.y + share.first;
        for (int first = 0;;) {
            each_run([&](int key, T sum) {
                if (u32(key - first) < capacity) shared.values[key - first] = sum;
            });
            block.sync();
            for (int key : block.threads(first, min(share.last_key + 1, first + capacity))) {
                const T sum = shared.values[key - first];
                shared.values[key - first] = T{};
                if (key == 0 || key == share.last_key)
                    shared.split_sums[key != 0] = sum;
                else
                    update(y + (key - 1), sum);
            }
            first += capacity;
            if (first > share.last_key) break;
            block.sync();
        }

        if (share.start_row < 0 && share.end_row < 0) return;
        block.sync();
        const auto wave = block.wave();
        for (int side : wave.items(2)) {
            const I row = side ? share.end_row : share.start_row;
            T sum = shared.split_sums[side];
            if (row >= 0 && partials.finish_row(wave, tiling.sharing(wave, tile, row), tile, sum))
                if (wave.leads()) update(vectors.y + row, sum);
        }
    }
};

template <class Precisions>
using CoomvKernels = Each<Coomv, Indices, Precisions>;

}  // namespace anysparse
