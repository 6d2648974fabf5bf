#pragma once

#include "device/atomics.hpp"
#include "device/block.hpp"
#include "device/reciprocal.hpp"
#include "device/search.hpp"
#include "ops/triangular/largest.hpp"
#include "ops/variants.hpp"
#include "ops/views.hpp"

// ILU0 as the fixed point of A = (I + L) (D + U) on A's pattern, with L and U strictly triangular.
// A sweep finds R = A - L U, and then takes D + U from R's upper part and L from lower(R) / D.
namespace anysparse {

/// A square pattern with sorted rows, and what the preprocessing derives from it, zero-based.
struct IluPattern : RowOffsets<i32> {
    const i32* columns;
    i32* entry_rows;
    i32* diagonals;  // each row's position
    /// The transposed pattern, and the position of each of its entries in this one.
    i32 *column_offsets, *column_rows, *column_positions;

    DEVICE i32 column(i32 k) const { return columns[k] - base; }
};

/// The lowest rows that have no diagonal entry, and that repeat a column. All ones if none does.
struct IluFaults {
    u64 missing, repeated;
};

struct FindDiagonals {
    static constexpr int threads = 256;

    IluPattern pattern;
    IluFaults* faults;

    DEVICE void operator()(auto block) const {
        for (i64 k : block.items(pattern.nnz)) {
            const i32 row = pattern.entry_rows[k];
            if (k > pattern.start(row) && pattern.column(k - 1) == pattern.column(k))
                atomic_min(&faults->repeated, row);
        }
        for (i64 row : block.items(pattern.rows)) {
            const i32 end = pattern.start(row + 1);
            const i32 k = pattern.diagonals[row] = partition_point(
                pattern.start(row), end, [&](i32 at) { return pattern.column(at) < row; });
            if (k == end || pattern.column(k) != row) atomic_min(&faults->missing, row);
        }
    }
};

/// What a sweep reports. It starts as all ones.
struct SweepReport {
    Largest entry, residual, correction;
    u64 zero_pivot;  // the lowest such row
};

template <class T>
struct FindRemainders {
    static constexpr int threads = 256;

    IluPattern pattern;
    const T *matrix, *factors;
    T* remainders;        // R
    SweepReport* report;  // may be null

    DEVICE void operator()(auto block) const {
        u64 largest_entry = 0, largest_residual = 0;
        for (i64 k : block.items(pattern.nnz)) {
            const i32 row = pattern.entry_rows[k], column = pattern.column(k);
            const T entry = load_once(matrix + k);
            const T remainder = remainders[k] = entry - lu_entry(k, row, column);
            if (!report) continue;
            const T own =
                column < row ? factors[k] * factors[pattern.diagonals[column]] : factors[k];
            largest_entry = max(largest_entry, Largest::key(entry));
            largest_residual = max(largest_residual, Largest::key(remainder - own));
        }
        if (!report) return;
        report->entry.raise(block.wave(), largest_entry);
        report->residual.raise(block.wave(), largest_residual);
    }

private:
    /// A row of L times a column of U. Whichever list is behind skips ahead, so a long one costs
    /// little against a short one.
    DEVICE T lu_entry(i32 k, i32 row, i32 column) const {
        const auto in_row = [&](i32 at) { return pattern.column(at); };
        const auto in_column = [&](i32 at) { return pattern.column_rows[at]; };
        const i32 l_end = min(k, pattern.diagonals[row]),
                  u_end = pattern.column_offsets[column + 1];
        T sum{};
        // The column's diagonal entry is past every wanted index, so `u` never reaches its end.
        for (i32 l = pattern.start(row), u = pattern.column_offsets[column]; l < l_end;) {
            const i32 of_l = in_row(l), of_u = in_column(u);
            if (of_l == of_u)
                sum += factors[l++] * factors[pattern.column_positions[u++]];
            else if (of_l < of_u)
                l = skip(l + 1, l_end, of_u, in_row);
            else
                u = skip(u + 1, u_end, of_l, in_column);
        }
        return sum;
    }

    /// The first position in [first, last) whose index is at least `wanted`. It is usually near.
    DEVICE static i32 skip(i32 first, i32 last, i32 wanted, auto index) {
        constexpr int near = 4;
        for (const i32 far = first + min(near, last - first); first < far; ++first)
            if (index(first) >= wanted) return first;
        return partition_point(first, last, [&](i32 at) { return index(at) < wanted; });
    }
};

template <class T>
struct UpdateFactors {
    static constexpr int threads = 256;

    IluPattern pattern;
    const T* remainders;
    T* factors;
    SweepReport* report;  // may be null

    DEVICE void operator()(auto block) const {
        u64 largest = 0;
        for (i64 k : block.items(pattern.nnz)) {
            const i32 row = pattern.entry_rows[k], column = pattern.column(k);
            T value = remainders[k];
            if (column < row) {
                // A pivot may be zero in early sweeps only, and infinities would linger.
                const T pivot = remainders[pattern.diagonals[column]];
                value = pivot == T{} ? T{} : value * reciprocal(pivot);
            }
            if (report) {
                if (column == row && value == T{}) atomic_min(&report->zero_pivot, row);
                largest = max(largest, Largest::key(value - factors[k]));
            }
            factors[k] = value;
        }
        if (report) report->correction.raise(block.wave(), largest);
    }
};

using IterativeIluKernels =
    Concat<List<FindDiagonals>, Each<FindRemainders, Values>, Each<UpdateFactors, Values>>;

}  // namespace anysparse
