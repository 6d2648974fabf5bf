#pragma once

#include "ops/banded/partition_kernels.hpp"

namespace anysparse {

/// Solves each pentadiagonal system in a thread of its own, with partial pivoting.
template <class T>
struct SweepPentadiagonal {
    static constexpr int threads = 64;
    static constexpr int uppers = 4;  // row exchanges double the two of the matrix
    static constexpr int depth = sizeof(T) == 16 ? 2 : 4;  // rows that are loaded together
    using Row = BandRow<T, 2>;

    BandedSystems<T, 2> systems;
    T* factors;  // of each row, `uppers` elements of each system

    DEVICE void operator()(auto block) const {
        for (const u32 system : block.items(systems.count)) {
            factor(system);
            substitute(system);
        }
    }

private:
    DEVICE T& upper(u32 system, u32 row, int k) const {
        return factors[(u64{row} * uppers + k) * u32(systems.count) + system];
    }

    /// The window holds the three rows that can supply the next pivot, from its column on.
    DEVICE void factor(u32 system) const {
        constexpr int rhs = Row::diagonals;
        T window[3][rhs + 1] = {};
        UNROLL
        for (int r = 0; r < 2; ++r) {
            const Row row = systems.row(system, r);
            UNROLL
            for (int k = 2 - r; k < rhs; ++k)
                window[r][k - 2 + r] = row.at[k];
            window[r][rhs] = row.at[rhs];
        }
        for (u32 first = 0; first < u32(systems.size); first += depth) {
            Row rows[depth];
            UNROLL
            for (int i = 0; i < depth; ++i)
                rows[i] = systems.row(system, first + i + 2);
            UNROLL
            for (int i = 0; i < depth; ++i) {
                if (first + i >= u32(systems.size)) break;
                UNROLL
                for (int k = 0; k <= rhs; ++k)
                    window[2][k] = rows[i].at[k];
                eliminate<1>(window);
                systems.unknown(system, first + i) = window[0][rhs];
                UNROLL
                for (int k = 0; k < uppers; ++k)
                    upper(system, first + i, k) = window[0][k + 1];
                UNROLL
                for (int r = 0; r < 2; ++r) {
                    UNROLL
                    for (int k = 0; k < rhs; ++k)
                        window[r][k] = k < uppers ? window[r + 1][k + 1] : T{};
                    window[r][rhs] = window[r + 1][rhs];
                }
            }
        }
    }

    DEVICE void substitute(u32 system) const {
        T later[uppers] = {};
        for (int last = systems.size - 1; last >= 0; last -= depth) {
            T rows[depth][uppers + 1];
            UNROLL
            for (int i = 0; i < depth; ++i) {
                const int row = max(last - i, 0);
                UNROLL
                for (int k = 0; k < uppers; ++k)
                    rows[i][k] = upper(system, row, k);
                rows[i][uppers] = systems.unknown(system, row);
            }
            UNROLL
            for (int i = 0; i < depth; ++i) {
                T x = rows[i][uppers];
                UNROLL
                for (int k = uppers - 1; k >= 0; --k) {
                    x -= rows[i][k] * later[k];
                    if (k > 0) later[k] = later[k - 1];
                }
                later[0] = x;
                if (i <= last) systems.unknown(system, last - i) = x;
            }
        }
    }
};

template <class T>
using PivotedPentadiagonal = Pivoted<T, 2>;

using PentadiagonalKernels = Concat<Each<SweepPentadiagonal, Values>,
                                    Each<SolvePartitioned, Each<PivotedPentadiagonal, Values>>>;

}  // namespace anysparse
