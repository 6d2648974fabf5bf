#pragma once

#include "device/scatter.hpp"
#include "ops/format_views.hpp"
#include "ops/level2/vectors.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// y += alpha * op(A) * x, a value at a time and in no fixed order.
template <class I, class A, class X, class T>
struct ScatterEntries {
    static constexpr int threads = 256;

    /// Each entry is a block. Null row indices stand for the rows of ELL, which has padding.
    Coo<I, A> matrix;
    BlockShape shape;
    Vectors<X, T> vectors;
    bool transposed, conjugate;

    DEVICE void operator()(auto block) const {
        const T alpha = vectors.alpha.load();
        if (alpha == T{}) return;
        const i64 size = shape.size(), count = matrix.nnz * size;
        const Scatter out(block, vectors.y,
                          transposed ? matrix.cols * shape.cols : matrix.rows * shape.rows);
        for (auto tile : out.tiles(ceil_div(count, threads))) {
            for (i64 p : block.threads(tile * threads, min(count, (tile + 1) * threads))) {
                const i64 k = size == 1 ? p : p / size;
                i64 row = matrix.row_indices ? matrix.row(k) : k % matrix.rows;
                i64 column = matrix.column(k);
                if (column < 0 || column >= matrix.cols) continue;
                if (size > 1) {
                    const int within = p - k * size;
                    const int line = shape.row_major ? shape.cols : shape.rows;
                    row = row * shape.rows + (shape.row_major ? within / line : within % line);
                    column =
                        column * shape.cols + (shape.row_major ? within % line : within / line);
                }
                out.add(transposed ? column : row, [&] {
                    const A value = conj_if(conjugate, load_once(matrix.values + p));
                    return alpha * product<T>(value, vectors.x[transposed ? row : column]);
                });
            }
        }
    }
};

using ScatterEntriesKernels = Each<ScatterEntries, Indices, SpmvPrecisions>;

}  // namespace anysparse
