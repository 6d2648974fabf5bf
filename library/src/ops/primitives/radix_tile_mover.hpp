#pragma once

#include "device/conceal.hpp"
#include "ops/primitives/radix_pass.hpp"

namespace anysparse {

template <class I, int Depth>
struct RadixShared {
    I starts[most_bins];  // a key goes to the start of its bin plus its slot in the sorted tile
    SumStorage<i64> sums;
    union {
        u16 counts[radix_threads / 32][most_bins];  // for each wave
        u32 staged[radix_threads * Depth];
    };
};

/// A GPU block's work on one tile. It sorts the tile through shared memory, so that the keys of a
/// bin are stored together. A wave holds consecutive keys, one row of lanes after another.
template <class Block, class I, class K, int Depth>
class TileMover {
public:
    DEVICE TileMover(Block block, const RadixPass<I, K>& pass, RadixShared<I, Depth>& shared,
                     int tile)
        : block_(block), pass_(pass), shared_(shared), tile_(tile), size_(pass.size_of(tile)),
          held_(block.wave().index() * Depth * Block::wave_size + block.wave().lane()) {}

    /// Must come first: it finds where everything goes. Ranking a deep tile leaves no registers for
    /// the keys, so they are read twice.
    DEVICE void move_keys(K* to) {
        const int bin = block_.thread();
        const Prefix<I> in_bin = bin < pass_.bins() ? pass_.prefix(tile_, bin) : Prefix<I>{};
        constexpr bool reads_twice = Depth == DeepTiles::value;
        // Padding has the highest digit, and so stays at the end.
        const K padding = pass_.lowest - 1;
        Held<K> keys = load<!reads_twice>(pass_.keys, 1, padding);
        UNROLL
        for (int i = 0; i < Depth; ++i)
            places_[i] = pass_.digit(keys.at[i]) << 16;
        rank_in_wave();
        block_.sync();
        find_slots(in_bin);
        conceal(held_);
        if constexpr (reads_twice) keys = load(pass_.keys, 1, padding);
        UNROLL
        for (u32& place : places_)
            place = slot_of(place) + counts()[bin_of(place)];
        block_.sync();
        exchange(keys);
        UNROLL
        for (int i = 0; i < Depth; ++i)
            places_[i] |= pass_.digit(keys.at[i]) << 16;
        store(keys, to, 1);
    }

    /// Moves a Word of each element, the elements being `stride` Words long.
    template <class Word>
    DEVICE void move(const Word* from, Word* to, int stride) {
        conceal(held_);
        conceal(size_);
        Held<Word> words;
        if (from) {
            words = load(from, stride, Word{});
        } else {
            UNROLL
            for (int i = 0; i < Depth; ++i)
                words.at[i] = pass_.origin(tile_) + held_ + i * Block::wave_size;
        }
        exchange(words);
        store(words, to, stride);
    }

private:
    template <class T>
    using Held = Batch<Depth, int>::template Registers<T>;
    using Mask = std::conditional_t<Block::wave_size <= 32, u32, u64>;
    static constexpr int waves = Block::size / Block::wave_size;

    DEVICE static u32 slot_of(u32& place) {
        conceal(place);
        return place & 0xffff;
    }
    DEVICE static u32 bin_of(u32& place) {
        conceal(place);
        return place >> 16;
    }

    DEVICE u16* counts() const { return shared_.counts[block_.wave().index()]; }

    /// The cache is best left to the stores, which reach it in pieces.
    template <bool LastUse = true, class T>
    DEVICE Held<T> load(const T* from, int stride, T padding) const {
        const T* const own = from + (pass_.origin(tile_) + held_) * stride;
        Held<T> held;
        UNROLL
        for (int i = 0; i < Depth; ++i) {
            const int k = i * Block::wave_size;
            held.at[i] = padding;
            if (k < size_ - held_)
                held.at[i] = LastUse ? load_once(own + k * stride) : own[k * stride];
        }
        return held;
    }

    /// Adds to each place the number of earlier keys in the wave that have the same digit.
    DEVICE void rank_in_wave() {
        const auto wave = block_.wave();
        const int lane = wave.lane();
        for (int bin : wave.lanes(0, pass_.bins()))
            counts()[bin] = 0;
        const bool only_padding = held_ - lane >= size_;
        const Held<Mask> peers = find_peers(only_padding ? 0 : pass_.bits);
        UNROLL
        for (int i = 0; i < Depth; ++i) {
            u16& count = counts()[bin_of(places_[i])];
            wave.sync();
            const int rank = count + __builtin_popcountll(peers.at[i] & ((Mask{1} << lane) - 1));
            places_[i] += rank;
            wave.sync();
            if (peers.at[i] >> lane == 1) count = rank + 1;  // the last peer counts for all
        }
    }

    /// For each key, the lanes whose key in the same row has the same digit.
    DEVICE Held<Mask> find_peers(int bits) const {
        Held<Mask> peers;
        UNROLL
        for (Mask& mask : peers.at)
            mask = ~Mask{0};
        for (int bit = 1 << 16; bit < 1 << (16 + bits); bit *= 2) {
            UNROLL
            for (int i = 0; i < Depth; ++i) {
                const bool set = places_[i] & bit;
                const Mask votes = block_.wave().ballot(set);
                peers.at[i] &= votes ^ (set ? 0 : ~Mask{0});
            }
        }
        return peers;
    }

    /// Turns each count into the slot of the first key that it counted.
    DEVICE void find_slots(Prefix<I> in_bin) {
        const int bin = block_.thread();
        int sum = 0;
        if (bin < pass_.bins()) {
            UNROLL
            for (int w = 0; w < waves; ++w)
                sum += shared_.counts[w][bin];
        }
        // One scan adds up the bins of the whole array and, in its low bits, those of the tile.
        const i64 before =
            exclusive_sum(block_, i64{in_bin.total} << 16 | sum, shared_.sums).before;
        int slot = before & 0xffff;
        if (bin < pass_.bins()) {
            shared_.starts[bin] = (before >> 16) + in_bin.before - slot;
            UNROLL
            for (int w = 0; w < waves; ++w) {
                const int count = shared_.counts[w][bin];
                shared_.counts[w][bin] = slot;
                slot += count;
            }
        }
        block_.sync();
    }

    /// Afterwards thread t holds the elements of slots t, t + threads...
    template <class T>
    DEVICE void exchange(Held<T>& held) {
        auto raw = bits_as<Held<Raw<sizeof(T), 4>>>(held);
        UNROLL
        for (std::size_t w = 0; w < sizeof(T) / 4; ++w) {
            UNROLL
            for (int i = 0; i < Depth; ++i)
                shared_.staged[slot_of(places_[i])] = raw.at[i].words[w];
            block_.sync();
            UNROLL
            for (int i = 0; i < Depth; ++i)
                raw.at[i].words[w] = shared_.staged[block_.thread() + i * Block::size];
            block_.sync();
        }
        held = bits_as<Held<T>>(raw);
    }

    template <class T>
    DEVICE void store(const Held<T>& held, T* to, int stride) {
        int thread = block_.thread();
        conceal(thread);
        UNROLL
        for (int i = 0; i < Depth; ++i) {
            const I place = shared_.starts[bin_of(places_[i])] + thread + i * Block::size;
            if (i * Block::size < size_ - thread) to[i64{place} * stride] = held.at[i];
        }
    }

    Block block_;
    const RadixPass<I, K>& pass_;
    RadixShared<I, Depth>& shared_;
    int tile_, size_;
    int held_;  // the position in the tile of this thread's first key
    /// The slot of each element that this thread loads, and a bin: of that element during the
    /// ranking, and afterwards of the element that the thread stores.
    u32 places_[Depth];
};

}  // namespace anysparse
