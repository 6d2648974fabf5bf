#pragma once

#include "device/search.hpp"
#include "ops/extra/operands.hpp"

// The merged sequence of two matrices with sorted rows: each row's entries in the order of their
// columns, A's first among equals, and then the row's end. Where the two share a column, A's last
// such entry and B's first make a pair, and the rest stay apart.
namespace anysparse {

/// A place in the merged sequence: the row, and the next entry of each matrix.
template <class I>
struct MergePoint {
    I row, a, b;
};

/// The two matrices, which have `start(row)` and `column(entry)`.
template <class I, class Matrix>
struct MergePath {
    Matrix a, b;
    I last_row;

    /// The point after `steps` entries and row ends, or one further if that would split a pair.
    /// The lanes of `group`, if there is one, search together.
    template <class Steps>
    DEVICE MergePoint<I> after(Steps steps, auto... group) const {
        const auto start = [&](I row) { return Steps{row} + a.start(row) + b.start(row); };
        const I row =
            partition_point<I>(group..., 0, last_row, [&](I r) { return start(r + 1) <= steps; });
        const I a_first = a.start(row), a_last = a.start(row + 1);
        const I b_first = b.start(row), b_last = b.start(row + 1);
        const Steps both = min<Steps>(steps - row, Steps{a_last} + b_last);
        const I in_a = partition_point<I>(
            group..., max<Steps>(a_first, both - b_last), min<Steps>(a_last, both - b_first),
            [&](I k) { return a.column(k) <= b.column(both - k - 1); });
        const I in_b = both - in_a;
        const bool splits_pair = in_a > a_first && in_b < b_last &&
                                 a.column(in_a - 1) == b.column(in_b) &&
                                 (in_a == a_last || a.column(in_a) != b.column(in_b)) &&
                                 (in_b == b_first || b.column(in_b - 1) != b.column(in_b));
        return {row, in_a, in_b + splits_pair};
    }

    /// Goes on from `at` until `steps` are done. Calls take(entry of A, entry of B), with -1 for
    /// one that has no part, and end(row).
    DEVICE void walk(MergePoint<I> at, I steps, auto take, auto end) const {
        while (at.row + at.a + at.b < steps) {
            const I left_in_a = a.start(at.row + 1) - at.a, left_in_b = b.start(at.row + 1) - at.b;
            if (left_in_a == 0 && left_in_b == 0) {
                end(at.row++);
                continue;
            }
            // These may be past the row's end, in which case they decide nothing.
            const auto of_a = a.column(at.a), of_b = b.column(at.b);
            const bool takes_a = left_in_a > 0 && (left_in_b == 0 || of_a <= of_b);
            const bool takes_b = !takes_a || (left_in_b > 0 && of_a == of_b &&
                                              (left_in_a == 1 || a.column(at.a + 1) != of_a));
            take(takes_a ? at.a : -1, takes_b ? at.b : -1);
            at.a += takes_a;
            at.b += takes_b;
        }
    }
};

}  // namespace anysparse
