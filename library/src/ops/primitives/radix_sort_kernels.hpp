#pragma once

#include "ops/primitives/payload.hpp"
#include "ops/primitives/radix_tile_mover.hpp"
#include "ops/variants.hpp"

namespace anysparse {

template <class I, class K>
struct CountDigits {
    static constexpr int threads = 256;

    RadixPass<I, K> pass;

    struct Shared {
        u32 counts[most_bins];
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        const auto count = [&](int, K key) {
            if constexpr (block.serial)
                ++shared.counts[pass.digit(key)];
            else
                fetch_add(shared.counts + pass.digit(key), 1);
        };
        for (auto tile : block.tiles(pass.tiles)) {
            for (int bin : block.threads(pass.bins()))
                shared.counts[bin] = 0;
            block.sync();
            const K* const keys = pass.keys + pass.origin(tile);
            for (auto batch : batches<16>(block.threads(pass.size_of(tile))))
                batch.each(count, batch.map([&](int k) { return keys[k]; }));
            block.sync();
            for (int bin : block.threads(pass.bins()))
                pass.count(tile, bin) = shared.counts[bin];
        }
    }
};

/// A block scans the counts of one bin. Each thread takes a stretch of tiles.
template <class I, class K>
struct ScanDigits {
    static constexpr int threads = 512;

    RadixPass<I, K> pass;

    using Shared = SumStorage<I>;

    DEVICE void operator()(auto block, Shared& shared) const {
        const int length = (pass.tiles + block.size - 1) / block.size;
        const int first = block.thread() * length;
        const auto own = batches<8>(Range<int>{first, min(first + length, pass.tiles), 1});
        for (auto bin : block.tiles(pass.bins())) {
            I* const counts = &pass.count(0, bin);
            const auto load = [&](int tile) { return counts[tile]; };
            I sum = 0;
            for (auto batch : own)
                batch.each([&](int, I count) { sum += count; }, batch.map(load));
            Prefix<I> prefix = exclusive_sum(block, sum, shared);
            const auto replace = [&](int tile, I count) {
                counts[tile] = prefix.before;
                prefix.before += count;
            };
            for (auto batch : own)
                batch.each(replace, batch.map(load));
            if (block.leads()) counts[pass.tiles] = prefix.total;
        }
    }
};

template <class I, class K, class Depth>
struct MoveByDigit {
    static constexpr int threads = radix_threads;
    static constexpr int resident_blocks = sizeof(I) == 4 ? 2 : 1;

    RadixPass<I, K> pass;
    K* sorted;
    Payload first, second;

    using Shared = RadixShared<I, Depth::value>;

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto tile : block.tiles(pass.tiles)) {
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
        int stride = payload.words * sizeof(u32) / sizeof(Word);
        if (stride == 1) return mover.move(from, to, 1);  // its addresses are much cheaper
        for (int w = 0; w < stride; ++w) {
            conceal(stride);
            mover.move(from + w, to + w, stride);
        }
    }

    /// One thread needs no ranks: it keeps a cursor for each bin.
    DEVICE void move_in_order(I* cursors, i64 tile) const {
        I start = 0;
        for (int bin = 0; bin < pass.bins(); ++bin) {
            const Prefix<I> in_bin = pass.prefix(tile, bin);
            cursors[bin] = start + in_bin.before;
            start += in_bin.total;
        }
        const i64 origin = pass.origin(tile);
        for (i64 k = origin; k < origin + pass.size_of(tile); ++k) {
            const i64 place = cursors[pass.digit(pass.keys[k])]++;
            sorted[place] = pass.keys[k];
            first.copy(k, place);
            second.copy(k, place);
        }
    }
};

using RadixSortKernels = Concat<Each<CountDigits, IndexPairs>, Each<ScanDigits, IndexPairs>,
                                Each<MoveByDigit, IndexPairs, List<DeepTiles, ShallowTiles>>>;

}  // namespace anysparse
