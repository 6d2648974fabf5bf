#pragma once

#include "ops/level3/spmm_passes.hpp"
#include "ops/level3/spmm_shares.hpp"
#include "ops/primitives/row_tile_plan.hpp"

// What the methods of SpmmGather have in common. Each has:
//
//     packs()    whether it reads a row-major copy of B
//     tiles()    how it divides A
//     launch()   queues one pass
//
// All but StripMethod also have suits(). One that can do without row offsets has needs_offsets().
namespace anysparse::ops {

/// C = alpha * A * B + beta * C, with nothing empty.
template <class I, class J, class A, class X, class T>
struct GatherProduct {
    Context& ctx;
    const SparseFactor<I, J, A>& a;
    const DenseFactors<X, T>& dense;

    bool on_gpu() const { return ctx.device.info().is_gpu; }
    i64 processors() const { return ctx.device.info().processors; }

    /// As row tiles count it.
    i64 work() const { return a.rows + a.nnz; }

    /// A span of at most `widest`, with which `rounds` over the tiles fill the device a whole
    /// number of times.
    i64 even_span(i64 widest, i64 rounds, int resident_blocks) const {
        const i64 at_once = resident_blocks * processors();
        const i64 turns = ceil_div(work() * rounds, at_once * max<i64>(widest, 1));
        return min(ceil_div(work(), max<i64>(at_once * turns / rounds, 1)), max<i64>(widest, 1));
    }

    RowTiles<I> tiles_of(int span, int slack) const { return tiles_of_span<I>(a, span, slack); }

    /// Whether copying B would cost more than striding through it: if the product has at most so
    /// many terms for each processor, or uses each row of B only a few times.
    bool favours_strides(i64 most_terms) const {
        const DenseMatrix<const X>& b = dense.b;
        const i64 few_entries = b.row_major() ? 8 * b.rows : b.rows / 4;
        return work() * a.block.size() <= most_terms * processors() / (b.cols * dense.members) ||
               a.nnz * a.block.size() <= few_entries;
    }
};

/// Whether every position in a matrix fits in 31 bits.
template <class T>
bool has_short_positions(const DenseMatrix<T>& x) {
    return x.rows * x.row_stride + x.cols * x.column_stride <= INT32_MAX;
}

template <class X, class T>
bool has_wide_c(const DenseFactors<X, T>& dense) {
    return dense.c.template has_wide_rows<widest<T>>() && dense.c_stride % widest<T> == 0;
}

/// The operands of one launch.
template <class I, class J, class A, class X, class T>
struct GatherPass {
    const Tiling<I>& tiling;
    SparseFactor<I, J, A> a;
    DenseFactors<X, T> dense;
    bool conjugate;

    /// Each of the `panels` has `width` columns, and `height` rows of C for a row of A.
    SpmmShares<I, J, A, X, T> shares(i64 panels, int height, int width, SplitRows<T> splits) const {
        const i64 count = tiling.tiles.count;
        return {.tiling = tiling.tiles,
                .a = a,
                .dense = dense,
                .splits = splits,
                .count = count * panels * dense.members,
                .by_tiles = Divisor(count),
                .by_panels = Divisor(panels),
                .panels = int(panels),
                .height = height,
                .width = width,
                .conjugate = conjugate};
    }
};

/// Counters and slots for the split rows of one launch. Large slots are not left with the handle.
template <class T>
class SplitRowMemory {
public:
    /// `slots` is for each tile in each of the `rounds` that the launch makes over the tiles.
    template <class I>
    SplitRowMemory(Context& ctx, const Tiling<I>& tiling, i64 rounds, i64 slots) {
        if (!tiling.may_split_rows || !ctx.device.info().is_gpu) return;
        constexpr i64 kept_bytes = i64{4} << 20;
        const i64 total = slots * rounds * tiling.tiles.count;
        if (total * i64{sizeof(T)} > kept_bytes) slots_ = ctx.temporary<T>(total);
        workspace_ = tiling.template workspace<T>(ctx, slots_ ? 0 : slots * rounds, rounds);
    }

    SplitRows<T> get() const {
        return {workspace_.counters(), slots_ ? slots_.get() : workspace_.slots<T>()};
    }

private:
    Temporary<T> slots_;
    Workspace workspace_;
};

}  // namespace anysparse::ops
