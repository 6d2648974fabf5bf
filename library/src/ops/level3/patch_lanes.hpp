#pragma once

#include "device/matrix_core.hpp"

// How a group of 32 lanes sums a patch of C. A *run* is 16 bytes of the inner dimension. In each
// step the group takes `patch_depth` runs: each lane loads one of them, for a few rows of A and a
// few columns of B. The lanes that load the same rows and columns have the same *place*.
namespace anysparse {

inline constexpr int patch_lanes = 32, patch_depth = 4;

/// The columns that a lane loads, and the sums that it keeps.
inline constexpr int patch_columns = 4;
template <class T>
inline constexpr int patch_sums = 128 / sizeof(T);

/// One run of `Count` rows of A or columns of B.
template <class X, int Count>
struct LineRuns {
    Wide<X> lines[Count];

    /// Line i starts at start(i). With a `Width` of 1 its run is contiguous. Otherwise that many
    /// lines are adjacent, and a run's elements are `stride` apart.
    template <int Width>
    DEVICE void load(auto start, auto stride) {
        UNROLL
        for (int i = 0; i < Count; i += Width) {
            if constexpr (Width == 1) {
                lines[i] = load_wide<widest<X>>(start(i));
            } else {
                UNROLL
                for (int k = 0; k < widest<X>; ++k) {
                    const auto across = load_wide<Width>(start(i) + k * stride);
                    UNROLL
                    for (int w = 0; w < Width; ++w)
                        lines[i + w].at[k] = across.at[w];
                }
            }
        }
    }
};

/// Each lane multiplies what it has loaded, so the lanes of a place hold parts of the same sums.
template <class X, class T>
struct ScalarLanes {
    static constexpr int rows = patch_sums<T> / patch_columns;
    static constexpr bool in_lockstep = false;

    int log_down;  // so many places lie down the patch, and the others across it

    DEVICE explicit ScalarLanes(int block_rows) : log_down(block_rows > rows) {}

    DEVICE int log_height() const { return __builtin_ctz(rows) + log_down; }
    DEVICE int log_width() const { return 5 - log_down; }
    DEVICE int top(int place) const { return (place >> (3 - log_down)) * rows; }
    DEVICE int left(int place) const { return (place & (7 >> log_down)) * patch_columns; }

    DEVICE static void add(T (&sums)[patch_sums<T>], const LineRuns<X, rows>& a,
                           const LineRuns<X, patch_columns>& b) {
        UNROLL
        for (int at = 0; at < widest<X> * patch_sums<T>; ++at) {
            const int k = at / patch_sums<T>, i = at % rows, j = at / rows % patch_columns;
            sums[j * rows + i] += product<T>(a.lines[i].at[k], b.lines[j].at[k]);
        }
    }

    /// Element (i, j) of the patch, from each lane's sums.
    DEVICE T total(const auto* sums, u32 i, u32 j) const {
        sums += ((i / rows << (3 - log_down)) + j / patch_columns) * patch_depth;
        T sum{};
        UNROLL
        for (int d = 0; d < patch_depth; ++d)
            sum += sums[d][j % patch_columns * rows + i % rows];
        return sum;
    }
};

/// Matrix cores multiply every place's rows by every place's columns.
template <class X, class T>
struct CoreLanes {
    static constexpr int rows = patch_sums<T> / patch_columns / 2;
    static constexpr bool in_lockstep = true;

    DEVICE explicit CoreLanes(int /*block_rows*/) {}

    DEVICE int log_height() const { return __builtin_ctz(rows) + 3; }
    DEVICE int log_width() const { return 5; }
    DEVICE int top(int place) const { return place * rows; }
    DEVICE int left(int place) const { return place * patch_columns; }

    DEVICE static void add(T (&sums)[patch_sums<T>], const LineRuns<X, rows>& a,
                           const LineRuns<X, patch_columns>& b) {
        UNROLL
        for (int at = 0; at < rows / 2 * patch_columns; ++at) {
            const int i = at / patch_columns * 2, j = at % patch_columns;
            T &s00 = sums[position(i, j)], &s01 = sums[position(i, j + patch_columns)];
            T &s10 = sums[position(i + 1, j)], &s11 = sums[position(i + 1, j + patch_columns)];
            T part[2][2]{{s00, s01}, {s10, s11}};
            multiply_on_cores(part, a.lines[i], a.lines[i + 1], b.lines[j]);
            s00 = part[0][0], s01 = part[0][1], s10 = part[1][0], s11 = part[1][1];
        }
    }

    DEVICE T total(const auto* sums, u32 i, u32 j) const {
        return sums[i / rows * patch_depth + j / width][position(i % rows, j % width)];
    }

private:
    static constexpr int width = 2 * patch_columns;  // of a lane's sums

    static constexpr int position(int i, int j) { return j * rows + i; }
};

template <class X, class T>
using PatchLanes = std::conditional_t<has_matrix_cores<X>, CoreLanes<X, T>, ScalarLanes<X, T>>;

}  // namespace anysparse
