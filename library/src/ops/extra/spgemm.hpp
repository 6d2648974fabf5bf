#pragma once

#include "ops/entry_count.hpp"
#include "ops/extra/host_spgemm.hpp"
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
        : long_rows_{scratch.take<ProductState>(1), rows, scratch.take<J>(rows),
                     scratch.take<i64>(min(rows, LongRows<J>::most_shared))},
          merged_(scratch.take<u8>(rows)) {}

    /// Writes C's offsets and returns its number of entries. Waits for the stream.
    i64 count(Context& ctx, const ProductSum<I, J, NoValue>& sum, I* offsets, int base) const {
        if (takes_dense_rows(ctx, sum))
            count_rows_on_host(sum, offsets);
        else
            count_rows(ctx, sum, offsets);
        exclusive_scan(ctx, offsets, sum.rows, offsets, base, &state()->entries);
        const i64 total = ctx.read(&state()->entries);
        check_countable<I>(total, base, "entries");
        return total;
    }

    /// Writes C's columns, unless it keeps them, and its values, unless T is NoValue.
    template <class T>
    void fill(Context& ctx, const ProductSum<I, J, T>& sum, BlockShape shape,
              const SparseResult<I, J, T>& c) const {
        if (sum.rows == 0 || (sum.a.nnz == 0 && sum.d.nnz == 0 && !c.keeps_columns)) return;
        const bool blocked = shape.size() > 1;
        if (!blocked && takes_dense_rows(ctx, sum)) return fill_rows_on_host(sum, c);
        survey(ctx, pattern_of(sum.b));
        if (!blocked)
            fill_short_rows(ctx, sum, c);
        else if (!c.keeps_columns)
            fill_short_rows(ctx, sum.pattern(), c.pattern());
        if (!c.keeps_columns) find_long_patterns(ctx, sum.pattern(), nullptr, c.pattern());
        if constexpr (has_values<T>) {
            RowQueue<J> queue = long_rows(ctx, sum.cols, &state()->values_taken);
            const Tiles tiles{queue.blocks};
            if (!blocked)
                return ctx.launch(tiles,
                                  LongRowValues<I, J, T, std::false_type>{sum, shape, queue, c});
            queue.rows.list = nullptr;
            ctx.launch(tiles, LongRowValues<I, J, T, std::true_type>{sum, shape, queue, c});
        }
    }

private:
    ProductState* state() const { return long_rows_.state; }

    static bool takes_dense_rows(const Context& ctx, const auto& sum) {
        return !ctx.device.info().is_gpu && affords_dense_rows(sum);
    }

    void count_rows(Context& ctx, const ProductSum<I, J, NoValue>& sum, I* offsets) const {
        using Short = CountShortRows<I, J>;
        survey(ctx, sum.b);
        const ShortRows<J> rows =
            short_rows(ctx, sum, Short::threads, merge(ctx, sum, offsets, {}));
        ctx.launch(Tiles{rows.tiles()}, Short{.sum = sum, .rows = rows, .lengths = offsets});
        find_long_patterns(ctx, sum, offsets, {});
    }

    static double mean_length(const RowOffsets<I>& matrix) {
        return matrix.nnz > 0 ? static_cast<double>(matrix.nnz) / matrix.rows : 0;
    }

    static double mean_terms(const auto& sum) { return mean_length(sum.a) * mean_length(sum.b); }

    void survey(Context& ctx, const Csr<I, J, NoValue>& b) const {
        using Survey = SurveyFactor<I, J>;
        const i64 tiles =
            clamp<i64>(b.nnz / (4 * Survey::threads), 1, 8 * ctx.device.info().processors);
        const Workspace workspace = ctx.workspace<i64>(1, tiles);
        ctx.launch(Tiles{tiles}, Survey{.b = b,
                                        .tiles = tiles,
                                        .partials = {workspace.slots<i64>(), workspace.counters()},
                                        .state = state()});
    }

    /// Tells whether it was worth trying.
    template <class T>
    bool merge(Context& ctx, const ProductSum<I, J, T>& sum, I* lengths,
               const SparseResult<I, J, T>& c) const {
        if (sum.a.nnz == 0 || sum.b.nnz == 0 || sum.d.nnz > 0) return false;
        using Merger = RowMerger<I, J, T>;
        if (mean_length(sum.a) > Merger::ways || mean_terms(sum) > Merger::most_terms) return false;
        if (sum.rows < 128 * ctx.device.info().processors) return false;  // waves are quicker
        const MergeRows<I, J, T> kernel{
            .sum = sum, .state = state(), .merged = merged_, .lengths = lengths, .c = c};
        ctx.launch(Tiles{kernel.tiles()}, kernel);
        return true;
    }

    ShortRows<J> short_rows(const Context& ctx, const auto& sum, int threads, bool merged) const {
        const int processors = ctx.device.info().processors, waves = threads / 32;
        const int turns = clamp<i64>(sum.rows / waves / (32 * processors), 1, merged ? 32 : 8);
        const double share = mean_terms(sum) * sum.rows / (16 * processors);
        const i64 most_terms = clamp(share, 4096.0, 1e9);
        return {waves * turns, most_terms, merged ? merged_ : nullptr, long_rows_};
    }

    RowQueue<J> long_rows(const Context& ctx, i64 cols, i64* taken) const {
        return {long_rows_, 4 * ctx.device.info().processors,
                ceil_div(cols, LongRowPatterns<I, J>::window_columns), taken};
    }

    template <class T>
    void fill_short_rows(Context& ctx, const ProductSum<I, J, T>& sum,
                         const SparseResult<I, J, T>& c) const {
        using Short = FillShortRows<I, J, T>;
        const ShortRows<J> rows = short_rows(ctx, sum, Short::threads, merge(ctx, sum, nullptr, c));
        ctx.launch(Tiles{rows.tiles()}, Short{.sum = sum, .rows = rows, .c = c});
    }

    void find_long_patterns(Context& ctx, const ProductSum<I, J, NoValue>& sum, I* lengths,
                            const SparseResult<I, J, NoValue>& c) const {
        const RowQueue<J> queue = long_rows(ctx, sum.cols, &state()->patterns_taken);
        ctx.launch(Tiles{queue.blocks},
                   LongRowPatterns<I, J>{.sum = sum, .queue = queue, .lengths = lengths, .c = c});
    }

    LongRows<J> long_rows_;
    u8* merged_;
};

}  // namespace anysparse::ops
