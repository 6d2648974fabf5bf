#pragma once

#include "device/group.hpp"
#include "device/search.hpp"
#include "ops/format_views.hpp"

namespace anysparse {

/// Divides entries that are sorted by row into tiles, with no search. Tile t loads `span + slack`
/// entries from `t * span` on, so neighbours overlap by `slack`. The cut between two of them is at
/// the end of the overlap, and moves back to the start of its row if that is within the overlap.
template <class I, class A>
struct CooTiles {
    Coo<I, A> matrix;
    i64 count;
    int span, slack;  // the slack is at most the span

    struct Cut {
        i64 row;
        bool splits;
    };

    /// The row of the entry just after the overlap at the start of tile `index`, or just before.
    DEVICE I probe(i64 index, bool before) const {
        const bool inner = index > 0 && index < count;
        return matrix.row(inner ? index * span + (before ? -1 : slack) : 0);
    }

    /// The cut before tile `index`. A tile has the rows, empty or not, between its two cuts.
    DEVICE Cut cut(i64 index, I after, I before) const {
        if (index <= 0) return {0, false};
        if (index >= count) return {matrix.rows, false};
        return {after, after == before};
    }
    DEVICE Cut cut(i64 index) const { return cut(index, probe(index, false), probe(index, true)); }

    /// The last tile that starts before `row`, or the first of all.
    DEVICE i64 last_before(auto wave, i64 row) const {
        return partition_point(wave, i64{1}, count, [&](i64 t) { return probe(t, false) < row; }) -
               1;
    }

    /// The tiles [first, last) among which a row of `tile` is split.
    DEVICE Range<i64> sharing(auto wave, i64 tile, i64 row) const {
        const auto splits = [&](i64 index) {
            const Cut at = cut(index);
            return at.splits && at.row == row;
        };
        const auto earlier = [&](i64 distance) { return splits(tile - distance); };
        const auto later = [&](i64 distance) { return splits(tile + 1 + distance); };
        // The nearest cuts on both sides come in one round of loads, and mostly settle it.
        const bool near_earlier = earlier(wave.lane()), near_later = later(wave.lane());
        const auto run = [&](bool near, i64 most, auto goes_on) -> i64 {
            const LaneMask ended = wave.ballot(!near);
            return ended ? __builtin_ctzll(ended)
                         : partition_point(wave, i64{wave.width()}, most, goes_on);
        };
        return {tile - run(near_earlier, tile, earlier),
                tile + 1 + run(near_later, count - tile - 1, later), 1};
    }
};

}  // namespace anysparse
