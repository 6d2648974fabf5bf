#pragma once

#include "device/group.hpp"
#include "device/search.hpp"
#include "ops/format_views.hpp"
#include "ops/primitives/partial_sums.hpp"
#include "ops/primitives/row_tiles.hpp"

namespace anysparse {

/// Divides entries that are sorted by row into tiles, with no search. Tile t loads `span + slack`
/// entries from `t * span` on, so neighbours overlap by `slack`. The cut between two of them is at
/// the end of the overlap, and moves back to the start of its row if that is within the overlap.
template <class I, class A>
struct CooTiles {
    Coo<I, A> matrix;
    i64 count;
    int span, slack;  // the slack is at most the span

    /// The row of the entry just after the overlap at the start of tile `index`, or just before.
    DEVICE I probe(i64 index, bool before) const {
        const bool inner = index > 0 && index < count;
        return matrix.row(inner ? index * span + (before ? -1 : slack) : 0);
    }

    /// The cut before tile `index`. A tile has the rows, empty or not, between its two cuts.
    DEVICE Cut<I> cut(i64 index, I after, I before) const {
        const I inner = after == before ? ~after : after;
        return {index <= 0 ? I{0} : index >= count ? I(matrix.rows) : inner, 0};
    }
    DEVICE Cut<I> cut(i64 index) const {
        return cut(index, probe(index, false), probe(index, true));
    }

    /// The last tile whose probe is before `row`, or the first of all.
    DEVICE i64 last_before(auto wave, i64 row, bool before = false) const {
        return partition_point(wave, i64{1}, count, [&](i64 t) { return probe(t, before) < row; }) -
               1;
    }

    /// As PartialSums::finish_row. A split adds its number to the row's counter from the left and
    /// takes it away from the right. So the counters end at zero even if the rows are not sorted.
    template <class T>
    DEVICE bool finish_row(auto wave, PartialSums<T> partials, i64 tile, i64 row, T& sum) const {
        const auto splits = [&](i64 index) { return cut(index).marked_row == ~row; };
        // The nearest cuts on both sides come in one round of loads, and mostly settle it.
        const bool on_left = splits(tile - wave.lane()), on_right = splits(tile + 1 + wave.lane());
        const auto run = [&](bool goes_on) -> int {
            const LaneMask ended = wave.ballot(!goes_on);
            return ended ? __builtin_ctzll(ended) : wave.width();
        };
        const int earlier = run(on_left), later = run(on_right);
        const bool near = earlier + later < wave.width();
        const i64 first = near ? tile - earlier : last_before(wave, row, true);

        bool last = false;
        if (wave.leads()) {
            partials.slots[2 * tile + !earlier] = sum;
            last =
                balances(partials.counters + first, (later ? tile + 1 : 0) - (earlier ? tile : 0));
        }
        if (!wave.ballot(last)) return false;
        const int parts = (near ? tile + later : last_before(wave, row + 1)) + 1 - first;
        const auto slot = [&](int p) {
            return load_coherent(partials.slots + 2 * (first + p) + !p);
        };
        sum = wave.sum(sum_over(wave.lanes(0, parts), slot));
        return true;
    }
};

/// Row offsets for TileRows that are not stored: find(row) gives the row's first entry.
template <class Find>
struct FoundOffsets {
    struct Pointer {
        Find* find;
        i64 first;

        DEVICE Pointer operator+(i64 rows) const { return {find, first + rows}; }
        DEVICE int operator[](i64 row) const { return (*find)(first + row); }
    } offsets;
    static constexpr int base = 0;

    DEVICE explicit FoundOffsets(Find& find) : offsets{&find, 0} {}
    template <class I>
    DEVICE I start(I row) const {
        return offsets[row];
    }
};

}  // namespace anysparse
