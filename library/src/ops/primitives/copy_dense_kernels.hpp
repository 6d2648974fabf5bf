#pragma once

#include "device/batch.hpp"
#include "ops/dense_matrix.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// How many dense matrices there are, and how far apart in elements.
struct DenseBatch {
    i64 count = 1, from_stride = 0, to_stride = 0;
};

/// to = from, for a row-major `to`. A block passes one tile through shared memory, so that it reads
/// and writes each matrix in that matrix's own order.
template <class T>
struct CopyDense {
    static constexpr int threads = 256, depth = sizeof(T) <= 4 ? 16 : sizeof(T) == 8 ? 8 : 4;
    static constexpr int capacity = threads * depth, resident_blocks = 6;

    DenseMatrix<const T> from;
    DenseMatrix<T> to;
    DenseBatch batch;
    int height_bits, width_bits;  // of a tile, which has `capacity` elements
    u32 tiles_across, tiles_each;

    struct Shared {
        T elements[capacity + capacity / 32];
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto index : block.tiles(tiles_each * batch.count)) {
            const u32 member = u32(index) / tiles_each, tile = u32(index) % tiles_each;
            const i64 top = i64{tile / tiles_across} << height_bits;
            const i64 left = i64{tile % tiles_across} << width_bits;
            const auto end_of = [&](const auto& matrix) {
                return Place{int(min<i64>(matrix.rows - top, 1 << height_bits)),
                             int(min<i64>(matrix.cols - left, 1 << width_bits))};
            };

            if constexpr (block.serial) {
                copy_serially(member, top, left);
                continue;
            }
            for (int thread : block.threads(threads)) {
                const Walk walk = walk_of(thread, from.row_major(), end_of(from));
                const T* source = &from(top + walk.first.row, left + walk.first.column) +
                                  member * batch.from_stride;
                const i64 stride =
                    walk.step.row * from.row_stride + walk.step.column * from.column_stride;
                const auto read = steps().map([&](int i) {
                    const T* const address = source;
                    source += stride;
                    return i < walk.count ? *address : T{};
                });
                steps().each([&](int i, T value) { slot(shared, walk, i) = value; }, read);
            }
            block.sync();
            for (int thread : block.threads(threads)) {
                const Walk walk = walk_of(thread, true, end_of(to));
                T* target =
                    &to(top + walk.first.row, left + walk.first.column) + member * batch.to_stride;
                const i64 stride = walk.step.row * to.row_stride + walk.step.column;
                const auto write = [&](int i, T value) {
                    if (i < walk.count) *target = value;
                    target += stride;
                };
                steps().each(write, steps().map([&](int i) { return slot(shared, walk, i); }));
            }
        }
    }

private:
    struct Place {
        int row, column;
    };

    /// A thread's `depth` evenly spaced elements, of which the first `count` are in the matrix.
    struct Walk {
        Place first, step;
        int count;
    };

    /// A CPU's cache holds the tile.
    DEVICE void copy_serially(i64 member, i64 top, i64 left) const {
        const i64 bottom = min(top + (1 << height_bits), to.rows);
        const i64 width = min<i64>(1 << width_bits, to.cols - left);
        const i64 given = min(width, from.cols - left);
        for (i64 row = top; row < bottom; ++row) {
            const T* const source = &from(row, left) + member * batch.from_stride;
            T* const target = &to(row, left) + member * batch.to_stride;
            for (i64 j = 0; j < width; ++j)
                target[j] = j < given ? source[j * from.column_stride] : T{};
        }
    }

    DEVICE static Batch<depth, int> steps() { return Batch<depth, int>({0, depth, 1}); }

    /// Neighbouring threads go along the rows or down the columns.
    DEVICE Walk walk_of(int thread, bool along_rows, Place end) const {
        if (along_rows) return walk_along(thread, width_bits, height_bits, end);
        const Walk walk = walk_along(thread, height_bits, width_bits, {end.column, end.row});
        return {{walk.first.column, walk.first.row}, {walk.step.column, walk.step.row}, walk.count};
    }

    DEVICE static Walk walk_along(int thread, int row_bits, int column_bits, Place end) {
        constexpr int thread_bits = bit_width(threads - 1);
        const bool steps_down = row_bits <= thread_bits;
        const int bits = steps_down ? row_bits : thread_bits - column_bits;
        const Place first{thread >> bits, thread & ((1 << bits) - 1)};
        const Place left{end.row - first.row, end.column - first.column};
        const int step_bits = steps_down ? thread_bits - bits : bits, step = 1 << step_bits;
        const int count = ((steps_down ? left.row : left.column) + step - 1) >> step_bits;
        return {first, steps_down ? Place{step, 0} : Place{0, step},
                left.row > 0 && left.column > 0 ? count : 0};
    }

    /// The gaps put the elements of a column in different banks.
    DEVICE T& slot(Shared& shared, const Walk& walk, int i) const {
        const auto number = [&](Place p) { return (p.row << width_bits) + p.column; };
        const int k = number(walk.first) + i * number(walk.step);
        return shared.elements[k + (k >> max(width_bits, 5))];
    }
};

using CopyDenseKernels = Each<CopyDense, RawValues>;

}  // namespace anysparse
