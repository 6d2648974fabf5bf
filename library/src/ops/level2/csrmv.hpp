#pragma once

#include "ops/level2/csrmv_kernels.hpp"
#include "ops/primitives/row_tile_plan.hpp"
#include "ops/primitives/scale.hpp"

namespace anysparse::ops {

template <class I>
void analyse_csrmv(Context& ctx, RowOffsets<I> matrix, RowTilePlan& plan) {
    plan.analyse(ctx, row_tiles(ctx, matrix, csrmv_capacity));
}

/// y = alpha * use(A) * x + beta * y. `plan` may be null or empty.
template <class I, class J, class A, class X, class T>
void csrmv(Context& ctx, MatrixUse use, Scalar<T> alpha, const Csr<I, J, A>& matrix,
           const RowTilePlan* plan, const X* x, Scalar<T> beta, T* y) {
    const i64 y_size = use.transposed ? matrix.cols : matrix.rows;
    if (matrix.nnz == 0 || matrix.rows == 0 || matrix.cols == 0 || alpha.known(0))
        return scale(ctx, beta, y_size, y);

    const Tiling<I> tiling(ctx, matrix, csrmv_capacity, plan);
    const i64 tiles = tiling.tiles.count;

    const auto multiply = [&](bool conjugate) {
        const Workspace workspace = tiling.template workspace<T>(ctx, 2);
        ctx.launch(Tiles{tiles},
                   Csrmv<I, J, A, X, T>{.tiling = tiling.tiles,
                                        .columns = matrix.columns,
                                        .values = matrix.values,
                                        .x = x,
                                        .y = y,
                                        .alpha = alpha,
                                        .beta = beta,
                                        .partials = {workspace.slots<T>(), workspace.counters()},
                                        .conjugate = conjugate});
    };
    const auto add_transposed = [&](bool conjugate, bool skip_diagonal) {
        ctx.launch(Tiles{tiles}, CsrmvScatter<I, J, A, X, T>{.tiling = tiling.tiles,
                                                             .columns = matrix.columns,
                                                             .values = matrix.values,
                                                             .x = x,
                                                             .y = y,
                                                             .y_size = y_size,
                                                             .alpha = alpha,
                                                             .conjugate = conjugate,
                                                             .skip_diagonal = skip_diagonal});
    };

    if (use.mirror != MatrixUse::Mirror::none) {
        // Transposing a symmetric matrix changes nothing, and conjugates a Hermitian one.
        const bool hermitian = use.mirror == MatrixUse::Mirror::hermitian;
        const bool conjugate = use.conjugated != (hermitian && use.transposed);
        multiply(conjugate);
        add_transposed(conjugate != hermitian, true);
    } else if (use.transposed) {
        scale(ctx, beta, y_size, y);
        add_transposed(use.conjugated, false);
    } else {
        multiply(use.conjugated);
    }
}

}  // namespace anysparse::ops
