#pragma once

#include "device/batch.hpp"
#include "ops/dense_matrix.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// to = from, for a row-major `to`. A block passes one tile through shared memory, so that it reads
/// and writes each matrix in that matrix's own order.
template <class T>
struct CopyDense {
    static constexpr int threads = 256, depth = sizeof(T) <= 4 ? 16 : sizeof(T) == 8 ? 8 : 4;
    static constexpr int capacity = threads * depth;

    DenseMatrix<const T> from;
    DenseMatrix<T> to;
    int height_bits, width_bits;  // of a tile, which has `capacity` elements
    u32 tiles_across;
    i64 tiles;

    struct Shared {
        T elements[capacity + capacity / 32];
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto index : block.tiles(tiles)) {
            const i64 top = i64{u32(index) / tiles_across} << height_bits;
            const i64 left = i64{u32(index) % tiles_across} << width_bits;
            const int rows = min<i64>(to.rows - top, 1 << height_bits);
            const int cols = min<i64>(to.cols - left, 1 << width_bits);
            const auto inside = [&](Place p) { return p.row < rows && p.column < cols; };

            const T* source = &from(top, left);
            for (auto batch : batches<depth>(block.threads(capacity))) {
                const auto all = batch.padded();
                const auto read = all.map([&](int k) {
                    const Place p = place(k, from.row_major());
                    if (!inside(p)) return T{};
                    return source[p.row * from.row_stride + p.column * from.column_stride];
                });
                all.each([&](int k, T value) { slot(shared, place(k, from.row_major())) = value; },
                         read);
            }
            block.sync();
            T* target = &to(top, left);
            for (auto batch : batches<depth>(block.threads(capacity)))
                batch.padded().each([&](int k) {
                    const Place p = place(k, true);
                    if (inside(p)) target[p.row * to.row_stride + p.column] = slot(shared, p);
                });
        }
    }

private:
    struct Place {
        int row, column;
    };

    /// Element k of a tile, counted along the rows or down the columns.
    DEVICE Place place(int k, bool along_rows) const {
        const int bits = along_rows ? width_bits : height_bits;
        const int outer = k >> bits, inner = k & ((1 << bits) - 1);
        return along_rows ? Place{outer, inner} : Place{inner, outer};
    }

    /// The gaps put the elements of a column in different banks.
    DEVICE T& slot(Shared& shared, Place p) const {
        const int k = (p.row << width_bits) + p.column;
        return shared.elements[k + (k >> max(width_bits, 5))];
    }
};

using CopyDenseKernels = Each<CopyDense, RawValues>;

}  // namespace anysparse
