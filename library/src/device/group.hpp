#pragma once

#include "device/numeric.hpp"
#include "device/range.hpp"

namespace anysparse {

/// One bit per lane, lane 0 lowest.
using LaneMask = u64;

constexpr LaneMask lowest_lanes(int count) {
    return count >= 64 ? ~LaneMask{0} : (LaneMask{1} << count) - 1;
}

/// Adjacent lanes of one wave that work together: a power of two of them, at most the wave.
/// Every lane of the group must reach each collective. With `Lockstep`, so must the whole wave.
template <class Machine, bool Lockstep>
class Group {
public:
    DEVICE Group(int thread, int block_size, int log_width)
        : thread_(thread), block_size_(block_size), log_width_(log_width) {}

    DEVICE int width() const { return serial ? 1 : 1 << log_width_; }
    DEVICE int lane() const { return serial ? 0 : thread_ & (width() - 1); }
    DEVICE bool leads() const { return lane() == 0; }
    /// This group's place among the `count()` groups of its block.
    DEVICE int index() const { return serial ? 0 : thread_ >> log_width_; }
    DEVICE int count() const { return serial ? 1 : block_size_ >> log_width_; }

    /// This group's share of n items that the groups of the block divide among them.
    template <class I>
    DEVICE Range<I> items(I n) const {
        return {index(), n, count()};
    }

    /// This lane's share of [first, last).
    template <class I>
    DEVICE Range<I> lanes(I first, I last) const {
        return {first + lane(), last, width()};
    }

    /// The value that lane `from` of the group passed.
    template <class T>
    DEVICE T shuffle(T value, int from) const {
        if constexpr (serial)
            return value;
        else
            return Machine::shuffle(participants(), value, first_lane() + from);
    }

    /// The lanes of the group that passed true.
    DEVICE LaneMask ballot(bool vote) const {
        if constexpr (serial)
            return vote;
        else
            return Machine::ballot(participants(), vote) >> first_lane() & lowest_lanes(width());
    }

    /// Makes the lanes' earlier writes to shared memory visible to each other.
    DEVICE void sync() const {
        if constexpr (!serial) Machine::sync_lanes(participants());
    }

    /// Combines the lanes' values in a fixed order, and gives every lane the result.
    template <class T, class Combine>
    DEVICE T reduce(T value, Combine combine) const {
        if constexpr (!serial) {
            const auto step = [&](int distance) {
                value = combine(value, Machine::shuffle_xor(participants(), value, distance));
            };
            if (!__builtin_constant_p(log_width_)) {
                for (int distance = width() / 2; distance > 0; distance /= 2)
                    step(distance);
                return value;
            }
            if constexpr (requires { Machine::reduce_wave(value, combine); })
                if (width() == Machine::wave_size) return Machine::reduce_wave(value, combine);
            UNROLL
            for (int distance = Machine::wave_size / 2; distance > 0; distance /= 2)
                if (distance < width()) step(distance);
        }
        return value;
    }

    template <class T>
    DEVICE T sum(T value) const {
        return reduce(value, [](T a, T b) { return a + b; });
    }

    /// The sum of the values of this lane and those before it.
    template <class T>
    DEVICE T inclusive_sum(T value) const {
        if constexpr (requires { Machine::scan_wave(value); })
            if (width() == Machine::wave_size) return Machine::scan_wave(value);
        UNROLL
        for (int distance = 1; distance < Machine::wave_size; distance *= 2) {
            if (distance >= width()) break;
            const T earlier = shuffle(value, (lane() - distance) & (width() - 1));
            if (lane() >= distance) value += earlier;
        }
        return value;
    }

private:
    static constexpr bool serial = Machine::wave_size == 1;

    DEVICE int first_lane() const { return thread_ & (Machine::wave_size - 1) & -width(); }
    DEVICE LaneMask participants() const {
        return Lockstep ? lowest_lanes(Machine::wave_size) : lowest_lanes(width()) << first_lane();
    }

    int thread_, block_size_, log_width_;
};

}  // namespace anysparse
