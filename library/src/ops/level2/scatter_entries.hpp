#pragma once

#include "ops/level2/scatter_entries_kernels.hpp"
#include "ops/primitives/scale.hpp"

namespace anysparse::ops {

/// y = alpha * use(A) * x + beta * y for entries in any order: see ScatterEntries.
template <class I, class A, class X, class T>
void scatter_entries(Context& ctx, MatrixUse use, const Coo<I, A>& matrix,
                     const Vectors<X, T>& vectors, BlockShape shape = {1, 1, true}) {
    using Kernel = ScatterEntries<I, A, X, T>;
    scale(ctx, vectors.beta, use.transposed ? matrix.cols * shape.cols : matrix.rows * shape.rows,
          vectors.y);
    if (matrix.rows == 0 || matrix.cols == 0 || vectors.alpha.known(0)) return;
    ctx.launch(Tiles{ceil_div(matrix.nnz * shape.size(), Kernel::threads)},
               Kernel{matrix, shape, vectors, use.transposed, use.conjugated});
}

}  // namespace anysparse::ops
