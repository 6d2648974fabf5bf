#pragma once

#include "ops/level3/spmm_launch.hpp"
#include "ops/level3/spmm_slice_kernels.hpp"

namespace anysparse::ops {

/// The method of SlicedSpmm. Its lanes all have equal work, but each entry costs them more.
template <class I, class J, class T>
class SliceMethod {
    using Product = GatherProduct<I, J, T, T, T>;

public:
    explicit SliceMethod(const Product& product) : p_(product) {}

    bool suits() const {
        const auto& a = p_.a;
        const bool possible = p_.on_gpu() && p_.dense.members == 1 && !a.ell_width &&
                              max(a.block.rows, a.block.cols) <= 16 &&
                              p_.work() * a.block.size() <= INT32_MAX / 4 &&
                              has_short_positions(p_.dense.b) && has_short_positions(p_.dense.c);
        return possible && is_faster();
    }

    bool packs() const { return !has_wide_b(p_.dense) && !strides(); }

    RowTiles<I> tiles() const {
        constexpr int shortest = 128, most_slack = 400;  // in columns of blocks
        const int side = p_.a.block.cols, room = Slicing::capacity / side;
        const i64 rounds = panels(p_.dense.c.cols) * p_.a.block.rows;
        const int span = max<i64>(
            p_.even_span(room - room / 8, rounds, Kernel<true>::resident_blocks), shortest / side);
        return p_.tiles_of(span, min(room - span, most_slack / side));
    }

    void launch(const GatherPass<I, J, T, T, T>& pass) const {
        const i64 cols = pass.dense.c.cols;
        const int lanes = ceil_div(cols, panels(cols) * widest<T>), width = lanes * widest<T>;
        const i64 rounds = ceil_div(cols, width) * pass.a.block.rows;
        const SplitRowMemory<T> memory(p_.ctx, pass.tiling, rounds, 2 * width);
        const auto shares = pass.shares(rounds, 1, width, memory.get());
        const Slicing slicing(lanes, pass.a.block, pass.dense.c.row_major(),
                              has_wide_c(pass.dense));
        if (!has_wide_b(p_.dense) && strides())
            p_.ctx.launch(Tiles{shares.count}, Kernel<false>{shares, slicing});
        else
            p_.ctx.launch(Tiles{shares.count}, Kernel<true>{shares, slicing});
    }

private:
    template <bool WideRows>
    using Kernel = SlicedSpmm<I, J, T, std::bool_constant<WideRows>>;

    static constexpr int most_lanes = 16;

    static i64 panels(i64 cols) { return ceil_div(cols, most_lanes * widest<T>); }

    bool strides() const { return p_.favours_strides(p_.dense.b.row_major() ? 1 << 19 : 1 << 14); }

    /// Than StripMethod, which in a small product waits for its longest rows, and whose groups of
    /// lanes are powers of two.
    bool is_faster() const {
        const i64 cols = p_.dense.c.cols, lanes = ceil_div(cols, panels(cols) * widest<T>);
        const i64 mean = p_.a.nnz / p_.a.rows;
        if (lanes <= 4) return false;
        // Only strips put neighbouring lanes on neighbouring rows of a column-major B.
        if (!p_.a.is_blocked() && !p_.dense.b.row_major() && strides()) return false;
        const i64 most_panels = mean <= 128 ? 4 : 1;
        const i64 loads = p_.work() * p_.a.block.size() * lanes;
        if (loads <= 24576 * p_.processors() && panels(cols) <= most_panels) return true;
        const bool idles = 4 * lanes <= i64{3} << bit_width(lanes - 1);
        return !p_.a.is_blocked() && panels(cols) == 1 && idles && mean < 20;
    }

    Product p_;
};

}  // namespace anysparse::ops
