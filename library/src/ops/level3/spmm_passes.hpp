#pragma once

#include <bit>

#include "ops/level3/spmm_factors.hpp"
#include "ops/primitives/copy_dense.hpp"

namespace anysparse::ops {

/// Scratch up to this size comes from memory that the device's pool keeps between calls.
inline constexpr i64 pooled_bytes = i64{192} << 20;

/// The columns that a copy of B has for each of `width`.
template <class T>
i64 packed_width(i64 width) {
    return ceil_div(width, widest<T>) * widest<T>;
}

/// With 32-bit columns, the kernels count their way to a row of B in 32 bits.
template <class T>
i64 longest_b_row(i64 rows) {
    return rows > INT32_MAX ? INT64_MAX : (i64{1} << 32) / rows * widest<T>;
}

/// Whether the kernels can read B where it is, 16 bytes at a time.
template <class X, class T>
bool has_wide_b(const DenseFactors<X, T>& dense) {
    const auto& b = dense.b;
    return b.template has_wide_rows<widest<T>>() && dense.b_stride % widest<T> == 0 &&
           b.row_stride <= longest_b_row<T>(b.rows);
}

/// The bytes for a row-major copy of all of B.
template <class X, class T>
i64 packed_bytes(const DenseFactors<X, T>& dense) {
    return dense.b.rows * packed_width<T>(dense.b.cols) * sizeof(X) *
           (dense.b_stride ? dense.members : 1);
}

/// The part of `packed_bytes` that is worth asking a caller for.
template <class X, class T>
i64 packing_buffer_bytes(const DenseFactors<X, T>& dense) {
    constexpr i64 panel_bytes = 256;
    return min(packed_bytes(dense), max(pooled_bytes, dense.b.rows * panel_bytes));
}

/// Divides a product into passes whose scratch is bounded. If it `packs`, each gets a copy of
/// its part of B that has wide rows.
template <class X, class T>
class SpmmPasses {
public:
    /// `buffer` is null or has packing_buffer_bytes. `split_rows` is the height of the slots.
    SpmmPasses(Context& ctx, const DenseFactors<X, T>& dense, i64 split_rows, bool packs, X* buffer)
        : ctx_(ctx), dense_(dense) {
        constexpr i64 slot_bytes = i64{32} << 20;
        i64 columns = max<i64>(slot_bytes / (split_rows * sizeof(T)), 32 * widest<T>);
        if (packs) {
            const i64 room = buffer ? packing_buffer_bytes(dense) : pooled_bytes;
            if (packed_bytes(dense) > room)
                columns = clamp<i64>(room / (dense.b.rows * sizeof(X)), 2 * widest<T>, columns);
            columns = min(columns, longest_b_row<T>(dense.b.rows));
        }
        const i64 whole = packed_width<T>(dense.c.cols);
        width = whole <= columns ? whole : std::bit_floor<u64>(columns);
        members = clamp<i64>(columns / whole, 1, dense.members);
        if (!packs) return;
        if (!buffer) own_ = ctx.temporary<X>(dense.b.rows * width * (dense.b_stride ? members : 1));
        packed_ = buffer ? buffer : own_.get();
    }

    /// The most that one pass takes.
    i64 width, members;

    /// Queues the copy of B for the pass that starts at this column and member, if it needs one.
    DenseFactors<X, T> prepare(i64 column, i64 member) const {
        DenseFactors<X, T> part = dense_.part(column, width, member, members);
        if (!packed_) return part;
        // The kernels load whole words, so the copy pads its last one with zeros.
        const DenseMatrix<X> copy{part.b.rows, packed_width<T>(part.b.cols), packed_, width, 1};
        const i64 stride = part.b_stride ? copy.rows * width : 0;
        if (stride || member == 0)
            copy_dense(ctx_, part.b, copy, {stride ? part.members : 1, part.b_stride, stride});
        part.b = copy.columns(0, part.b.cols).read_only();
        part.b_stride = stride;
        return part;
    }

private:
    Context& ctx_;
    const DenseFactors<X, T>& dense_;
    Temporary<X> own_;
    X* packed_ = nullptr;
};

}  // namespace anysparse::ops
