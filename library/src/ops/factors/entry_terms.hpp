#pragma once

#include "ops/factors/common_keys.hpp"
#include "ops/factors/numbers.hpp"
#include "ops/factors/operands.hpp"
#include "ops/factors/schedule.hpp"

namespace anysparse {

/// The pattern as the GPU's factorisation reads it.
struct FactorPattern {
    FactorSchedule schedule;
    const i32* columns;
    int base;
    int block_dim;
    bool row_major;
};

/// The terms of one lane, which it takes a few at a time and always in the same order: from its
/// part of the row's entries, those that the right factor's column has too. Then, in a block, come
/// the inner terms. P is i64 for blocks, and i32 for CSR.
template <class P, class T>
class EntryTerms {
public:
    static constexpr bool blocked = sizeof(P) == 8;

    /// Has no terms.
    EntryTerms() = default;

    /// `entry` is counted from the row's first. Only the owner, one of the lanes that share an
    /// element, gets the inner terms and the pivot.
    DEVICE EntryTerms(const FactorPattern& pattern, const FactorTask& task, int entry, i32 column,
                      BlockElement element, bool owner, P tile_slot) {
        const RankedRow& row = task.row;
        const RightColumn right = pattern.schedule.columns[column];
        const int lefts = min(entry, row.lower);
        const int share = ((lefts - 1) >> row.log_width()) + 1;
        const int first = min<i64>(i64{task.part} * share, lefts);
        keys_ = {{row.first + first, right.first},
                 {row.first + first + min(share, lefts - first), right.last}};

        const bool by_rows = !pattern.schedule.right_slots;
        const P dim = blocked ? pattern.block_dim : 1, size = dim * dim;
        const P left_offset = element.row * dim - tile_slot;
        const P right_offset = element.column * (by_rows ? dim : 1) - tile_slot;
        left_origin_ = (row.slot - row.first) * size + left_offset;
        right_origin_ = (by_rows ? right.pivot_slot - right.last : 0) * size + right_offset;
        if (!owner) return;

        const i32 own = row.slot + entry;
        has_pivot_ = element.side() == Side::below && right.has_pivot;
        pivot_ = right.pivot_slot * size + element.column * (dim + 1) - tile_slot;
        if constexpr (blocked) {
            const bool above = element.block == Side::above;
            const bool has_diagonal =
                above ? pattern.columns[row.first + row.lower] - pattern.base == row.row
                      : right.has_pivot != 0;
            inner_ = {(above ? row.slot + row.lower : own) * size + left_offset,
                      (above ? own : right.pivot_slot) * size + right_offset,
                      has_diagonal ? element.inner_terms() : 0};
        }
    }

    DEVICE bool exhausted() const {
        return keys_.exhausted() && (!blocked || (run_.terms == 0 && inner_.terms == 0));
    }

    /// Names the next operands. The pivot comes with the last terms; a missing one is zero.
    DEVICE void take(const FactorPattern& pattern, Operands<P, T>& operands) {
        operands.clear();
        keys_.mark(pattern.columns, pattern.schedule.right_rows);
        if constexpr (blocked)
            take_from_blocks(pattern, operands);
        else
            take_entries(pattern, operands);
        if (has_pivot_ && exhausted()) operands.await_pivot(pivot_);
    }

private:
    static constexpr int most = Operands<P, T>::terms;

    /// Terms from one pair of blocks.
    struct Run {
        P left, right;
        int terms;
    };

    DEVICE Run next_pair(const FactorPattern& pattern) {
        const P size = blocked ? P(pattern.block_dim) * pattern.block_dim : 1;
        const auto [left, right] = keys_.take();
        const i32* const slots = pattern.schedule.right_slots;
        return {left_origin_ + left * size, right_origin_ + (slots ? slots[right] : right) * size,
                pattern.block_dim};
    }

    // The last terms are likely to arrive last, so it is the first batch that is not full.
    DEVICE void take_entries(const FactorPattern& pattern, Operands<P, T>& operands) {
        const int count = (keys_.marked() - 1) % most + 1;
        UNROLL
        for (int term = 0; term < most; ++term) {
            if (term >= count) continue;
            const Run pair = next_pair(pattern);
            operands.await_term(term, pair.left, pair.right);
        }
    }

    DEVICE void take_from_blocks(const FactorPattern& pattern, Operands<P, T>& operands) {
        if (run_.terms == 0 && keys_.marked() > 0) {
            run_ = next_pair(pattern);
        } else if (run_.terms == 0) {
            run_ = inner_;
            inner_.terms = 0;
        }
        const int step = pattern.schedule.right_slots ? pattern.block_dim : 1;
        UNROLL
        for (int term = 0; term < most; ++term) {
            if (run_.terms == 0) continue;
            operands.await_term(term, run_.left, run_.right);
            run_ = {run_.left + 1, run_.right + step, run_.terms - 1};
        }
    }

    CommonKeys keys_;
    P left_origin_ = 0, right_origin_ = 0, pivot_ = 0;
    bool has_pivot_ = false;
    Run run_{}, inner_{};
};

}  // namespace anysparse
