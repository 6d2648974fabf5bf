#pragma once

#include <cmath>

#include "ops/conversion/percentile_kernels.hpp"
#include "ops/scalar.hpp"
#include "runtime/context.hpp"

namespace anysparse::ops {

/// The least magnitude in `a` that `percentage` of its elements, and at least one, do not exceed.
/// The result lives in `search`, which is device memory.
template <class R>
Scalar<R> percentile(Context& ctx, DenseMatrix<const R> a, R percentage, RankSearch<R>* search) {
    const i64 size = a.rows * a.cols;
    if (size == 0) return Scalar<R>::of(0);
    if (!a.row_major()) a = a.transposed();
    const i64 rank = clamp<i64>(std::ceil(f64(size) * percentage / 100) - 1, 0, size - 1);
    ctx.fill_bytes(search, 0, 1);
    for (int shift = 8 * sizeof(R); shift > 0;) {
        shift -= RankSearch<R>::digit_bits;
        ctx.launch(Tiles{ceil_div(size, CountMagnitudes<R>::length)},
                   CountMagnitudes<R>{a, shift, search});
        ctx.launch(Tiles{1}, ChooseDigit<R>{rank, search});
    }
    return Scalar<R>::at(&search->result);
}

}  // namespace anysparse::ops
