#pragma once

#include "device/batch.hpp"
#include "ops/conversion/csr_output.hpp"
#include "ops/conversion/entry_walk.hpp"
#include "ops/format_views.hpp"

namespace anysparse {

/// GEBSR to CSR, in the order of the output. The entries of a block row take the same positions in
/// both. Without values it writes the pattern alone.
template <class I, class T>
struct ExpandBlocks {
    static constexpr int threads = EntryWalk::threads;

    EntryWalk walk;
    Bsr<I, I, T> matrix;  // `nnz` is not read
    CsrOutput<I, T> out;

    DEVICE void operator()(auto block) const {
        const BlockShape shape = matrix.block;
        const I height = shape.rows, width = shape.cols, size = shape.size();
        for (auto row : block.items(matrix.rows * height + 1)) {
            const I block_row = quotient<I>(row, height), i = row - block_row * height;
            const I first = matrix.start(block_row);
            const I blocks = i ? matrix.start(block_row + 1) - first : 0;
            out.offsets[row] = first * size + i * blocks * width + out.base;
        }
        walk.each(block, matrix, size, [&](I k, RowSpan<I> span) {
            const I length = (span.last - span.first) * width, within = k - span.first * size;
            const I i = quotient(within, length), along = within - i * length;
            const I step = quotient(along, width), j = along - step * width;
            const I source = span.first + step;
            const I column = matrix.columns[source] - matrix.base;
            if (out.values)
                out.values[k] = matrix.values[source * size + i * I(shape.row_stride()) +
                                              j * I(shape.col_stride())];
            out.columns[k] = column * width + j + out.base;
        });
    }
};

/// Block k of `to` is block order[k] of `from`.
struct GatherBlocks {
    static constexpr int threads = 256;

    i64 blocks, words_per_block;
    const i32* order;
    const u32* from;
    u32* to;

    DEVICE void operator()(auto block) const {
        for (auto batch : batches<stream_depth>(block.items(blocks * words_per_block))) {
            const auto sources = batch.map([&](i64 k) {
                const i64 place = quotient(k, words_per_block);
                return k + (order[place] - place) * words_per_block;
            });
            batch.each([&](i64 k, u32 word) { to[k] = word; },
                       batch.map([&](i64, i64 source) { return from[source]; }, sources));
        }
    }
};

/// Sets the last `count` diagonal elements of a square matrix, if it stores their block.
template <class T>
struct PadDiagonal {
    static constexpr int threads = 64;

    RowOffsets<i32> matrix;
    const i32* columns;
    T* values;
    i64 block_dim, count;
    T value;

    DEVICE void operator()(auto block) const {
        const i64 row = matrix.rows - 1;
        for (i64 k : block.threads(i64{matrix.start(row)}, matrix.nnz))
            for (i64 i = 0; columns[k] - matrix.base == row && i < count; ++i)
                values[(k + 1) * block_dim * block_dim - 1 - i * (block_dim + 1)] = value;
    }
};

using FromBlocksKernels =
    Concat<EachMove<ExpandBlocks>, List<GatherBlocks>, Each<PadDiagonal, MovedValues>>;

}  // namespace anysparse
