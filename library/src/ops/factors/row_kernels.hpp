#pragma once

#include "device/board.hpp"
#include "device/conceal.hpp"
#include "ops/factors/numbers.hpp"
#include "ops/factors/row_programs.hpp"

namespace anysparse {

/// Runs RowPrograms. The groups of a wave go in step, since none of their rows needs another.
template <class T>
struct FactorRows {
    static constexpr int threads = row_threads, resident_blocks = sizeof(T) > 8 ? 2 : 4;

    RowPrograms programs;
    Factors<T> factors;
    int base, dim, row_stride, column_stride;
    Divisor by_dim;
    Board<Cell<T>> board;
    u32* tickets;

    struct Shared {
        T rows[threads * row_entries_per_lane];
        u32 ticket;
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        if constexpr (!block.serial) {
            for ([[maybe_unused]] auto tile : block.tiles(programs.tiles)) {
                const auto lanes = block.lockstep_group(programs.width);
                take_ticket(block, tickets, shared.ticket);
                T* const row = shared.rows + lanes.index() * lanes.width() * row_entries_per_lane;
                // The task is read twice, to keep it out of registers in between.
                const auto task = [&] {
                    u32 ticket = shared.ticket;
                    conceal(ticket);
                    return programs.tasks[i64{ticket} * lanes.count() + lanes.index()];
                };
                if (factors.cholesky) {
                    const auto squares = run<true>(block, lanes, task(), row);
                    finish<true>(lanes, task(), row, squares);
                } else {
                    run<false>(block, lanes, task(), row);
                    finish<false>(lanes, task(), row, 0);
                }
            }
        }
    }

private:
    /// The passes whose values are in flight together.
    static constexpr int depth = 4;

    /// One lane's part of a pass.
    struct Operand {
        Cell<T> cell;
        i32 slot;
        int target;
    };

    /// What carries over from pass to pass.
    struct Carry {
        T factor;  // for ILU0, the entry of L; for IC0, this lane's terms of it
        Real<T> squares;
    };

    DEVICE T& value(const RowTask& task, int entry) const {
        const int block = entry / by_dim;
        return factors.values[task.position + block * dim * dim + task.within * row_stride +
                              (entry - block * dim) * column_stride];
    }

    /// Loads the row and makes all its passes. For IC0, returns the sum of the squares in L.
    template <bool Cholesky>
    DEVICE Real<T> run(auto block, auto lanes, const RowTask& task, T* row) const {
        const auto wave = block.wave();
        const int longest = wave.reduce(int{task.passes}, [](int a, int b) { return max(a, b); });
        for (auto entry : lanes.lanes(0, int{task.length}))
            row[entry] = value(task, entry);
        wave.sync();
        const LaneMask gated_lanes = wave.ballot(task.length > 0 && task.gate >= 0);
        i32 gate = gated_lanes ? wave.shuffle(task.gate, __builtin_ctzll(gated_lanes)) : -1;

        // The last values are likely to arrive last, so it is the first batch that is not full.
        Carry carry{T{}, 0};
        for (int left = (longest + depth - 1) / depth * depth; left > 0; left -= depth) {
            Operand operands[depth];
            const u32 pivots = load<Cholesky>(task, task.passes - left, lanes.lane(), operands);
            for (int next = max(left - longest, 0); next < depth;) {
                i32 lacking = -1;
                UNROLL
                for (int d = 0; d < depth; ++d) {
                    if (next != d) continue;
                    if (is_pending(operands[d].cell)) lacking = operands[d].slot;
                    if (wave.ballot(lacking >= 0)) continue;
                    apply<Cholesky>(lanes, operands[d], pivots >> d & 1, row, carry);
                    wave.sync();
                    ++next;
                }
                if (next < depth) refresh(block, operands, lacking, gate);
            }
        }
        return carry.squares;
    }

    /// Passes before the first are empty. Returns a bit for each that has a pivot.
    template <bool Cholesky>
    DEVICE u32 load(const RowTask& task, int first, int lane, Operand (&operands)[depth]) const {
        const RowPass* const program = programs.passes + task.program;
        const u8* const targets = reinterpret_cast<const u8*>(program + task.passes) + lane;
        u64 words[depth];
        UNROLL
        for (int d = 0; d < depth; ++d)
            words[d] = first + d >= 0 ? bits_as<u64>(load_wide<2>(&program[first + d].slot)) : 0;
        u32 pivots = 0;
        UNROLL
        for (int d = 0; d < depth; ++d) {
            const auto pass = bits_as<RowPass>(words[d]);
            pivots |= u32{pass.has_pivot} << d;
            operands[d] = {{T{}}, Cholesky ? pass.slot - lane : pass.slot + lane, no_target};
            if (lane >= pass.count) continue;
            operands[d].target = targets[pass.targets];
            operands[d].cell = board.peek(operands[d].slot);
        }
        return pivots;
    }

    /// Until its gate opens, a wave polls two slots, so as not to slow down the waves at work.
    DEVICE void refresh(auto block, Operand (&operands)[depth], i32 lacking, i32& gate) const {
        if (gate >= 0) {
            const auto wave = block.wave();
            const i32 slot = wave.shuffle(lacking, __builtin_ctzll(wave.ballot(lacking >= 0)));
            bool arrived = false;
            wait_for_any(block, [&] {
                return arrived = !is_pending(board.peek(wave.leads() ? gate : slot));
            });
            if (wave.ballot(arrived) & 1) gate = -1;
        }
        block.pause();
        bool pending[depth];
        UNROLL
        for (int d = 0; d < depth; ++d)
            pending[d] = is_pending(operands[d].cell);
        UNROLL
        for (int d = 0; d < depth; ++d)
            if (pending[d]) operands[d].cell = board.peek(opaque(operands[d].slot));
    }

    template <bool Cholesky>
    DEVICE void apply(auto lanes, const Operand& operand, bool has_pivot, T* row,
                      Carry& carry) const {
        const bool matched = operand.target != no_target, divides = has_pivot && lanes.leads();
        const T other = operand.cell.at[0];
        T own = matched ? row[operand.target] : T{};
        if constexpr (Cholesky) {
            if (matched && !divides) carry.factor += own * conj_if(true, other);
            const T sum = lanes.sum(carry.factor);
            if (has_pivot) carry.factor = T{};
            if (!divides) return;
            own = factors.entry(Side::below, own - sum, other);
            row[operand.target] = own;
            carry.squares += convert<Real<T>>(own * conj_if(true, own));
        } else {
            if (divides) own = factors.entry(Side::below, own, other);
            const T first = lanes.shuffle(own, 0);
            if (has_pivot) carry.factor = first;
            if (matched) row[operand.target] = divides ? own : own - carry.factor * other;
        }
    }

    /// Lane 0 has the pivot. What later rows read goes out first.
    template <bool Cholesky>
    DEVICE void finish(auto lanes, const RowTask& task, T* row, Real<T> squares) const {
        const int shared = Cholesky ? task.length : task.length - task.lower;
        T rest{}, pivot{};
        for (auto item : lanes.lanes(0, shared)) {
            const int entry = Cholesky ? task.lower - item : task.lower + item;
            T result = row[entry];
            if (item == 0) {
                rest = Cholesky ? result - T(squares) : result;
                row[entry] = result = pivot = factors.entry(Side::diagonal, rest, T{});
            }
            board.publish(task.slot + entry, {result});
        }
        lanes.sync();
        for (auto entry : lanes.lanes(0, int{task.length}))
            value(task, entry) = row[entry];
        if (task.length > 0 && lanes.leads()) factors.report(task.block_row + base, rest, pivot);
    }
};

}  // namespace anysparse
