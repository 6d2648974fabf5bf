#pragma once

#include <array>
#include <bit>

#include "ops/primitives/radix_sort_kernels.hpp"
#include "ops/primitives/scan.hpp"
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
          passes_(ceil_div(bits_, most_digit_bits)), digit_bits_(ceil_div(bits_, passes_)),
          tiles_per_group_(max<i64>(ceil_div(tiles(), most_groups), 1)),
          groups_(ceil_div(tiles(), tiles_per_group_)),
          within_group_(scratch.take<I>(tiles_per_group_ > 1 ? tiles() << digit_bits_ : 0)),
          group_starts_(scratch.take<I>((groups_ << digit_bits_) + 1)),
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
        for (int p = 0; p < passes_; ++p) {
            for (std::size_t a = 0; a < step.size(); ++a) {
                if (p > 0) step[a].from = step[a].to;
                step[a].to = (passes_ - p) % 2 ? wanted[a].to : spares_[a];
            }
            run_pass(ctx, p * digit_bits_, lowest, step);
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
    static constexpr i64 most_groups = 512;

    i64 tiles() const { return ceil_div(size_, radix_tile); }

    void run_pass(Context& ctx, int shift, K lowest, const Arrays& arrays) const {
        const RadixPass<I, K> pass{.keys = reinterpret_cast<const K*>(arrays[0].from),
                                   .size = size_,
                                   .lowest = lowest,
                                   .shift = shift,
                                   .bits = min(digit_bits_, bits_ - shift),
                                   .tiles_per_group = tiles_per_group_,
                                   .groups = groups_,
                                   .within_group = within_group_,
                                   .group_starts = group_starts_};
        ctx.launch(Tiles{groups_}, CountDigits<I, K>{pass});
        exclusive_scan(ctx, group_starts_, groups_ << pass.bits, group_starts_);
        ctx.launch(Tiles{tiles()}, MoveByDigit<I, K>{.pass = pass,
                                                     .sorted = reinterpret_cast<K*>(arrays[0].to),
                                                     .first = arrays[1],
                                                     .second = arrays[2]});
    }

    i64 size_;
    int bits_, passes_, digit_bits_;
    int tiles_per_group_, groups_;
    I* within_group_;
    I* group_starts_;
    std::array<u32*, 3> spares_;
};

}  // namespace anysparse::ops
