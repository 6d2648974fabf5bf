#pragma once

#include "ops/level2/csrmv_kernels.hpp"
#include "ops/level2/product_plan.hpp"
#include "ops/primitives/scale.hpp"

namespace anysparse::ops {

/// Only uniform precisions have kernels for a fixed pattern.
template <class A, class T>
inline constexpr bool gains_from_promise = std::is_same_v<A, T>;

template <class I, class Columns, class Entries, class X, class T>
void sum_csr_rows(Context& ctx, const Tiling<I>& tiling, Columns columns, Entries values,
                  const Vectors<X, T>& vectors, bool conjugate) {
    const Workspace workspace = tiling.template workspace<T>(ctx, 2);
    ctx.launch(Tiles{tiling.tiles.count},
               CsrProduct<I, Columns, Entries, X, T>{
                   .tiling = tiling.tiles,
                   .columns = columns,
                   .values = values,
                   .vectors = vectors,
                   .partials = {workspace.slots<T>(), workspace.counters()},
                   .conjugate = conjugate});
}

template <class I, class J, class T>
void sum_transposed_rows(Context& ctx, const Csr<I, J, T>& matrix,
                         const ProductPlan::Transpose& kept, const Vectors<T, T>& vectors,
                         bool conjugate) {
    const RowOffsets<I> rows{matrix.cols, matrix.nnz, kept.offsets.get<I>(), 0};
    sum_csr_rows(ctx, Tiling<I>(ctx, rows, csrmv_capacity, &kept.tiles),
                 WholeColumns<J>{kept.columns.get<J>(), 0},
                 PermutedValues<I, T>{kept.positions.get<I>(), matrix.values}, vectors, conjugate);
}

/// y = alpha * use(A) * x + beta * y. `plan` may be null or empty.
template <class I, class J, class A, class X, class T>
void csrmv(Context& ctx, MatrixUse use, const Csr<I, J, A>& matrix, const ProductPlan* plan,
           const Vectors<X, T>& v) {
    const i64 y_size = use.transposed ? matrix.cols : matrix.rows;
    if (matrix.nnz == 0 || matrix.rows == 0 || matrix.cols == 0 || v.alpha.known(0))
        return scale(ctx, v.beta, y_size, v.y);
    if constexpr (gains_from_promise<A, T>)
        if (const auto* kept = plan && use.transposes_stored() ? plan->transpose(ctx) : nullptr)
            return sum_transposed_rows(ctx, matrix, *kept, v, use.conjugated);

    const Tiling<I> tiling(ctx, matrix, csrmv_capacity, plan ? &plan->tiles : nullptr);
    const auto multiply = [&](bool conjugate) {
        const OwnValues<A> values{matrix.values};
        if constexpr (gains_from_promise<A, T>)
            if (const auto narrow = plan ? plan->narrow_columns(ctx) : std::nullopt)
                return sum_csr_rows(ctx, tiling, *narrow, values, v, conjugate);
        sum_csr_rows(ctx, tiling, WholeColumns<J>{matrix.columns, matrix.base}, values, v,
                     conjugate);
    };
    const auto add_transposed = [&](bool conjugate) {
        ctx.launch(Tiles{tiling.tiles.count},
                   CsrmvScatter<I, J, A, X, T>{.tiling = tiling.tiles,
                                               .columns = matrix.columns,
                                               .values = matrix.values,
                                               .x = v.x,
                                               .y = v.y,
                                               .y_size = y_size,
                                               .alpha = v.alpha,
                                               .conjugate = conjugate,
                                               .skip_diagonal = use.mirrored()});
    };

    if (use.transposes_stored()) {
        scale(ctx, v.beta, y_size, v.y);
        add_transposed(use.conjugated);
    } else {
        multiply(use.conjugates_stored());
        if (use.mirrored()) add_transposed(use.conjugates_mirror());
    }
}

}  // namespace anysparse::ops
