#pragma once

#include <array>

#include "ops/banded/pentadiagonal_kernels.hpp"
#include "ops/primitives/scratch.hpp"

// The solvers of banded systems. See scratch.hpp for how to make one.
namespace anysparse::ops {

/// Divides each system among threads, and among blocks if it is longer than a tile.
template <class Method>
class PartitionedSolver {
    using Kernel = SolvePartitioned<Method>;
    using T = typename Method::Value;

public:
    using Systems = BandedSystems<T, Method::reach>;

    PartitionedSolver(Scratch& scratch, int size, int count, bool interleaved) {
        // Interleaved systems share a tile with enough neighbours to fill 32 bytes.
        const int neighbours = interleaved ? clamp<int>(count, 1, 32 / sizeof(T)) : 1;
        int widest = Kernel::log_threads - bit_width(neighbours - 1);
        int leaf_count = ceil_div(size, Method::width);
        while (leaf_count > 0) {
            const int needed = ceil_div(leaf_count, Kernel::leaves_per_thread);
            const int log_span = min(bit_width(needed - 1), widest);
            const int parts = ceil_div(needed, 1 << log_span);
            levels_.at(depth_++) = {
                leaf_count, parts, log_span,
                parts > 1 ? scratch.take<typename Kernel::Slot>(i64{parts} * count) : nullptr};
            leaf_count = parts > 1 ? parts : 0;
            widest = Kernel::log_threads;
        }
    }

    void run(Context& ctx, const Systems& systems) const {
        for (int level = 0; level < depth_ - 1; ++level)
            launch(ctx, systems, level, true);
        for (int level = depth_ - 1; level >= 0; --level)
            launch(ctx, systems, level, false);
    }

private:
    struct Level {
        int leaf_count, parts, log_span;
        typename Kernel::Slot* reduced;
    };

    void launch(Context& ctx, const Systems& systems, int index, bool reduces) const {
        const Level& level = levels_[index];
        const u32 groups = ceil_div(systems.count, Kernel::threads >> level.log_span);
        ctx.launch(Tiles{i64{groups} * level.parts},
                   Kernel{.systems = systems,
                          .leaves = index > 0 ? levels_[index - 1].reduced : nullptr,
                          .reduced = level.reduced,
                          .leaf_count = level.leaf_count,
                          .parts = level.parts,
                          .log_span = level.log_span,
                          .groups = groups,
                          .reduces = reduces});
    }

    std::array<Level, 6> levels_{};  // each after the first divides by 64 or more
    int depth_ = 0;
};

/// Partitioning a pentadiagonal system takes several times the arithmetic of a sweep, so it is
/// kept for when the systems are too few to occupy the device.
template <class T>
class PentadiagonalSolver {
public:
    using Systems = BandedSystems<T, 2>;

    PentadiagonalSolver(Scratch& scratch, int size, int count, bool interleaved)
        : sweeps_(count >= 1024 || size <= 16),
          factors_(scratch.take<T>(sweeps_ ? i64{size} * count * Sweep::uppers : 0)),
          partitioned_(scratch, sweeps_ ? 0 : size, count, interleaved) {}

    void run(Context& ctx, const Systems& systems) const {
        if (!sweeps_) return partitioned_.run(ctx, systems);
        ctx.launch(Items{systems.count}, Sweep{.systems = systems, .factors = factors_});
    }

private:
    using Sweep = SweepPentadiagonal<T>;

    bool sweeps_;
    T* factors_;
    PartitionedSolver<Pivoted<T, 2>> partitioned_;
};

}  // namespace anysparse::ops
