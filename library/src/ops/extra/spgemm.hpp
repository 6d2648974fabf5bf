#pragma once

#include "ops/extra/entry_count.hpp"
#include "ops/extra/spgemm_kernels.hpp"
#include "ops/primitives/scan.hpp"
#include "ops/primitives/scratch.hpp"

namespace anysparse::ops {

/// C = alpha * A * B + beta * D, for rows in any order. C's rows are sorted. The steps keep nothing
/// in the scratch memory for each other.
template <class I, class J>
class Spgemm {
public:
    Spgemm(Scratch& scratch, i64 rows)
        : counters_(scratch.take<Counters>(1)), long_rows_(scratch.take<J>(rows)) {}

    /// Writes C's offsets and returns its number of entries. Waits for the stream.
    i64 count(Context& ctx, const ProductSum<I, J, NoValue>& sum, I* offsets, int base) const {
        using Short = CountShortRows<I, J>;
        ctx.fill_bytes(counters_, 0, 1);
        const ShortRows<J> rows = short_rows(ctx, sum, Short::threads);
        ctx.launch(
            Tiles{rows.tiles()},
            Short{.sum = sum, .rows = rows, .expected = mean_terms(sum), .lengths = offsets});
        find_long_patterns(ctx, sum, offsets, {});
        exclusive_scan(ctx, offsets, sum.rows, offsets, base, &counters_->entries);
        return checked_entry_count<I>(ctx.read(&counters_->entries), base);
    }

    /// Writes C's columns, unless it keeps them, and its values, unless T is NoValue.
    template <class T>
    void fill(Context& ctx, const ProductSum<I, J, T>& sum, BlockShape shape,
              const SparseResult<I, J, T>& c) const {
        if (sum.rows == 0 || (sum.a.nnz == 0 && sum.d.nnz == 0 && !c.keeps_columns)) return;
        ctx.fill_bytes(counters_, 0, 1);
        const bool blocked = shape.size() > 1;
        if (!blocked)
            fill_short_rows(ctx, sum, c);
        else if (!c.keeps_columns)
            fill_short_rows(ctx, sum.pattern(), c.pattern());
        if (!c.keeps_columns) find_long_patterns(ctx, sum.pattern(), nullptr, c.pattern());
        if constexpr (has_values<T>) {
            RowQueue<J> queue = long_rows(ctx, sum.rows, &counters_->values_taken);
            if (blocked) queue.listed = {};
            ctx.launch(Tiles{queue.blocks},
                       LongRowValues<I, J, T>{.sum = sum, .shape = shape, .queue = queue, .c = c});
        }
    }

private:
    struct Counters {
        i64 long_rows, patterns_taken, values_taken, entries;
    };

    static double mean_length(const RowOffsets<I>& matrix) {
        return matrix.nnz > 0 ? static_cast<double>(matrix.nnz) / matrix.rows : 0;
    }

    static i64 mean_terms(const auto& sum) {
        const double terms = mean_length(sum.a) * mean_length(sum.b) + mean_length(sum.d);
        return min<double>(terms + 1, min<i64>(sum.cols, INT32_MAX));
    }

    /// A group is wide enough to take a typical row of B at once, and to hold a typical row of C.
    ShortRows<J> short_rows(const Context& ctx, const auto& sum, int threads) const {
        constexpr int columns_per_lane = 8;
        const i64 lanes_for_c = mean_terms(sum) / columns_per_lane;
        const double lanes = max<double>(mean_length(sum.b), lanes_for_c);
        const int width = 1 << bit_width(static_cast<int>(clamp(lanes + 0.5, 4.0, 32.0)) - 1);
        const int groups = threads / width;
        const int turns = clamp<i64>(sum.rows / groups / (64 * ctx.device.info().processors), 1, 4);
        return {sum.rows, width, groups * turns, {&counters_->long_rows, long_rows_}};
    }

    RowQueue<J> long_rows(const Context& ctx, i64 rows, i64* taken) const {
        const i64 blocks = min<i64>(rows, 4 * ctx.device.info().processors);
        return {{&counters_->long_rows, long_rows_}, rows, blocks, taken};
    }

    template <class T>
    void fill_short_rows(Context& ctx, const ProductSum<I, J, T>& sum,
                         const SparseResult<I, J, T>& c) const {
        using Short = FillShortRows<I, J, T>;
        const ShortRows<J> rows = short_rows(ctx, sum, Short::threads);
        ctx.launch(Tiles{rows.tiles()}, Short{.sum = sum, .rows = rows, .c = c});
    }

    void find_long_patterns(Context& ctx, const ProductSum<I, J, NoValue>& sum, I* lengths,
                            const SparseResult<I, J, NoValue>& c) const {
        const RowQueue<J> queue = long_rows(ctx, sum.rows, &counters_->patterns_taken);
        ctx.launch(Tiles{queue.blocks},
                   LongRowPatterns<I, J>{.sum = sum, .queue = queue, .lengths = lengths, .c = c});
    }

    Counters* counters_;
    J* long_rows_;
};

}  // namespace anysparse::ops
