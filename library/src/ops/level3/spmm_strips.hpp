#pragma once

#include "ops/level3/spmm_kernels.hpp"
#include "ops/level3/spmm_launch.hpp"

namespace anysparse::ops {

/// The method that suits every product: groups of lanes take strips of rows. See spmm_tile.hpp.
template <class I, class J, class A, class X, class T>
class StripMethod {
public:
    explicit StripMethod(const GatherProduct<I, J, A, X, T>& product)
        : p_(product), wide_b_(has_wide_b(p_.dense)), strides_(!wide_b_ && can_stride()) {}

    bool packs() const { return !wide_b_ && !strides_; }

    RowTiles<I> tiles() const {
        constexpr int slack = 128, shortest = 192, most_steps = 8192;
        const BlockShape& block = p_.a.block;
        const i64 mean = p_.work() / p_.a.rows;
        if (p_.a.is_blocked()) {
            // Nothing is staged, so a tile may as well hold a whole block row of the usual length.
            const i64 steps = ceil_div(block.rows, takes_tall_strips() ? 8 : 4) * block.cols;
            const i64 least = max(ceil_div(shortest, steps), min<i64>(mean, slack));
            const i64 span = even_span(most_steps / steps, Bsrmm<I, J, A, X, T>::resident_blocks);
            return p_.tiles_of(max(span, least), slack);
        }
        // Tiles that run together find each other's rows of B in the cache only if they are low.
        const i64 most_rows = (p_.dense.c.row_major() ? 2048 : 1024) >> log_lanes(p_.dense.c);
        using Entries = StagedEntries<I, J, A, X, T, WideB>;
        constexpr int room = Entries::capacity - RowTile<I>::alignment;
        const int resident = strides_ ? 4 : Entries::resident_blocks;
        const int span =
            max<i64>(even_span(min<i64>(room - slack, most_rows * mean), resident), shortest);
        return p_.tiles_of(span, room - span);
    }

    void launch(const GatherPass<I, J, A, X, T>& pass) const {
        if constexpr (std::is_same_v<A, f32>)
            if (takes_tall_strips()) return launch_with<TallBsrmm<I, J>>(pass);
        if (p_.a.is_blocked()) return launch_with<Bsrmm<I, J, A, X, T>>(pass);
        if constexpr (uniform) {
            if (strides_) return launch_with<Csrmm<I, J, A, X, T, AnyStrides>>(pass);
            if (p_.on_gpu() && has_wide_c(pass.dense))
                return launch_with<Csrmm<I, J, A, X, T, BothWide>>(pass);
        }
        launch_with<Csrmm<I, J, A, X, T, WideB>>(pass);
    }

private:
    static constexpr bool uniform = std::is_same_v<A, T>;

    bool can_stride() const {
        const DenseMatrix<const X>& b = p_.dense.b;
        return uniform && p_.on_gpu() && !p_.a.is_blocked() && has_short_positions(b) &&
               p_.favours_strides(b.row_major() ? 32768 : 16384);
    }

    bool takes_tall_strips() const {
        const i64 height = p_.a.block.rows, rest = height % 8;
        return std::is_same_v<A, f32> && p_.on_gpu() && (rest == 0 || rest > 4 || height > 16);
    }

    /// Of the lanes that cover a panel. With fewer, more go down the columns of a column-major B.
    int log_lanes(const DenseMatrix<T>& c) const {
        const i64 most = packs() || p_.dense.b.row_major() ? 16 : 4;
        return bit_width(min(ceil_div(c.cols, widest<T>), most) - 1);
    }

    i64 even_span(i64 widest_span, int resident_blocks) const {
        const i64 panels = ceil_div(p_.dense.c.cols, widest<T> << log_lanes(p_.dense.c));
        return p_.even_span(widest_span, panels * p_.dense.members, resident_blocks);
    }

    template <class Kernel>
    void launch_with(const GatherPass<I, J, A, X, T>& pass) const {
        const int lanes = max(log_lanes(pass.dense.c), Kernel::least_log_lanes);
        const i64 width = widest<T> << lanes, panels = ceil_div(pass.dense.c.cols, width);
        const i64 rounds = panels * pass.dense.members, shares = rounds * pass.tiling.tiles.count;
        const SplitRowMemory<T> memory(p_.ctx, pass.tiling, rounds, 2 * pass.a.block.rows * width);
        p_.ctx.launch(Tiles{shares}, Kernel{.tiling = pass.tiling.tiles,
                                            .a = pass.a,
                                            .dense = pass.dense,
                                            .splits = memory.get(),
                                            .shares = shares,
                                            .panels = static_cast<u32>(panels),
                                            .log_lanes = lanes,
                                            .conjugate = pass.conjugate});
    }

    GatherProduct<I, J, A, X, T> p_;
    bool wide_b_, strides_;
};

}  // namespace anysparse::ops
