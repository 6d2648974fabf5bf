#pragma once

#include <array>
#include <bit>

#include "ops/primitives/radix_sort_kernels.hpp"
#include "ops/primitives/scratch.hpp"

namespace anysparse::ops {

/// A stable sort of `size` keys that lie in [lowest, lowest + range), with up to two payloads.
/// (I, K) is one of IndexPairs, and I must hold `size`. See scratch.hpp for how to make one.
template <class I, class K>
class RadixSort {
public:
    RadixSort(Scratch& scratch, i64 size, i64 range, std::size_t first_element_bytes = 0,
              std::size_t second_element_bytes = 0)
        : size_(size), bits_(std::bit_width<u64>(max<i64>(range - 1, 1))),
          shallow_(size <= Pass::most_unscanned * radix_threads * ShallowTiles::value),
          passes_(ceil_div(bits_, size <= most_cached ? most_digit_bits : most_digit_bits - 1)),
          counts_(scratch.take<I>(size ? (tiles() + 1) << ceil_div(bits_, passes_) : 0)),
          spares_{scratch.take<u32>(size * sizeof(K) / 4),
                  scratch.take<u32>(size * first_element_bytes / 4),
                  scratch.take<u32>(size * second_element_bytes / 4)} {}

    /// `sorted` may be `keys`. Keys outside the range end up in some order, and do no other harm.
    void run(Context& ctx, const K* keys, K lowest, K* sorted, Payload first = {},
             Payload second = {}) const {
        if (size_ == 0) return;
        const Arrays wanted{Payload::of(keys, sorted), first, second};
        Arrays step = wanted;
        // The passes alternate between the spares and the outputs, and end in the outputs.
        for (std::size_t a = 0; a < step.size(); ++a) {
            if (passes_ % 2 == 0 || step[a].from != step[a].to) continue;
            ctx.copy(spares_[a], step[a].from, size_ * step[a].words);
            step[a].from = spares_[a];
        }
        for (int p = 0, shift = 0; p < passes_; ++p) {
            for (std::size_t a = 0; a < step.size(); ++a) {
                if (p > 0) step[a].from = step[a].to;
                step[a].to = (passes_ - p) % 2 ? wanted[a].to : spares_[a];
            }
            run_pass(ctx, shift, digit_bits(p, shift), lowest, step);
            shift += digit_bits(p, shift);
        }
    }

    /// Where a first payload that is yet to be computed, and is to end in `to`, can be put for
    /// free.
    template <class T>
    T* inlet(T* to) const {
        return passes_ % 2 ? reinterpret_cast<T*>(spares_[1]) : to;
    }

private:
    using Arrays = std::array<Payload, 3>;  // the keys, then the payloads
    using Pass = RadixPass<I, K>;
    /// More bins make the stored runs shorter, which costs little while the arrays fit the cache.
    static constexpr i64 most_cached = 1 << 21;

    int tile_length() const {
        return radix_threads * (shallow_ ? ShallowTiles::value : DeepTiles::value);
    }
    i64 tiles() const { return ceil_div(size_, tile_length()); }
    /// The wider digits come last, where a tile of a banded matrix has the fewest different ones.
    int digit_bits(int pass, int shift) const { return (bits_ - shift) / (passes_ - pass); }

    void run_pass(Context& ctx, int shift, int bits, K lowest, const Arrays& arrays) const {
        const Pass pass{.keys = reinterpret_cast<const K*>(arrays[0].from),
                        .size = size_,
                        .lowest = lowest,
                        .shift = shift,
                        .bits = bits,
                        .tile_length = tile_length(),
                        .tiles = static_cast<int>(tiles()),
                        .counts = counts_};
        const Tiles all{pass.tiles};
        ctx.launch(all, CountDigits<I, K>{pass});
        if (pass.scanned()) ctx.launch(Tiles{pass.bins()}, ScanDigits<I, K>{pass});
        K* const sorted = reinterpret_cast<K*>(arrays[0].to);
        if (shallow_)
            ctx.launch(all, MoveByDigit<I, K, ShallowTiles>{pass, sorted, arrays[1], arrays[2]});
        else
            ctx.launch(all, MoveByDigit<I, K, DeepTiles>{pass, sorted, arrays[1], arrays[2]});
    }

    i64 size_;
    int bits_;
    bool shallow_;
    int passes_;
    I* counts_;
    std::array<u32*, 3> spares_;
};

}  // namespace anysparse::ops
