#pragma once

#include "device/block.hpp"
#include "device/search.hpp"
#include "ops/views.hpp"

// Gives every thread the same number of a compressed matrix's entries, and tells it their rows.
// Unlike row tiles, this needs no count of the entries on the host.
namespace anysparse {

/// n / divisor, where neither is negative. Unsigned division is the cheaper one.
template <class I>
DEVICE I quotient(I n, i64 divisor) {
    using Unsigned = std::make_unsigned_t<I>;
    return Unsigned(n) / Unsigned(divisor);
}

/// The row that holds an entry, and the row's entries [first, last).
template <class I>
struct RowSpan {
    I row, first, last;
};

struct EntryWalk {
    static constexpr int threads = 256, runs_per_tile = 8, alignment = 64;

    i64 tiles;

    /// A wave takes a run of items that starts on a multiple of `alignment`. Each of the matrix's
    /// entries is `scale` items. The lanes call visit(item, span, present) together; one that is
    /// past the end repeats the last item.
    template <class I>
    DEVICE void in_waves(auto block, const RowOffsets<I>& matrix, i64 scale, auto visit) const {
        const i64 items = matrix.start(matrix.rows) * scale;
        const i64 length = ceil_div(items, tiles * runs_per_tile * alignment) * alignment;
        const auto wave = block.wave();
        for (auto tile : block.tiles(tiles)) {
            for (int run : wave.items(runs_per_tile)) {
                const i64 first = (tile * runs_per_tile + run) * length;
                const i64 last = min(first + length, items);
                if (first >= last) continue;
                const I row = partition_point<I>(wave, 0, matrix.rows - 1,
                                                 ends_before(matrix, quotient<I>(first, scale)));
                RowSpan<I> span = span_of(matrix, row);
                for (i64 step = first; step < last; step += wave.width()) {
                    const I item = min(step + wave.lane(), last - 1);
                    const I entry = quotient(item, scale);
                    if (entry >= span.last) span = later_span(matrix, span.row, entry);
                    visit(item, span, step + wave.lane() < last);
                }
            }
        }
    }

    /// Calls visit(item, span) once for each item.
    template <class I>
    DEVICE void each(auto block, const RowOffsets<I>& matrix, i64 scale, auto visit) const {
        in_waves(block, matrix, scale, [&](I item, RowSpan<I> span, bool present) {
            if (present) visit(item, span);
        });
    }

private:
    template <class I>
    DEVICE static auto ends_before(const RowOffsets<I>& matrix, I entry) {
        return [&matrix, entry](I row) { return matrix.start(row + 1) <= entry; };
    }

    template <class I>
    DEVICE static RowSpan<I> span_of(const RowOffsets<I>& matrix, I row) {
        return {row, matrix.start(row), matrix.start(row + 1)};
    }

    /// Takes ever longer steps, since the row is usually near.
    template <class I>
    DEVICE static RowSpan<I> later_span(const RowOffsets<I>& matrix, I row, I entry) {
        const auto before = ends_before(matrix, entry);
        const I last_row = matrix.rows - 1;
        I low = min<I>(row + 1, last_row), high = low;
        while (high < last_row && before(high)) {
            low = high + 1;
            high += min(high - row, last_row - high);
        }
        return span_of(matrix, partition_point(low, high, before));
    }
};

}  // namespace anysparse
