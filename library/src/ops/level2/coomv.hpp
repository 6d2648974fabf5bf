#pragma once

#include "ops/level2/coomv_kernels.hpp"
#include "ops/level2/scatter_entries.hpp"
#include "ops/primitives/row_tile_plan.hpp"

namespace anysparse::ops {

/// y = alpha * use(A) * x + beta * y, for entries that are sorted by row.
template <class I, class A, class X, class T>
void coomv(Context& ctx, MatrixUse use, const Coo<I, A>& matrix, const Vectors<X, T>& vectors) {
    using Kernel = Coomv<I, A, X, T>;
    if (use.transposed) return scatter_entries(ctx, use, matrix, vectors);
    if (matrix.nnz == 0 || matrix.rows == 0 || matrix.cols == 0 || vectors.alpha.known(0))
        return scale(ctx, vectors.beta, matrix.rows, vectors.y);

    constexpr int alignment = RowTile<I>::alignment, widest_slack = 128;
    const auto aligned = [](i64 n) { return int(ceil_div(n, alignment) * alignment); };
    // Tiles load their overlap twice, so in a large matrix it only keeps average rows whole.
    const i64 mean = ceil_div(matrix.nnz, matrix.rows);
    const int least_slack = mean <= widest_slack ? aligned(mean) : alignment;
    const int span =
        aligned(tile_span(ctx, matrix.nnz, 4 * widest_slack, Kernel::capacity - least_slack));
    const int ample_slack = mean <= span ? max(aligned(mean), widest_slack) : widest_slack;
    const int slack = span <= Kernel::capacity / 2 ? ample_slack : least_slack;
    const i64 tiles = max<i64>(ceil_div(matrix.nnz - slack, span), 1);
    const i64 spares = max<i64>(ceil_div(matrix.rows, Kernel::chunk) - 2, 0);
    const Workspace workspace = ctx.workspace<T>(tiles, 2 * tiles);
    ctx.launch(Tiles{spares + tiles},
               Kernel{.tiling = {matrix, tiles, span, slack},
                      .spares = spares,
                      .vectors = vectors,
                      .partials = {workspace.slots<T>(), workspace.counters()}});
}

}  // namespace anysparse::ops
