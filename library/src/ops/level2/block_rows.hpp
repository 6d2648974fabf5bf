#pragma once

#include "device/clamped_batch.hpp"
#include "device/divisor.hpp"
#include "ops/format_views.hpp"

namespace anysparse {

/// The most values in a block, and in a run of blocks, whose positions must fit in 32 bits.
inline constexpr int largest_block = 1 << 28, largest_run = 1 << 30;

/// The scalar rows of a blocked matrix. Within a run of blocks, term t of a row is column
/// t % cols of block t / cols. Tall blocks are cut into bands of rows, which are handed out apart.
template <class J, class A>
struct BlockRows {
    const J* columns;
    const A* values;
    int base;
    int rows, cols;
    int row_stride, col_stride;
    int band_height;  // a power of two
    Divisor by_cols;

    BlockRows(const J* block_columns, const A* block_values, int index_base, BlockShape shape,
              int height)
        : columns(block_columns), values(block_values), base(index_base), rows(shape.rows),
          cols(shape.cols), row_stride(shape.row_stride()), col_stride(shape.col_stride()),
          band_height(height), by_cols(cols) {}

    constexpr int bands() const { return (rows + band_height - 1) >> __builtin_ctz(band_height); }

    /// Divides `group` among the rows of a band, and calls visit(width, row) in each part of
    /// `width` lanes. `row` may be past the block's last, for lanes that only keep step.
    DEVICE void each_row(auto group, int band, auto visit) const {
        const int height = min(band_height, group.width());
        const int width = group.width() >> __builtin_ctz(height);
        const int first = band * band_height;
        for (int i = 0; i < min(band_height, rows); i += height)
            visit(width, first + i + (group.lane() >> __builtin_ctz(width)));
    }

    /// The sum of some terms of a row, in the run that starts at block `first`. For the whole wave.
    /// Lanes with no terms still load, from block `any`, whose column must exist.
    template <class T, class X>
    DEVICE T sum(auto wave, i64 first, int row, Range<int> terms, const X* x, i64 any = 0) const {
        if (terms.last == 0) {
            first = any;
            row = 0;
        }
        const J* const run_columns = columns + first;
        const A* const run_values = values + first * (rows * cols) + row * row_stride;
        const X* const operands = x - i64{base} * cols;
        const u32 width = cols, step = col_stride, jump = cols * (rows - col_stride);
        return sum_of_products<T, max(sizeof(A), sizeof(X)) <= 8 ? 7
                                  : sizeof(X) <= 8 ? 5
                                                   : 4>(wave, terms, [&](auto batch, auto add) {
            const auto block = batch.map([&](u32 t) { return u32(int(t) / by_cols); });
            const auto at = batch.map([&](u32, u32 b) { return run_columns[b]; }, block);
            const auto entries =
                batch.map([&](u32 t, u32 b) { return run_values[t * step + b * jump]; }, block);
            end_stage(wave);
            const auto operand = [&](u32 t, u32 b, J column) {
                return operands[widened(column) * width + (t - b * width)];
            };
            add(entries, batch.map(operand, block, at));
        });
    }
};

}  // namespace anysparse
