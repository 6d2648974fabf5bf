#pragma once

#include "ops/factors/entry_terms.hpp"

namespace anysparse {

/// A block computes a tile of entries. Results travel through shared memory within the block, and
/// through device memory to later ones. No lane holds up another: in each turn, those that have
/// their operands go on, and a wave waits only when none can.
template <class P, class T>
struct FactorEntries {
    static constexpr int threads = factor_threads;
    static constexpr int resident_blocks = sizeof(T) > 8 ? 2 : sizeof(P) > 4 ? 3 : 4;

    FactorPattern pattern;
    Factors<T> factors;
    Cell<T>* board;
    u32* tickets;

    struct Shared {
        Cell<T> board[threads];
        u32 ticket;
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        if constexpr (!block.serial) {
            for ([[maybe_unused]] auto tile : block.tiles(pattern.schedule.tiles)) {
                shared.board[block.thread()] = pending_value<Cell<T>>();
                compute_tile(block, {shared.board}, take_ticket(block, tickets, shared.ticket));
            }
        }
    }

private:
    using Terms = EntryTerms<P, T>;
    using Near = typename Operands<P, T>::Near;
    using Far = typename Operands<P, T>::Far;

    /// A tile is close to the entries being finished once the slot so far before it is published.
    static constexpr int horizon = 2048;

    enum Stage : int { needs_terms, waiting, summed, done };

    /// One lane's progress.
    struct Work {
        Terms terms;
        Operands<P, T> operands;
        Stage stage = done;
        Side side = Side::above;
        int width = 1;  // the lanes that share the element
        int slot = -1;  // if this lane owns the element
        T rest{}, result{};
    };

    DEVICE void compute_tile(auto block, Near near, i64 tile) const {
        const FactorSchedule& schedule = pattern.schedule;
        const i64 thread = tile * threads + block.thread();
        const i32* const ranks = schedule.run_ranks + u64(thread) / factor_run;
        const P tile_slot = schedule.tile_slots[tile];
        const FactorTask task = schedule.task(thread, schedule.rank_of(thread, ranks[0], ranks[1]));
        Work work;
        const P position = task.is_padding ? -1 : begin(work, task, tile_slot);
        compute(block, work, near, Far{board + tile_slot}, tile_slot);
        if (position < 0) return;
        factors.values[position] = work.result;
        if (work.side == Side::diagonal)
            factors.report(task.row.row + pattern.base, work.rest, work.result);
    }

    /// Returns where the lane's result goes among the values, or -1.
    DEVICE P begin(Work& work, const FactorTask& task, P tile_slot) const {
        const P dim = Terms::blocked ? pattern.block_dim : 1, size = dim * dim;
        const int entry = P(task.element) / size;
        const P within = P(task.element) - entry * size, row = within / dim;
        const i32 column = pattern.columns[task.row.first + entry] - pattern.base;
        const BlockElement element{side_of(task.row.row, column), int(row),
                                   int(within - row * dim)};
        work.stage = needs_terms;
        work.side = element.side();
        work.width = 1 << task.row.log_width();
        const bool owner = task.part == work.width - 1;
        if (owner) work.slot = task.row.slot * size + P(task.element) - tile_slot;
        // IC0 leaves the upper part of a diagonal block alone.
        if (Terms::blocked && factors.cholesky && work.side == Side::above) return -1;

        const P position = (task.row.first + entry) * size +
                           (pattern.row_major ? within : element.column * dim + element.row);
        if (owner) work.rest = factors.values[position];
        work.terms = Terms(pattern, task, entry, column, element, owner, tile_slot);
        return owner ? position : -1;
    }

    DEVICE void compute(auto block, Work& work, Near near, Far far, P tile_slot) const {
        const auto wave = block.wave();
        const bool shares = wave.ballot(work.width > 1) != 0;
        bool close = tile_slot < horizon;
        while (wave.ballot(work.stage != done)) {
            if (work.stage == needs_terms) {
                work.terms.take(pattern, work.operands);
                work.operands.peek(far);
                work.stage = waiting;
            }
            await_any(block, work, near, far, close);
            if (work.stage == waiting && work.operands.complete()) {
                UNROLL
                for (int term = 0; term < Operands<P, T>::terms; ++term)
                    work.rest -= factors.term(work.operands.left(term), work.operands.right(term));
                work.stage = work.terms.exhausted() ? summed : needs_terms;
            }
            if (shares ? combine(wave, work) : work.stage == summed) publish(work, near, far);
            wave.sync();
        }
    }

    /// Until some lane has its operands. The first lane that waits needs only earlier waves. Unless
    /// it is `close` to the entries being finished, a wave polls two slots, so as not to slow down
    /// the waves at work.
    DEVICE void await_any(auto block, Work& work, Near near, Far far, bool& close) const {
        const auto wave = block.wave();
        for (;;) {
            work.operands.peek(near);
            if (wave.ballot(work.stage == waiting && work.operands.complete())) return;
            const P oldest = work.operands.oldest(threads);
            const LaneMask lack_far = wave.ballot(oldest < 0);
            if (!lack_far) {
                near.wait(block,
                          wave.shuffle(oldest, __builtin_ctzll(wave.ballot(oldest < threads))));
                continue;
            }
            if (!close) {
                const P slot = wave.shuffle(oldest, __builtin_ctzll(lack_far));
                bool arrived = false;
                wait_for_any(block, [&] {
                    return arrived = !is_pending(far.peek(wave.leads() ? P(-horizon) : slot));
                });
                close = wave.ballot(arrived) & 1;
            }
            block.pause();
            work.operands.peek(far);
        }
    }

    /// Whether all lanes that share this one's element have their sums. If so, adds them up.
    DEVICE static bool combine(auto wave, Work& work) {
        const LaneMask sharers = lowest_lanes(work.width) << (wave.lane() & -work.width);
        const bool complete = (wave.ballot(work.stage == summed) & sharers) == sharers;
        for (int distance = 1; wave.ballot(complete && distance < work.width); distance *= 2) {
            const T other = wave.shuffle(work.rest, wave.lane() ^ distance);
            if (complete && distance < work.width) work.rest += other;
        }
        return complete;
    }

    DEVICE void publish(Work& work, Near near, Far far) const {
        work.stage = done;
        if (work.slot < 0) return;
        work.result = factors.entry(work.side, work.rest, work.operands.pivot());
        near.publish(work.slot, {work.result});
        far.publish(work.slot, {work.result});
    }
};

}  // namespace anysparse
