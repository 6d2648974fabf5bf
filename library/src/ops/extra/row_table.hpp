#pragma once

#include "device/block.hpp"
#include "device/shared_atomics.hpp"
#include "device/wide.hpp"
#include "ops/extra/operands.hpp"
#include "ops/primitives/wave_sort.hpp"

namespace anysparse {

/// One addend of a row. A lane that has none holds a negative column.
template <class J, class T>
struct Term {
    J column;
    T value;
};

/// The hash tables of a block's waves. If they only count, they have twice the room.
template <class J, class T, int Threads, bool Sorts>
struct RowTables {
    static constexpr int slots_per_lane = Sorts ? 20 : 40, columns_per_lane = Sorts ? 16 : 32;
    static constexpr bool sorts = Sorts;

    alignas(16) T values[has_values<T> ? Threads * slots_per_lane : 1];
    alignas(16) J columns[Threads * slots_per_lane];
    std::make_unsigned_t<J> found[Sorts ? spaced(Threads * columns_per_lane) : 1];
};

/// The hash table in which a wave gathers one row. The whole wave calls each member.
template <class Block, class J, class T, class Storage>
class RowTable {
    static constexpr int lanes = max(Block::wave_size, 32), slots = lanes * Storage::slots_per_lane;

public:
    static constexpr int capacity = lanes * Storage::columns_per_lane;

    DEVICE RowTable(Block block, Storage& storage)
        : block_(block), values_(storage.values + has_values<T> * block.wave().index() * slots),
          columns_(storage.columns + block.wave().index() * slots),
          found_(storage.found + Storage::sorts * block.wave().index() * spaced(capacity)) {
        block.wave().sync();
        fill(columns_, empty);
        if constexpr (has_values<T>) fill(values_, T{});
        block.wave().sync();
    }

    DEVICE int size() const { return size_; }

    /// Adds a term from each lane, in their order. Once this is false, the table is of no use.
    DEVICE bool add(Term<J, T> term) {
        const auto wave = block_.wave();
        const bool present = term.column >= 0;
        int slot = home(term.column);
        J seen = term.column;
        if (present)
            while (seen = shared_compare_swap(columns_ + slot, empty, term.column),
                   seen != empty && seen != term.column)
                slot = next(slot);
        const bool is_new = present && seen == empty;
        const LaneMask fresh = wave.ballot(is_new);
        const int place = size_ + count_below(fresh, wave.lane());
        size_ += count_below(fresh, Block::wave_size);
        if (size_ > capacity) return false;
        if (Storage::sorts && is_new) found_[place] = term.column;
        if constexpr (has_values<T>) accumulate(term, slot, present && !is_new);
        return true;
    }

    /// Calls write(rank, term) for each column.
    DEVICE void each_in_order(auto write) {
        sort_in_wave<capacity>(block_, found_, size_);
        for (int rank : block_.wave().lanes(0, size_)) {
            Term<J, T> term{J(found_[spaced(rank)]), {}};
            if constexpr (has_values<T>) {
                int slot = home(term.column);
                while (columns_[slot] != term.column)
                    slot = next(slot);
                term.value = values_[slot];
            }
            write(rank, term);
        }
    }

private:
    static constexpr J empty = -1;

    DEVICE static int count_below(LaneMask votes, int lane) {
        if constexpr (Block::wave_size <= 32) return __builtin_popcount(votes & lowest_lanes(lane));
        return __builtin_popcountll(votes & lowest_lanes(lane));
    }

    DEVICE static int home(J column) {
        constexpr u32 golden_ratio = 0x9e3779b1;
        const u32 folded = sizeof(J) > 4 ? column ^ (u64(column) >> 32) : column;
        return u64{folded * golden_ratio} * slots >> 32;
    }

    DEVICE static int next(int slot) { return slot == slots - 1 ? 0 : slot + 1; }

    template <class Element>
    DEVICE void fill(Element* array, Element value) const {
        constexpr int n = widest<Element>;
        Wide<Element> run;
        UNROLL
        for (Element& element : run.at)
            element = value;
        UNROLL
        for (int k = 0; k < slots; k += n * Block::wave_size)
            store_wide<n>(array + k + n * block_.wave().lane(), run);
    }

    /// Runs of ascending columns cannot repeat one, and take turns.
    DEVICE void accumulate(Term<J, T> term, int slot, bool may_repeat) {
        const auto wave = block_.wave();
        const J previous = wave.shuffle(term.column, max(wave.lane() - 1, 0));
        LaneMask descents = 0;
        if (wave.ballot(may_repeat))
            descents = wave.ballot(!wave.leads() && term.column >= 0 && previous >= term.column);
        const int own = term.column >= 0 ? count_below(descents, wave.lane() + 1) : -1;
        for (int run = 0, last = count_below(descents, Block::wave_size); run <= last; ++run) {
            if (run == own) values_[slot] += term.value;
            wave.sync();
        }
    }

    Block block_;
    T* values_;
    J* columns_;
    std::make_unsigned_t<J>* found_;
    int size_ = 0;
};

}  // namespace anysparse
