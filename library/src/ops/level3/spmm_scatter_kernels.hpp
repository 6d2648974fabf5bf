#pragma once

#include "device/batch.hpp"
#include "ops/level3/spmm_factors.hpp"
#include "ops/primitives/tile_rows.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// C += alpha * transpose(A) * B, in no fixed order. A GPU block adds the terms of one tile and
/// panel atomically. A CPU thread owns whole panels instead, and walks all the tiles for each.
template <class I, class J, class A, class X, class T>
struct SpmmScatter {
    static constexpr int threads = 256, capacity = 1024;

    RowTiles<I> tiling;  // for COO, only `count`: each tile has `span` entries
    SparseFactor<I, J, A> a;
    DenseFactors<X, T> dense;
    i64 shares;
    u32 panels;
    int log_width;  // of a panel, which is no wider than the block
    bool conjugate;
    bool skip_diagonal;

    /// One value of A, ready to multiply a row of B.
    struct Term {
        i64 b_offset, c_offset;  // the latter is negative if there is nothing to add
        T value;
    };

    /// The columns of a term that are transposed at a time: see add_transposing.
    static constexpr int chunk = 64 / sizeof(T);

    struct Shared {
        typename RowTiles<I>::Shared tiling;
        u16 row_of[capacity];
        Term terms[threads];
        T products[threads][chunk + 1];
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        if (dense.alpha.load() == T{}) return;
        const u32 tiles_per_share = block.serial ? tiling.count : 1;
        for (auto index : block.tiles(shares)) {
            const auto share = SpmmShare::at(index, block.serial ? 1 : tiling.count, panels);
            const auto panel =
                dense.part(i64{share.panel} << log_width, 1 << log_width, share.member);
            for (u32 tile = 0; tile < tiles_per_share; ++tile)
                add_tile(block, shared, a.from(share.member), panel, share.tile + tile);
        }
    }

private:
    DEVICE void add_tile(auto block, Shared& shared, const SparseFactor<I, J, A>& member,
                         const DenseFactors<X, T>& panel, i64 index) const {
        RowTile<I> tile{{0, I(index * tiling.span)}, {0, I(min((index + 1) * tiling.span, a.nnz))}};
        if (!a.row_indices) {
            RowTiles<I> tiles = tiling;
            tiles.matrix.offsets = member.offsets;
            tile = tiles.tile(block, shared.tiling, index);
            TileRows(block, tiles.matrix, tile).label_entries(shared.row_of);
            block.sync();
        }
        const i64 size = a.block.size(), last = tile.last() * size;
        for (i64 first = tile.first() * size; first < last; first += threads) {
            const int count = min<i64>(last - first, threads);
            for (int k : block.threads(count))
                shared.terms[k] = term_of(member, tile, shared.row_of, first + k);
            block.sync();
            if (!block.serial && dense.c.row_major() && !dense.b.row_major())
                add_transposing(block, shared, count, panel);
            else
                add_terms(block, shared.terms, count, panel);
            block.sync();
        }
    }

    /// `number` counts the tile's values, block after block and row after row.
    DEVICE Term term_of(const SparseFactor<I, J, A>& member, const RowTile<I>& tile,
                        const u16* row_of, i64 number) const {
        i64 k = number, i = 0, j = 0;
        if (a.block.size() > 1) {
            k = number / a.block.size();
            i = (number - k * a.block.size()) / a.block.cols;
            j = number - k * a.block.size() - i * a.block.cols;
        }
        const i64 entry = tile.origin() + k;
        const i64 row = a.row_indices ? member.row_indices[entry * a.index_step] - a.base
                                      : tile.begin.row() + row_of[k];
        const i64 position = member.position(row, entry), column = member.column(position);
        const T value = conj_if(conjugate, convert<T>(member.value(position, i, j)));
        const bool adds = a.has_column(column) && !(skip_diagonal && column == row);
        return {(row * a.block.rows + i) * dense.b.row_stride,
                adds ? (column * a.block.cols + j) * dense.c.row_stride : -1,
                dense.alpha.load() * value};
    }

    /// Neighbouring lanes read down the columns of B, and add along the rows of C.
    DEVICE void add_transposing(auto block, Shared& shared, int count,
                                const DenseFactors<X, T>& panel) const {
        const auto wave = block.wave();
        const int width = panel.c.cols, t = block.thread();
        const Term own = shared.terms[min(t, count - 1)];
        for (int left = 0; left < width; left += chunk) {
            const X* const in = &panel.b(0, left) + own.b_offset;
            const Batch<chunk, int> columns({0, width - left, 1});
            const auto keep = [&](int j, X operand) {
                shared.products[t][j] = product<T>(own.value, conj_if(panel.conjugate_b, operand));
            };
            columns.padded().each(
                keep, columns.map([&](int j) { return in[j * dense.b.column_stride]; }));
            wave.sync();
            const int j = t % chunk, first = t - wave.lane();
            T* const out = panel.c.values + left + j;
            const int last = left + j < width ? min(first + wave.width(), count) : 0;
            const Batch<chunk, int> terms(
                {first + wave.lane() / chunk, last, block.wave_size / chunk});
            terms.each([&](int k) {
                if (const i64 offset = shared.terms[k].c_offset; offset >= 0)
                    atomic_add(out + offset, shared.products[k][j]);
            });
            wave.sync();
        }
    }

    /// Neighbouring threads add to neighbouring elements of C, as far as its order allows.
    DEVICE void add_terms(auto block, const Term* terms, int count,
                          const DenseFactors<X, T>& panel) const {
        const auto add = [&](T* out, const Term& term, X operand) {
            const T amount = product<T>(term.value, conj_if(panel.conjugate_b, operand));
            if constexpr (block.serial)
                *out += amount;
            else
                atomic_add(out, amount);
        };
        const int width = panel.c.cols, t = block.thread();
        if (block.serial || !dense.c.row_major()) {
            for (int k : block.threads(count)) {
                const Term term = terms[k];
                if (term.c_offset < 0) continue;
                const X* const in = panel.b.values + term.b_offset;
                T* const out = panel.c.values + term.c_offset;
                for (auto batch : batches<8>(Range<int>{0, width, 1}))
                    batch.each(
                        [&](int j, X operand) {
                            add(out + j * dense.c.column_stride, term, operand);
                        },
                        batch.map([&](int j) { return in[j * dense.b.column_stride]; }));
            }
        } else if (const int column = t & ((1 << log_width) - 1); column < width) {
            const X* const in = &panel.b(0, column);
            T* const out = &panel.c(0, column);
            constexpr int in_flight = 8;
            const int step = threads >> log_width;
            for (int first = t >> log_width; first < count; first += in_flight * step) {
                const Batch<in_flight, int> batch({0, in_flight, 1});
                const auto operands = batch.map(
                    [&](int i) { return in[terms[min(first + i * step, count - 1)].b_offset]; });
                const auto add_if_any = [&](int i, X operand) {
                    const int k = first + i * step;
                    if (k < count && terms[k].c_offset >= 0)
                        add(out + terms[k].c_offset, terms[k], operand);
                };
                batch.each(add_if_any, operands);
            }
        }
    }
};

/// C *= beta for a batch of row-major matrices. beta = 0 clears them without reading them.
template <class T>
struct ScaleDense {
    static constexpr int threads = 256;

    Scalar<T> beta;
    DenseMatrix<T> c;
    i64 members, stride;

    DEVICE void operator()(auto block) const {
        const Update<T> update{T{}, beta.load()};
        if (update.changes_nothing()) return;
        for (auto k : block.items(members * c.rows * c.cols)) {
            const i64 row = k / c.cols, member = row / c.rows;
            update(&c(row - member * c.rows, k - row * c.cols) + member * stride, T{});
        }
    }
};

using SpmmScatterKernels =
    Concat<Each<SpmmScatter, IndexPairs, ProductPrecisions>, Each<ScaleDense, ComputeValues>>;

}  // namespace anysparse
