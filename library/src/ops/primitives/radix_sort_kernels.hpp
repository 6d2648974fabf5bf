#pragma once

#include "device/batch.hpp"
#include "device/block_scan.hpp"
#include "device/conceal.hpp"
#include "ops/primitives/payload.hpp"
#include "ops/variants.hpp"

// One pass of a radix sort: count the digits of each tile, scan the counts, and move the tiles.
// Keys are of type K and positions of type I.
namespace anysparse {

inline constexpr int radix_threads = 512, radix_depth = 16;
inline constexpr int radix_tile = radix_threads * radix_depth;
/// Wide enough for two passes to sort the columns of most matrices.
inline constexpr int most_digit_bits = 11, most_bins = 1 << most_digit_bits;

/// What the two kernels of a pass share. Tiles are counted in groups, so that the scan is short.
template <class I, class K>
struct RadixPass {
    const K* keys;
    i64 size;
    K lowest;
    int shift, bits;
    int tiles_per_group, groups;
    I* within_group;  // [tile][bin]: the count in the earlier tiles of the group
    I* group_starts;  // [bin][group]: the group's count, and after the scan its first position

    DEVICE int bins() const { return 1 << bits; }
    DEVICE int digit(K key) const {
        return (std::make_unsigned_t<K>(key) - lowest) >> shift & (bins() - 1);
    }
    DEVICE int size_of(i64 tile) const { return min<i64>(radix_tile, size - tile * radix_tile); }
    constexpr i64 tiles() const { return ceil_div(size, radix_tile); }

    /// Where the first of the tile's keys with this digit goes.
    DEVICE I start(int tile, int group, int bin) const {
        const I earlier = tiles_per_group > 1 ? within_group[(i64{tile} << bits) + bin] : 0;
        return earlier + group_starts[bin * groups + group];
    }
};

template <class I, class K>
struct CountDigits {
    static constexpr int threads = radix_threads;

    RadixPass<I, K> pass;

    struct Shared {
        u32 counts[most_bins];
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto group : block.tiles(pass.groups)) {
            for (int bin : block.threads(pass.bins()))
                shared.counts[bin] = 0;
            const i64 first = group * pass.tiles_per_group;
            for (i64 tile = first; tile < min(first + pass.tiles_per_group, pass.tiles()); ++tile) {
                if (pass.tiles_per_group > 1)
                    for (int bin : block.threads(pass.bins()))
                        pass.within_group[(tile << pass.bits) + bin] = shared.counts[bin];
                block.sync();
                const auto count = [&](int, K key) {
                    if constexpr (block.serial)
                        ++shared.counts[pass.digit(key)];
                    else
                        fetch_add(shared.counts + pass.digit(key), 1);
                };
                for (auto batch : batches<radix_depth>(block.threads(pass.size_of(tile))))
                    batch.each(count, batch.load(pass.keys + tile * radix_tile));
                block.sync();
            }
            for (int bin : block.threads(pass.bins()))
                pass.group_starts[bin * pass.groups + group] = shared.counts[bin];
        }
    }
};

template <class I>
struct RadixShared {
    /// Waves that count into the same set take turns, in the order of their keys.
    static constexpr int sets = 4;

    I starts[most_bins];  // a key goes to the start of its bin plus its slot in the sorted tile
    union {
        struct {
            u16 counts[sets][most_bins];
            SumStorage<int> sums;
        } ranking;
        u32 staged[radix_tile];
    };
};

/// A GPU block's work on one tile. It sorts the tile through shared memory, so that the keys of a
/// bin are stored together. A wave holds consecutive keys, one row of lanes after another.
template <class Block, class I, class K>
class TileMover {
public:
    DEVICE TileMover(Block block, const RadixPass<I, K>& pass, RadixShared<I>& shared, int tile)
        : block_(block), pass_(pass), shared_(shared), tile_(tile), size_(pass.size_of(tile)),
          held_(block.wave().index() * radix_depth * Block::wave_size + block.wave().lane()) {}

    /// Must come first: it finds where everything goes. Ranking leaves no registers for the keys,
    /// so they are read twice.
    DEVICE void move_keys(K* to) {
        // Padding has the highest digit, and so stays at the end.
        const K padding = pass_.lowest - 1;
        Held<K> keys = load(pass_.keys, 1, padding);
        UNROLL
        for (int i = 0; i < radix_depth; ++i)
            places_[i] = pass_.digit(keys.at[i]) << 16;
        rank_in_sets();
        keys = load(pass_.keys, 1, padding);
        find_starts();
        UNROLL
        for (u32& place : places_)
            place = slot_of(place) + counts()[bin_of(place)];
        block_.sync();
        exchange(keys);
        UNROLL
        for (int i = 0; i < radix_depth; ++i)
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
            for (int i = 0; i < radix_depth; ++i)
                words.at[i] = i64{tile_} * radix_tile + held_ + i * Block::wave_size;
        }
        exchange(words);
        store(words, to, stride);
    }

private:
    template <class T>
    using Held = Batch<radix_depth, int>::Registers<T>;
    using Mask = std::conditional_t<Block::wave_size <= 32, u32, u64>;
    static constexpr int sets = RadixShared<I>::sets;
    static constexpr int turns = Block::size / Block::wave_size / sets;

    DEVICE static u32 slot_of(u32& place) {
        conceal(place);
        return place & 0xffff;
    }
    DEVICE static u32 bin_of(u32& place) {
        conceal(place);
        return place >> 16;
    }

    DEVICE u16* counts() const { return shared_.ranking.counts[block_.wave().index() / turns]; }

    template <class T>
    DEVICE Held<T> load(const T* from, int stride, T padding) const {
        const T* const own = from + (i64{tile_} * radix_tile + held_) * stride;
        Held<T> held;
        UNROLL
        for (int i = 0; i < radix_depth; ++i) {
            const int k = i * Block::wave_size;
            held.at[i] = k < size_ - held_ ? own[k * stride] : padding;
        }
        return held;
    }

    /// Adds to each place the number of earlier keys in the set that have the same digit.
    DEVICE void rank_in_sets() {
        const auto wave = block_.wave();
        for (int bin : block_.threads(pass_.bins())) {
            UNROLL
            for (auto& set : shared_.ranking.counts)
                set[bin] = 0;
        }
        const bool only_padding = held_ - wave.lane() >= size_;
        const Held<Mask> peers = find_peers(only_padding ? 0 : pass_.bits);
        const int own_turn = wave.index() % turns;
        for (int turn = 0; turn < turns; ++turn) {
            block_.sync();
            if (turn != own_turn) continue;
            int lane = wave.lane();
            conceal(lane);
            UNROLL
            for (int i = 0; i < radix_depth; ++i) {
                u16& count = counts()[bin_of(places_[i])];
                const int rank =
                    count + __builtin_popcountll(peers.at[i] & ((Mask{1} << lane) - 1));
                places_[i] += rank;
                wave.sync();
                if (peers.at[i] >> lane == 1) count = rank + 1;  // the last peer counts for all
                wave.sync();
            }
        }
        block_.sync();
    }

    /// For each key, the lanes whose key in the same row has the same digit.
    DEVICE Held<Mask> find_peers(int bits) const {
        Held<Mask> peers;
        UNROLL
        for (Mask& mask : peers.at)
            mask = ~Mask{0};
        for (int bit = 1 << 16; bit < 1 << (16 + bits); bit *= 2) {
            UNROLL
            for (int i = 0; i < radix_depth; ++i) {
                const bool set = places_[i] & bit;
                const Mask votes = block_.wave().ballot(set);
                peers.at[i] &= votes ^ (set ? 0 : ~Mask{0});
            }
        }
        return peers;
    }

    /// Turns each count into the slot of the first key that it counted.
    DEVICE void find_starts() {
        constexpr int stretch = most_bins / Block::size;
        const Batch<stretch, int> own({block_.thread() * stretch, pass_.bins(), 1});
        const int group = tile_ / pass_.tiles_per_group;
        const auto starts = own.padded().map(
            [&](int bin) { return pass_.start(tile_, group, bin & (pass_.bins() - 1)); });
        int sum = 0;
        own.each([&](int bin) {
            UNROLL
            for (const auto& set : shared_.ranking.counts)
                sum += set[bin];
        });
        int slot = exclusive_sum(block_, sum, shared_.ranking.sums).before;
        const auto assign = [&](int bin, I start) {
            shared_.starts[bin] = start - slot;
            UNROLL
            for (auto& set : shared_.ranking.counts) {
                const int count = set[bin];
                set[bin] = slot;
                slot += count;
            }
        };
        own.each(assign, starts);
        block_.sync();
    }

    /// Afterwards thread t holds the elements of slots t, t + threads...
    template <class T>
    DEVICE void exchange(Held<T>& held) {
        auto raw = bits_as<Held<Raw<sizeof(T), 4>>>(held);
        UNROLL
        for (std::size_t w = 0; w < sizeof(T) / 4; ++w) {
            UNROLL
            for (int i = 0; i < radix_depth; ++i)
                shared_.staged[slot_of(places_[i])] = raw.at[i].words[w];
            block_.sync();
            UNROLL
            for (int i = 0; i < radix_depth; ++i)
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
        for (int i = 0; i < radix_depth; ++i) {
            const I place = shared_.starts[bin_of(places_[i])] + thread + i * Block::size;
            if (i * Block::size < size_ - thread) to[i64{place} * stride] = held.at[i];
        }
    }

    Block block_;
    const RadixPass<I, K>& pass_;
    RadixShared<I>& shared_;
    int tile_, size_;
    int held_;  // the position in the tile of this thread's first key
    /// The slot of each element that this thread loads, and a bin: of that element during the
    /// ranking, and afterwards of the element that the thread stores.
    u32 places_[radix_depth];
};

template <class I, class K>
struct MoveByDigit {
    static constexpr int threads = radix_threads;
    static constexpr int resident_blocks = sizeof(I) == 4 ? 2 : 1;

    RadixPass<I, K> pass;
    K* sorted;
    Payload first, second;

    using Shared = RadixShared<I>;

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto tile : block.tiles(pass.tiles())) {
            if constexpr (block.serial) {
                move_in_order(shared.starts, tile);
            } else {
                TileMover mover(block, pass, shared, tile);
                mover.move_keys(sorted);
                for (int p = 0; p < 2; ++p)
                    move_payload(mover, {p ? +second.from : +first.from, p ? +second.to : +first.to,
                                         p ? +second.words : +first.words});
            }
        }
    }

private:
    DEVICE static void move_payload(auto& mover, Payload payload) {
        const bool pairs = payload.words % 2 == 0 &&
                           (bits_as<u64>(payload.from) | bits_as<u64>(payload.to)) % 8 == 0;
        if (pairs)
            move_words<u64>(mover, payload);
        else
            move_words<u32>(mover, payload);
    }

    template <class Word>
    DEVICE static void move_words(auto& mover, Payload payload) {
        const auto* const from = reinterpret_cast<const Word*>(payload.from);
        auto* const to = reinterpret_cast<Word*>(payload.to);
        const int stride = payload.words * sizeof(u32) / sizeof(Word);
        if (stride == 1) return mover.move(from, to, 1);  // its addresses are much cheaper
        for (int w = 0; w < stride; ++w)
            mover.move(from + w, to + w, stride);
    }

    /// One thread needs no ranks: it keeps a cursor for each bin.
    DEVICE void move_in_order(I* cursors, i64 tile) const {
        for (int bin = 0; bin < pass.bins(); ++bin)
            cursors[bin] = pass.start(tile, tile / pass.tiles_per_group, bin);
        const i64 origin = tile * radix_tile;
        for (i64 k = origin; k < origin + pass.size_of(tile); ++k) {
            const i64 place = cursors[pass.digit(pass.keys[k])]++;
            sorted[place] = pass.keys[k];
            first.copy(k, place);
            second.copy(k, place);
        }
    }
};

using RadixSortKernels = Concat<Each<CountDigits, IndexPairs>, Each<MoveByDigit, IndexPairs>>;

}  // namespace anysparse
