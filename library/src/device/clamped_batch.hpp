#pragma once

#include "device/batch.hpp"

namespace anysparse {

/// `Depth` steps of a thread's range, as in Batch. Steps past the end repeat the last position, or
/// 0 if there is none, so loads need no guard; guarded loads of indices end up waiting for each
/// other. Positions are unsigned, which makes an address one instruction.
template <int Depth>
class ClampedBatch {
public:
    template <class T>
    using Registers = typename Batch<Depth, int>::template Registers<T>;

    DEVICE explicit ClampedBatch(Range<int> range) : range_(range) {}

    /// stage(position, inputs at it...) for each step, keeping the results.
    DEVICE auto map(auto stage, const auto&... inputs) const {
        Registers<decltype(stage(u32{}, inputs.at[0]...))> results;
        UNROLL
        for (int i = 0; i < Depth; ++i)
            results.at[i] = stage(min<u32>(step(i), max(range_.last - 1, 0)), inputs.at[i]...);
        return results;
    }

    /// stage(k, whether k is in the range, inputs at k...) for each step k. Inputs are references.
    DEVICE void each(auto stage, auto&... inputs) const {
        UNROLL
        for (int i = 0; i < Depth; ++i)
            stage(step(i), step(i) < range_.last, inputs.at[i]...);
    }

private:
    DEVICE int step(int i) const { return range_.first + i * range_.step; }

    Range<int> range_;
};

/// Ends a stage of loads, for the whole wave. Without it the compiler saves registers by putting
/// some of them off until after the first use, and their latencies add up.
DEVICE void end_stage(auto wave) {
    wave.sync();
}

/// The sum of products over each lane's `range`, for the whole wave, `Depth` at a time.
/// stages(batch, add) loads a batch of each factor and passes the two to `add`.
template <class T, int Depth, class Wave>
DEVICE T sum_of_products(Wave wave, Range<int> range, auto stages) {
    constexpr int depth = batch_depth(Depth);
    T sum{};
    for (; wave.ballot(range.first < range.last); range.first += depth * range.step) {
        const ClampedBatch<depth> batch(range);
        stages(batch, [&](const auto& left, const auto& right) {
            end_stage(wave);
            const auto add = [&](int, bool counts, auto a, auto b) {
                if (counts) sum += product<T>(a, b);
            };
            batch.each(add, left, right);
        });
    }
    return sum;
}

/// An index, which is not negative, for cheap address arithmetic.
template <class I>
constexpr u64 widened(I index) {
    return static_cast<std::make_unsigned_t<I>>(index);
}

}  // namespace anysparse
