#pragma once

#include "device/reciprocal.hpp"
#include "ops/banded/systems.hpp"

// A run of rows of a banded system meets the other rows in two cuts, each of 2 * Reach unknowns.
// Eliminating the unknowns between the cuts leaves a Segment of 2 * Reach equations. Two adjacent
// segments merge into one, and leave a Record that gives the cut between them from the outer two.
// Pivoted and Unpivoted are the two ways to do so.
namespace anysparse {

/// The unknowns on both sides of a boundary between rows.
template <class T, int Reach>
struct BandCut {
    T at[2 * Reach];
};

template <class T>
DEVICE Real<T> pivot_size(T value) {
    if constexpr (is_complex<T>)
        return pivot_size(value.re) + pivot_size(value.im);
    else if constexpr (sizeof(T) == 4)
        return __builtin_fabsf(value);
    else
        return __builtin_fabs(value);
}

/// Part by part: a choice between whole structs becomes one between their addresses, which keeps
/// the arrays that they come from out of registers.
template <class T>
DEVICE T either(bool first, T a, T b) {
    if constexpr (is_complex<T>)
        return {either(first, a.re, b.re), either(first, a.im, b.im)};
    else
        return first ? a : b;
}

/// The first `Steps` steps of Gaussian elimination with partial pivoting. Pivot rows are scaled
/// to a unit diagonal. The diagonal and the zeros below it are not written.
template <int Steps, int Step = 0, class T, int Rows, int Columns>
DEVICE void eliminate(T (&a)[Rows][Columns]) {
    // What cannot fit in registers gains nothing from unrolling, which is slow to compile.
    const auto each_row_below = [&](auto work) {
        if constexpr (sizeof a < 1000) {
            UNROLL
            for (int r = Step + 1; r < Rows; ++r)
                work(a[r]);
        } else {
            for (int r = Step + 1; r < Rows; ++r)
                work(a[r]);
        }
    };
    auto& pivot = a[Step];
    each_row_below([&](auto& row) {
        const bool larger = pivot_size(row[Step]) > pivot_size(pivot[Step]);
        UNROLL
        for (int c = Step; c < Columns; ++c) {
            const T upper = pivot[c], lower = row[c];
            pivot[c] = either(larger, lower, upper);
            row[c] = either(larger, upper, lower);
        }
    });
    const T scale = reciprocal(pivot[Step]);
    UNROLL
    for (int c = Step + 1; c < Columns; ++c)
        pivot[c] = pivot[c] * scale;
    each_row_below([&](auto& row) {
        UNROLL
        for (int c = Step + 1; c < Columns; ++c)
            row[c] -= row[Step] * pivot[c];
    });
    if constexpr (Step + 1 < Steps) eliminate<Steps, Step + 1>(a);
}

/// Picks each pivot from all rows that hold its unknown, so only a singular matrix breaks it.
template <class T, int Reach>
struct Pivoted {
    using Value = T;
    static constexpr int reach = Reach, width = 2 * Reach, rhs = 2 * width;
    using Unknowns = BandCut<T, Reach>;

    struct Segment {
        T at[width][rhs + 1];  // the left cut, the right cut, the right-hand side
    };

    struct Record {
        Segment outer;
        T inner[width * (width - 1) / 2];  // above a unit diagonal, by columns
    };

    DEVICE static Segment segment_of(const BandRow<T, Reach> (&rows)[width]) {
        Segment segment{};
        UNROLL
        for (int r = 0; r < width; ++r) {
            UNROLL
            for (int k = 0; k <= width; ++k)
                segment.at[r][r + k] = rows[r].at[k];
            segment.at[r][rhs] = rows[r].at[width + 1];
        }
        return segment;
    }

    DEVICE static Segment merge(const Segment& left, const Segment& right, Record& record) {
        T a[2 * width][width + rhs + 1] = {};  // the middle cut comes first
        UNROLL
        for (int r = 0; r < width; ++r) {
            UNROLL
            for (int c = 0; c < width; ++c) {
                a[r][c] = left.at[r][width + c];
                a[r][width + c] = left.at[r][c];
                a[width + r][c] = right.at[r][c];
                a[width + r][2 * width + c] = right.at[r][width + c];
            }
            a[r][width + rhs] = left.at[r][rhs];
            a[width + r][width + rhs] = right.at[r][rhs];
        }
        eliminate<width>(a);
        Segment merged;
        UNROLL
        for (int r = 0; r < width; ++r) {
            UNROLL
            for (int c = r + 1; c < width; ++c)
                record.inner[c * (c - 1) / 2 + r] = a[r][c];
            UNROLL
            for (int c = 0; c <= rhs; ++c) {
                record.outer.at[r][c] = a[r][width + c];
                merged.at[r][c] = a[width + r][width + c];
            }
        }
        return merged;
    }

    DEVICE static Unknowns middle(const Record& record, const Unknowns& left,
                                  const Unknowns& right) {
        Unknowns x;
        UNROLL
        for (int r = width - 1; r >= 0; --r) {
            const auto& row = record.outer.at[r];
            x.at[r] = row[rhs];
            UNROLL
            for (int c = 0; c < width; ++c)
                x.at[r] -= row[c] * left.at[c] + row[width + c] * right.at[c];
            UNROLL
            for (int c = r + 1; c < width; ++c)
                x.at[r] -= record.inner[c * (c - 1) / 2 + r] * x.at[c];
        }
        return x;
    }

    /// The first and last `Reach` unknowns of a whole system.
    DEVICE static Unknowns solve(const Segment& whole) {
        T a[width][width + 1];
        UNROLL
        for (int r = 0; r < width; ++r) {
            UNROLL
            for (int c = 0; c < width; ++c)
                a[r][c] = whole.at[r][Reach + c];
            a[r][width] = whole.at[r][rhs];
        }
        eliminate<width>(a);
        Unknowns x;
        UNROLL
        for (int r = width - 1; r >= 0; --r) {
            x.at[r] = a[r][width];
            UNROLL
            for (int c = r + 1; c < width; ++c)
                x.at[r] -= a[r][c] * x.at[c];
        }
        return x;
    }
};

/// For tridiagonal systems. Each unknown is eliminated by its own row, so that the first and last
/// rows of the segments form a tridiagonal system again.
template <class T>
struct Unpivoted {
    using Value = T;
    static constexpr int reach = 1, width = 2;
    using Unknowns = BandCut<T, 1>;

    struct Row {
        T lower, diagonal, upper, rhs;
    };

    struct Segment {
        Row first, last;
    };

    /// An unknown as rhs - lower * (one before it) - upper * (one after it).
    struct Solved {
        T lower, upper, rhs;

        DEVICE T between(T before, T after) const { return rhs - lower * before - upper * after; }
    };

    /// In terms of the first and last unknowns of the merged segment.
    struct Record {
        Solved first, second;
    };

    DEVICE static Segment segment_of(const BandRow<T, 1> (&rows)[2]) {
        return bits_as<Segment>(rows);
    }

    DEVICE static Segment merge(const Segment& left, const Segment& right, Record& record) {
        const Solved p = solved(left.last), q = solved(without_lower(right.first, p));
        record = {{p.lower - p.upper * q.lower, -p.upper * q.upper, p.rhs - p.upper * q.rhs}, q};
        const Row& top = left.first;
        const Solved& next = record.first;
        return {{top.lower, top.diagonal - top.upper * next.lower, -top.upper * next.upper,
                 top.rhs - top.upper * next.rhs},
                without_lower(right.last, q)};
    }

    DEVICE static Unknowns middle(const Record& record, const Unknowns& left,
                                  const Unknowns& right) {
        return {record.first.between(left.at[1], right.at[0]),
                record.second.between(left.at[1], right.at[0])};
    }

    DEVICE static Unknowns solve(const Segment& whole) {
        const Solved first = solved(whole.first);
        const T last = solved(without_lower(whole.last, first)).rhs;
        return {first.rhs - first.upper * last, last};
    }

private:
    DEVICE static Solved solved(const Row& row) {
        const T scale = reciprocal(row.diagonal);
        return {row.lower * scale, row.upper * scale, row.rhs * scale};
    }

    DEVICE static Row without_lower(const Row& row, const Solved& before) {
        return {-row.lower * before.lower, row.diagonal - row.lower * before.upper, row.upper,
                row.rhs - row.lower * before.rhs};
    }
};

}  // namespace anysparse
