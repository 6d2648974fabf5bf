#pragma once

#include "device/atomics.hpp"
#include "device/group.hpp"

#if !defined(ANYSPARSE_GPU)
#include <sched.h>
#endif

namespace anysparse {

/// Shared memory for a block's collectives: a slot for each wave of the largest block.
template <class T>
struct SumStorage {
    T waves[1024 / 32];
};

/// Combines the threads' values in a fixed order, and gives every thread the result.
template <class Block, class T>
DEVICE T reduce_block(Block block, T value, SumStorage<T>& storage, auto combine) {
    if constexpr (Block::serial) return value;
    const auto wave = block.wave();
    value = wave.reduce(value, combine);
    if (wave.leads()) storage.waves[wave.index()] = value;
    block.sync();
    value = storage.waves[0];
    for (int w = 1; w < wave.count(); ++w)
        value = combine(value, storage.waves[w]);
    block.sync();
    return value;
}

/// What a kernel sees of the machine: ranges of work and collectives, never raw thread IDs.
/// On a GPU a block has the kernel's `threads`. On the CPU a block and a wave are one thread, and
/// the ranges are contiguous runs. Every thread of the block must reach each collective.
template <class Machine, int Threads>
class Block {
public:
    static constexpr int wave_size = Machine::wave_size;
    static constexpr bool serial = wave_size == 1;
    static constexpr int size = serial ? 1 : Threads;
    static_assert(Threads % 64 == 0 && Threads <= 1024, "whole waves on every target");

    DEVICE Block(int thread, int index, int count)
        : thread_(thread), index_(index), count_(count) {}

    DEVICE int thread() const { return serial ? 0 : thread_; }
    DEVICE bool leads() const { return thread() == 0; }

    /// This thread's share of a launch over Items{n}.
    DEVICE Range<i64> items(i64 n) const {
        if constexpr (serial) return run_of(n);
        return {i64{index_} * size + thread_, n, i64{count_} * size};
    }

    /// This block's share of a launch over Tiles{n}. On a GPU that is at most one tile, so the
    /// loop costs nothing, and needs no barrier before shared memory is used again.
    DEVICE auto tiles(i64 n) const {
        if constexpr (serial)
            return run_of(n);
        else
            return AtMostOne{index_, index_ < n};
    }

    /// This thread's share of a range that the block divides.
    template <class I>
    DEVICE Range<I> threads(I first, I last) const {
        return {first + thread(), last, size};
    }
    template <class I>
    DEVICE Range<I> threads(I n) const {
        return threads(I{0}, n);
    }

    /// The group of `width` lanes, a power of two, that this thread is in; at most a wave. The
    /// groups of one wave may diverge.
    DEVICE auto group(int width) const { return group_of<false>(width); }

    /// As `group`, for loops in which the whole wave reaches each collective together. Faster.
    DEVICE auto lockstep_group(int width) const { return group_of<true>(width); }

    DEVICE auto wave() const { return lockstep_group(wave_size); }

    DEVICE void sync() const {
        if constexpr (!serial) Machine::sync_block();
    }

    /// Belongs in each turn of a loop that waits for another wave, of a block that has started.
    DEVICE void pause() const { Machine::pause(); }

    /// Adds the threads' values in a fixed order, and gives every thread the result.
    template <class T>
    DEVICE T sum(T value, SumStorage<T>& storage) const {
        return reduce_block(*this, value, storage, [](T a, T b) { return a + b; });
    }

private:
    template <bool Lockstep>
    DEVICE Group<Machine, Lockstep> group_of(int width) const {
        return {thread(), size, min(__builtin_ctz(width), __builtin_ctz(wave_size))};
    }

    DEVICE Range<i64> run_of(i64 n) const {
        const i64 length = ceil_div(n, count_);
        return {length * index_, min(n, length * (index_ + 1)), 1};
    }

    int thread_, index_, count_;
};

/// The CPU as a machine: see Block.
struct Serial {
    static constexpr int wave_size = 1;

#if !defined(ANYSPARSE_GPU)
    /// Called in each turn of a spin loop. The thread that is waited for may need this core.
    static void pause() { sched_yield(); }
#endif
};

/// The shared memory that kernel K declares as a nested `struct Shared`, if any.
template <class K>
concept HasShared = requires { typename K::Shared; };

/// A kernel may say how many of its blocks should run at once on an NVIDIA multiprocessor. That
/// caps its registers, and leaves the shared memory that they do not need to the L1 cache.
template <class K>
inline constexpr int resident_blocks = 0;
template <class K>
    requires(K::resident_blocks > 0)
inline constexpr int resident_blocks<K> = K::resident_blocks;

}  // namespace anysparse
