#pragma once

#include "device/block.hpp"
#include "device/shared_atomics.hpp"
#include "ops/extra/operands.hpp"

namespace anysparse {

/// One addend of a row. A lane that has none holds a negative column.
template <class J, class T>
struct Term {
    J column;
    T value;
};

/// The hash tables of a block's groups, which have `PerThread` slots for each GPU thread.
template <class J, class T, int Threads, int PerThread, bool Sorts>
struct RowTables {
    static constexpr int slots = Threads * PerThread;

    T values[has_values<T> ? slots : 1];
    J columns[slots];
    int bucket_ends[Sorts ? slots / 16 : 1];
    u16 by_bucket[Sorts ? slots / 4 * 3 : 1];
};

/// The hash table in which a group of lanes gathers one row. The whole wave calls each member.
/// A table that is over three quarters full stops taking terms.
template <class Block, class J, class T, class Storage>
class RowTable {
public:
    /// With room for twice `expected` columns, or as many as `width` lanes have.
    DEVICE RowTable(Block block, Storage& storage, int width, i64 expected, bool active)
        : block_(block), storage_(storage), width_(width), active_(active) {
        const int most = Storage::slots / Block::size * group().width();
        const int wanted = clamp<i64>(2 * expected, 4 * group().width(), most);
        log_slots_ = bit_width(wanted - 1);
        block.wave().sync();
        for (int slot : own_slots()) {
            at(storage.columns, slot) = empty;
            if constexpr (has_values<T>) at(storage.values, slot) = T{};
        }
        block.wave().sync();
    }

    DEVICE auto group() const { return block_.lockstep_group(width_); }
    DEVICE bool active() const { return active_; }
    DEVICE int size() const { return size_; }
    DEVICE int capacity() const { return (3 << log_slots_) >> 2; }
    DEVICE void stop_unless(bool condition) { active_ = active_ && condition; }

    /// Adds a term from each lane.
    DEVICE void add(Term<J, T> term) {
        const bool present = active_ && term.column >= 0;
        int slot = 0;
        bool is_new = false;
        if (present) {
            slot = insert(term.column, is_new);
            lowest_ = min<Column>(lowest_, term.column);
            highest_ = max<Column>(highest_, term.column);
        }
        size_ += __builtin_popcountll(group().ballot(is_new));
        if constexpr (has_values<T>) accumulate(term, slot, present);
        stop_unless(size_ <= capacity());
    }

    /// Calls write(rank, term) for each column. The columns are dealt into buckets of equal range,
    /// and each is then compared with the others in its bucket.
    DEVICE void each_in_order(auto write) {
        const auto lanes = group();
        const int buckets = max(lanes.width(), (1 << log_slots_) / 16);
        const Column lowest = lanes.reduce(lowest_, [](Column a, Column b) { return min(a, b); });
        const Column highest = lanes.reduce(highest_, [](Column a, Column b) { return max(a, b); });
        const int range_bits = 64 - __builtin_clzll((highest - lowest) | 1);
        const int shift = max(0, range_bits - __builtin_ctz(buckets));
        const auto bucket_of = [&](J column) -> int { return (column - lowest) >> shift; };
        deal(buckets, bucket_of);

        for (int i : lanes.lanes(0, active_ ? size_ : 0)) {
            const int slot = at(storage_.by_bucket, i);
            Term<J, T> term{at(storage_.columns, slot), {}};
            const int bucket = bucket_of(term.column), last = at(storage_.bucket_ends, bucket);
            const int first = bucket > 0 ? at(storage_.bucket_ends, bucket - 1) : 0;
            int rank = first;
            for (int other = first; other < last; ++other)
                rank += at(storage_.columns, at(storage_.by_bucket, other)) < term.column;
            if constexpr (has_values<T>) term.value = at(storage_.values, slot);
            write(rank, term);
        }
    }

private:
    using Column = std::make_unsigned_t<J>;
    static constexpr J empty = -1;

    /// The groups of a wave interleave their parts of an array, to sweep them in different banks.
    template <class Element, int Size>
    DEVICE Element& at(Element (&array)[Size], int index) const {
        const auto wave = block_.wave();
        const int log_width = __builtin_ctz(group().width());
        const int origin = wave.index() * (Size / wave.count()) + (wave.lane() >> log_width);
        return array[origin + index * (wave.width() >> log_width)];
    }

    DEVICE Range<int> own_slots() const { return group().lanes(0, active_ ? 1 << log_slots_ : 0); }

    DEVICE int insert(J column, bool& is_new) {
        constexpr u32 golden_ratio = 0x9e3779b1;
        int slot = u32(column ^ (u64(column) >> 32)) * golden_ratio >> (32 - log_slots_);
        for (;; slot = (slot + 1) & ((1 << log_slots_) - 1)) {
            const J seen = shared_compare_swap(&at(storage_.columns, slot), empty, column);
            is_new = seen == empty;
            if (is_new || seen == column) return slot;
        }
    }

    /// Lanes that hold one column take turns. Ascending columns, the usual case, cannot repeat.
    DEVICE void accumulate(Term<J, T> term, int slot, bool present) {
        const auto wave = block_.wave();
        const auto lanes = group();
        const J previous = lanes.shuffle(term.column, max(lanes.lane() - 1, 0));
        int turn = present ? 0 : -1;
        const bool may_repeat = wave.ballot(present && !lanes.leads() && previous >= term.column);
        for (int lane = 0; may_repeat && lane < lanes.width(); ++lane)
            turn +=
                lanes.shuffle(term.column, lane) == term.column && lane < lanes.lane() && present;
        do {
            if (turn == 0) at(storage_.values, slot) += term.value;
            wave.sync();
        } while (may_repeat && wave.ballot(--turn >= 0));
    }

    /// A counting sort of the slots that are in use.
    DEVICE void deal(int buckets, auto bucket_of) {
        const auto lanes = group();
        const auto each_used = [&](auto visit) {
            block_.wave().sync();
            for (int slot : own_slots())
                if (const J column = at(storage_.columns, slot); column != empty)
                    visit(slot, shared_increment(&at(storage_.bucket_ends, bucket_of(column))));
            block_.wave().sync();
        };
        for (int bucket : lanes.lanes(0, buckets))
            at(storage_.bucket_ends, bucket) = 0;
        each_used([](int, int) {});
        int earlier = 0;  // only a CPU has more buckets than lanes
        for (int bucket : lanes.lanes(0, buckets)) {
            const int count = at(storage_.bucket_ends, bucket);
            const int before = block_.wave().inclusive_sum(count) - count;
            at(storage_.bucket_ends, bucket) = earlier + before - lanes.shuffle(before, 0);
            earlier += count;
        }
        each_used([&](int slot, int place) { at(storage_.by_bucket, place) = slot; });
    }

    Block block_;
    Storage& storage_;
    int width_, log_slots_, size_ = 0;
    Column lowest_ = ~Column{0}, highest_ = 0;
    bool active_;
};

}  // namespace anysparse
