#pragma once

#include "device/board.hpp"
#include "ops/triangular/schedule.hpp"

namespace anysparse {

/// One row of N columns that a lane solves together.
template <class T, int N>
struct alignas(N * sizeof(T)) Strip {
    using Value = T;
    static constexpr int columns = N;

    T at[N];

    // Value-initialising complex elements would be a loop, which keeps the strip out of registers.
    DEVICE static Strip zero() { return bits_as<Strip>(Raw<sizeof(Strip), 4>{}); }
};

/// Any more, and the registers that are spilled make every wait many times slower.
inline constexpr int full_strip_bytes = 16;
template <class T>
using FullStrip = Strip<T, full_strip_bytes / sizeof(T)>;

/// What one lane subtracts from its node's right side. An operand is near if the lane's own block
/// solves it, and otherwise far. Slot `Zero` of the near board holds zero.
template <class P, class S, int Zero>
struct LaneTerms {
    struct Operands {
        S at[links_per_lane];
    };

    P from[links_per_lane];  // slots, counted from the block's first, so that far ones are negative
    typename S::Value factors[links_per_lane];

    DEVICE bool has_far() const {
        P lowest = 0;
        UNROLL
        for (const P slot : from)
            lowest = min(lowest, slot);
        return lowest < 0;
    }

    /// -1 if there is none.
    DEVICE int latest_near() const {
        P latest = -1;
        UNROLL
        for (const P slot : from)
            if (slot < Zero) latest = max(latest, slot);
        return latest;
    }

    /// With zero for the far ones.
    DEVICE Operands peek_near(Board<S, true> board) const {
        Operands operands;
        UNROLL
        for (int d = 0; d < links_per_lane; ++d)
            operands.at[d] = board.peek(from[d] < 0 ? Zero : int(from[d]));
        return operands;
    }

    /// With zero for the near ones, and for all if they are not `wanted`.
    DEVICE Operands peek_far(Board<S> board, bool wanted) const {
        Operands operands;
        UNROLL
        for (int d = 0; d < links_per_lane; ++d)
            operands.at[d] = wanted && from[d] < 0 ? board.peek(opaque(from[d])) : S::zero();
        return operands;
    }

    DEVICE void peek_again(Board<S> board, Operands& operands) const {
        UNROLL
        for (int d = 0; d < links_per_lane; ++d)
            if (is_pending(operands.at[d])) operands.at[d] = board.peek(opaque(from[d]));
    }

    /// Of far operands. 0 if none is pending.
    DEVICE P oldest_pending(const Operands& operands) const {
        P oldest = 0;
        UNROLL
        for (int d = 0; d < links_per_lane; ++d)
            if (is_pending(operands.at[d])) oldest = min(oldest, from[d]);
        return oldest;
    }

    DEVICE S subtracted_from(S rest, const Operands& operands) const {
        UNROLL
        for (int c = 0; c < S::columns; ++c) {
            UNROLL
            for (int d = 0; d < links_per_lane; ++d)
                rest.at[c] -= factors[d] * operands.at[d].at[c];
        }
        return rest;
    }
};

}  // namespace anysparse
