#pragma once

#include "ops/level3/spmm_launch.hpp"
#include "ops/level3/spmm_patch_kernels.hpp"

namespace anysparse::ops {

/// The method of PatchSpmm.
template <class I, class J, class X, class T>
class PatchMethod {
    using Kernel = PatchSpmm<I, J, X, T>;

public:
    explicit PatchMethod(const GatherProduct<I, J, X, X, T>& product) : p_(product) {}

    bool suits() const {
        constexpr i64 most_values = 1 << 20;
        const auto& a = p_.a;
        return p_.on_gpu() && a.block.rows % Kernel::row_unit == 0 &&
               a.block.cols % Kernel::run_length == 0 && a.block.size() <= most_values &&
               is_wide_aligned<widest<X>>(a.values);
    }

    /// Not if the columns of B are whole, aligned runs.
    bool packs() const {
        const DenseMatrix<const X> columns = p_.dense.b.transposed();
        return !has_wide_b(p_.dense) &&
               !(columns.template has_wide_rows<widest<X>>() && p_.dense.b_stride % widest<X> == 0);
    }

    /// Blocked ELL is cut between rows, with no offsets, unless its rows are too long for that.
    bool needs_offsets() const {
        return !p_.a.ell_width || p_.a.ell_width > 2 * blocks_in(usual_bytes);
    }

    RowTiles<I> tiles() const {
        const i64 rounds = ceil_div(p_.dense.c.cols, panel_width()) * p_.dense.members;
        const i64 span = max(p_.even_span(blocks_in(usual_bytes), rounds, Kernel::resident_blocks),
                             blocks_in(least_bytes));
        if (needs_offsets()) return p_.tiles_of(span, blocks_in(usual_bytes * 5 / 8));
        const int rows = ceil_div(span, p_.a.ell_width + 1);
        return {p_.a, ceil_div(p_.a.rows, rows), rows, 0, nullptr};
    }

    void launch(const GatherPass<I, J, X, X, T>& pass) const {
        const BlockShape& block = pass.a.block;
        const int width = panel_width();
        const i64 panels = ceil_div(pass.dense.c.cols, width);
        const SplitRowMemory<T> memory(p_.ctx, pass.tiling, panels * pass.dense.members,
                                       2 * block.rows * width);
        const u64 pitch = pass.a.ell_width ? pass.a.rows : 1;
        const Kernel kernel{.shares = pass.shares(panels, block.rows, width, memory.get()),
                            .by_runs = Divisor(block.cols / Kernel::run_length),
                            .pitch = pitch,
                            .value_pitch = pitch * block.size(),
                            .prefetches = sizeof(X) == 4 && p_.a.nnz > blocks_in(cached_bytes)};
        p_.ctx.launch(Tiles{kernel.shares.count}, kernel);
    }

private:
    /// Of A in a tile.
    static constexpr i64 least_bytes = 8 << 10, usual_bytes = sizeof(X) == 4 ? 64 << 10 : 128 << 10;
    /// A larger A is unlikely to be in the cache. Prefetching it pays only with f32.
    static constexpr i64 cached_bytes = 8 << 20;

    i64 blocks_in(i64 bytes) const { return max<i64>(bytes / (p_.a.block.size() * sizeof(X)), 1); }

    /// A small product is spread over more blocks.
    int panel_width() const {
        const int narrowest = sizeof(X) == 4 && p_.a.block.rows > Kernel::row_unit ? 16 : 32;
        const i64 values = p_.work() * p_.a.block.size() * ceil_div(p_.dense.c.cols, 64);
        return values < (1 << 20) || p_.dense.c.cols <= narrowest ? narrowest : 64;
    }

    GatherProduct<I, J, X, X, T> p_;
};

}  // namespace anysparse::ops
