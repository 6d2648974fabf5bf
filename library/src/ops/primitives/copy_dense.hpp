#pragma once

#include "ops/primitives/copy_dense_kernels.hpp"
#include "runtime/context.hpp"

namespace anysparse::ops {

/// to = from. They have any orders and do not overlap. Any further columns of `to` become zero.
template <class T>
void copy_dense(Context& ctx, DenseMatrix<const T> from, DenseMatrix<T> to, DenseBatch batch = {}) {
    if (to.rows == 0 || to.cols == 0) return;
    if (!to.row_major()) {
        from = from.transposed();
        to = to.transposed();
    }
    using Copy = CopyDense<RawOf<T>>;
    // Tiles are about square, unless the matrix is narrower or lower than that.
    constexpr int bits = bit_width(Copy::capacity - 1);
    const auto bits_to_cover = [](i64 n) { return bit_width(min<i64>(n, Copy::capacity) - 1); };
    const int width_bits =
        min(bits_to_cover(to.cols), max(bits / 2, bits - bits_to_cover(to.rows)));
    const int height_bits = bits - width_bits;
    const i64 across = ceil_div(to.cols, 1 << width_bits);
    const i64 tiles = across * ceil_div(to.rows, 1 << height_bits);
    ctx.launch(Tiles{tiles * batch.count}, Copy{.from = raw(from),
                                                .to = raw(to),
                                                .batch = batch,
                                                .height_bits = height_bits,
                                                .width_bits = width_bits,
                                                .tiles_across = static_cast<u32>(across),
                                                .tiles_each = static_cast<u32>(tiles)});
}

}  // namespace anysparse::ops
