#pragma once

#include "device/board.hpp"
#include "ops/factors/numbers.hpp"

namespace anysparse {

/// What a lane waits for at one time: both factors of a few terms, and its pivot. Slots are counted
/// from the tile's first, so negative ones are far, in device memory, and the others near.
template <class P, class T>
class Operands {
public:
    static constexpr int terms = 2;

    using Near = Board<Cell<T>, true>;
    using Far = Board<Cell<T>>;

    DEVICE Operands() { clear(); }

    /// Makes all of them zero.
    DEVICE void clear() {
        UNROLL
        for (int n = 0; n < count; ++n) {
            slots_[n] = 0;
            cells_[n] = {T{}};
        }
    }

    DEVICE void await_term(int term, P left, P right) {
        await(2 * term, left);
        await(2 * term + 1, right);
    }
    DEVICE void await_pivot(P slot) { await(2 * terms, slot); }

    DEVICE T left(int term) const { return cells_[2 * term].at[0]; }
    DEVICE T right(int term) const { return cells_[2 * term + 1].at[0]; }
    DEVICE T pivot() const { return cells_[2 * terms].at[0]; }

    template <bool InBlock>
    DEVICE void peek(Board<Cell<T>, InBlock> board) {
        bool wanted[count];
        UNROLL
        for (int n = 0; n < count; ++n)
            wanted[n] = is_pending(cells_[n]) && (slots_[n] >= 0) == InBlock;
        UNROLL
        for (int n = 0; n < count; ++n)
            if (wanted[n]) cells_[n] = board.peek(opaque(slots_[n]));
    }

    DEVICE bool complete() const {
        bool pending = false;
        UNROLL
        for (int n = 0; n < count; ++n)
            pending |= is_pending(cells_[n]);
        return !pending;
    }

    /// The lowest slot that is pending, or `none`, which is above all slots.
    DEVICE P oldest(P none) const {
        UNROLL
        for (int n = 0; n < count; ++n)
            if (is_pending(cells_[n])) none = min(none, slots_[n]);
        return none;
    }

private:
    static constexpr int count = 2 * terms + 1;

    DEVICE void await(int n, P slot) {
        slots_[n] = slot;
        cells_[n] = pending_value<Cell<T>>();
    }

    P slots_[count];
    Cell<T> cells_[count];
};

}  // namespace anysparse
