#pragma once

#include "device/wide_loads.hpp"
#include "ops/triangular/lane_terms.hpp"
#include "ops/triangular/system.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// Makes a board and its ticket counter pending, and forgets the last solve's pivot.
struct StartSubstitution {
    static constexpr int threads = 256;

    Wide<u32>* board;
    i64 size;
    u64* pivot;

    DEVICE void operator()(auto block) const {
        for (auto k : block.items(size)) {
            board[k] = pending_value<Wide<u32>>();
            if (k == 0 && pivot) *pivot = ~u64{0};
        }
    }
};

/// A block solves a tile of the schedule, or with many columns a part of one. Every lane first
/// loads all that it needs of the matrix. Results then travel through shared memory within the
/// block, and through device memory to later blocks. The sums have a fixed order.
template <class P, class S>
struct Substitute {
    using T = typename S::Value;
    static constexpr int threads = schedule_threads;

    Schedule<P> schedule;
    TriangularSystem<T> system;
    i64 blocks;
    u32 passes;      // how many blocks share the strips of a node
    int abreast;     // the strips of one pass, which adjacent lanes take: a power of two
    bool wide_rows;  // of both B and X
    S* board;        // a slot for each pass, place and strip abreast, in that order
    u32* tickets;

    struct Shared {
        S board[threads + 1];
        u32 ticket;
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        if constexpr (!block.serial) {
            for ([[maybe_unused]] auto tile : block.tiles(blocks)) {
                const Near near{shared.board};
                shared.board[block.thread()] = pending_value<S>();
                if (block.leads()) shared.board[threads] = S::zero();
                const u32 ticket = take_ticket(block, tickets, shared.ticket);
                if constexpr (single)
                    solve_part(block, near, ticket, 0);
                else
                    solve_part(block, near, ticket / passes, ticket % passes);
            }
        }
    }

private:
    static constexpr bool single = sizeof(S) < full_strip_bytes;  // X has one column

    using Near = Board<S, true>;
    using Terms = LaneTerms<P, S, threads>;

    /// One lane's progress.
    struct Work {
        Terms terms;
        S value;  // what is left of the right side, and in the end the result
        T inverse;
        P level;
        bool lacks_far;

        /// Unless that is done, or some are pending.
        DEVICE void subtract_far(const typename Terms::Operands& operands) {
            if (!lacks_far || is_pending(operands)) return;
            value = terms.subtracted_from(value, operands);
            lacks_far = false;
        }
    };

    DEVICE int strips() const { return single ? 1 : abreast; }
    DEVICE auto node_lanes(auto block) const {
        return block.lockstep_group(schedule.width * strips());
    }

    DEVICE void solve_part(auto block, Near near, P part, i64 pass) const {
        const auto lanes = node_lanes(block);
        const P first = part * lanes.count(), place = first + lanes.index();
        const int strip = lanes.lane() & (strips() - 1);
        const Node<P> node = load_words_once(schedule.nodes + place);
        const Terms terms = load_terms(place, lanes.lane() >> __builtin_ctz(strips()), node.origin,
                                       [&](P from) { return (from - first) * strips() + strip; });
        if (!block.wave().ballot(node.level >= 0)) return;  // all padding

        const P row = lanes.lane() < strips() ? node.row : -1;
        const i64 column = (pass * strips() + strip) * S::columns;
        const Board<S> far{board + (pass * schedule.places() + first) * strips()};
        const T diagonal = row >= 0 ? system.diagonal(node.diagonal) : T(1);
        Work work{terms, row >= 0 ? load(row, column) : S::zero(), {}, node.level, terms.has_far()};
        const auto early = terms.peek_far(far, true);  // in flight together with the values
        if (row >= 0) {
            UNROLL
            for (int c = 0; c < S::columns; ++c)
                work.value.at[c] = system.right_side(work.value.at[c]);
        }
        work.subtract_far(early);
        work.inverse = system.inverse(row, diagonal);
        solve_levels(block, work, near, far);
        if (row >= 0) store(row, column, work.value);
    }

    /// The wave's nodes are sorted by level, and it solves one level in each step.
    DEVICE void solve_levels(auto block, Work& work, Near near, Board<S> far) const {
        const auto wave = block.wave();
        const auto lanes = node_lanes(block);
        const LaneMask rises =
            wave.ballot(wave.shuffle(work.level, max(wave.lane() - 1, 0)) != work.level);
        const int own_step = __builtin_popcountll(rises & lowest_lanes(wave.lane() + 1));
        const int last_step = __builtin_popcountll(rises);
        // Until the wave before the last that it needs is done, a wave polls a single slot.
        const int prelude = wave.reduce(own_step == 0 ? work.terms.latest_near() : -1,
                                        [](int a, int b) { return max(a, b); }) -
                            (wave.width() >> __builtin_ctz(schedule.width));
        const int slot = lanes.index() * strips() + lanes.lane();

        for (int step = 0; step <= last_step; ++step) {
            const bool due = step == own_step;
            if (wave.ballot(due && work.lacks_far)) take_far(block, work, far, due);
            if (step == 0 && wave.ballot(prelude >= 0)) near.wait(block, prelude);
            typename Terms::Operands operands;
            wait_for_all(block, [&] {
                operands = work.terms.peek_near(near);
                return !is_pending(operands) || !due;
            });
            const S rest = total(lanes, work.terms.subtracted_from(work.value, operands));
            if (due && lanes.lane() < strips()) {
                UNROLL
                for (int c = 0; c < S::columns; ++c)
                    work.value.at[c] = work.inverse * rest.at[c];
                near.publish(slot, work.value);
                far.publish(slot, work.value);
            }
            wave.sync();
        }
    }

    /// Subtracts the far terms of the lanes that are due, and of any others that have them by then.
    /// A wave that lacks many polls a single slot, or it would slow down the waves at work.
    DEVICE void take_far(auto block, Work& work, Board<S> far, bool due) const {
        const auto wave = block.wave();
        auto operands = work.terms.peek_far(far, work.lacks_far);
        for (int many = 2;; many = 8) {
            const LaneMask waiting = wave.ballot(is_pending(operands) && due);
            if (!waiting) break;
            if (__builtin_popcountll(waiting) >= many)
                far.wait(block, wave.reduce(due ? work.terms.oldest_pending(operands) : 0,
                                            [](P a, P b) { return min(a, b); }));
            block.pause();
            work.terms.peek_again(far, operands);
        }
        work.subtract_far(operands);
    }

    /// Over the lanes of a node that have the same strip.
    DEVICE S total(auto lanes, S sum) const {
        for (int distance = strips(); distance < lanes.width(); distance *= 2) {
            const S other = lanes.shuffle(sum, lanes.lane() ^ distance);
            UNROLL
            for (int c = 0; c < S::columns; ++c)
                sum.at[c] += other.at[c];
        }
        return sum;
    }

    DEVICE Terms load_terms(i64 place, int lane, P origin, auto slot_of) const {
        const i64 at = place * schedule.width + lane;
        const LaneSlots<P> links = load_words_once(schedule.links + at);
        LaneSlots<P> positions;
        UNROLL
        for (int d = 0; d < links_per_lane; ++d)
            positions.at[d] = origin + (d * schedule.width + lane) * schedule.direction;
        if (schedule.positions) positions = load_words_once(schedule.positions + at);
        Terms terms;
        UNROLL
        for (int d = 0; d < links_per_lane; ++d) {
            const P link = links.at[d];
            terms.from[d] = link < 0 ? threads : slot_of(link >> 1);
            // A partial sum has been subtracted from zero already.
            terms.factors[d] = link & 1 ? T(-1) : system.entry(positions.at[d]);
        }
        return terms;
    }

    DEVICE S load(i64 row, i64 column) const {
        S strip = S::zero();
        if (S::columns > 1 && wide_rows) {
            strip = bits_as<S>(load_wide<S::columns>(&system.b(row, column)));
        } else {
            UNROLL
            for (int c = 0; c < S::columns; ++c)
                if (c == 0 || column + c < system.b.cols) strip.at[c] = system.b(row, column + c);
        }
        return strip;
    }

    DEVICE void store(i64 row, i64 column, const S& strip) const {
        if (S::columns > 1 && wide_rows)
            return store_wide(&system.x(row, column), bits_as<Wide<T, S::columns>>(strip));
        UNROLL
        for (int c = 0; c < S::columns; ++c)
            if (c == 0 || column + c < system.x.cols) system.x(row, column + c) = strip.at[c];
    }
};

template <class... T>
using Strips = List<Strip<T, 1>..., FullStrip<T>...>;

using SubstituteRealKernels =
    Concat<List<StartSubstitution>, Each<Substitute, Indices, Strips<f32, f64>>>;
// One c64 is a full strip already.
using SubstituteComplexKernels =
    Each<Substitute, Indices, Concat<Strips<c32>, List<FullStrip<c64>>>>;

}  // namespace anysparse
