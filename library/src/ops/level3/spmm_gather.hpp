#pragma once

#include "ops/level3/spmm_kernels.hpp"
#include "ops/level3/spmm_passes.hpp"
#include "ops/primitives/row_tile_plan.hpp"

// Products in which each row of A makes one row of C.
namespace anysparse::ops {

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

/// C = alpha * A * B + beta * C. Nothing is empty, and A has offsets by the time that it runs.
template <class I, class J, class A, class X, class T>
class SpmmGather {
public:
    SpmmGather(Context& ctx, const SparseFactor<I, J, A>& a, const DenseFactors<X, T>& dense)
        : ctx_(ctx), a_(a), dense_(dense), on_gpu_(ctx.device.info().is_gpu),
          packs_(!has_wide_b(dense) && !reads_strided()) {}

    /// The bytes of a copy of B that are worth asking a caller for.
    i64 buffer_bytes() const { return packs_ ? packing_buffer_bytes(dense_) : 0; }

    /// Tiles of A that fill the device a whole number of times, if the product is large enough.
    RowTiles<I> tiles() const {
        constexpr int slack = 128, shortest = 192, most_steps = 8192;
        const i64 work = a_.rows + a_.nnz, mean = work / a_.rows;
        if (a_.is_blocked()) {
            // Nothing is staged, so a tile may as well hold a whole block row of the usual length.
            const i64 steps = ceil_div(a_.block.rows, takes_tall_strips() ? 8 : 4) * a_.block.cols;
            const i64 least = max(ceil_div(shortest, steps), min<i64>(mean, slack));
            const int span =
                max(even_span(most_steps / steps, Bsrmm<I, J, A, X, T>::resident_blocks), least);
            return {a_, ceil_div(work, span), span, slack, nullptr};
        }
        // Tiles that run together find each other's rows of B in the cache only if they are low.
        const i64 most_rows = (dense_.c.row_major() ? 2048 : 1024) >> log_lanes(dense_.c);
        using Entries = StagedEntries<I, J, A, X, T, WideB>;
        constexpr int room = Entries::capacity - RowTile<I>::alignment;
        const int resident = packs_ || has_wide_b(dense_) ? Entries::resident_blocks : 4;
        const int span =
            max<i64>(even_span(min<i64>(room - slack, most_rows * mean), resident), shortest);
        return {a_, ceil_div(work, span), span, room - span, nullptr};
    }

    /// `plan` may be null or empty. `buffer` is null, or aligned and has `buffer_bytes`.
    void run(bool conjugate, const RowTilePlan* plan, void* buffer) const {
        const RowTiles<I> wanted = tiles();
        const Tiling<I> tiling =
            a_.offsets_stride ? Tiling<I>(wanted) : Tiling<I>(ctx_, wanted, plan);
        const SpmmPasses passes(ctx_, dense_, 2 * wanted.count * a_.block.rows, packs_,
                                static_cast<X*>(buffer));
        for (i64 column = 0; column < dense_.c.cols; column += passes.width) {
            for (i64 member = 0; member < dense_.members; member += passes.members) {
                const DenseFactors<X, T> part = passes.prepare(column, member);
                with_kernel(part,
                            [&]<class Kernel> { launch<Kernel>(tiling, member, part, conjugate); });
            }
        }
    }

private:
    static constexpr bool uniform = std::is_same_v<A, T>;

    /// Whether copying B would cost more than striding through it: if the product takes little
    /// longer than a launch, or uses each row of B only a few times.
    bool reads_strided() const {
        const DenseMatrix<const X>& b = dense_.b;
        if (!uniform || !on_gpu_ || a_.is_blocked()) return false;
        if (b.rows * b.row_stride + b.cols * b.column_stride > INT32_MAX) return false;
        const i64 most_terms = (b.row_major() ? 32768 : 16384) * i64{ctx_.device.info().processors};
        const i64 few_entries = b.row_major() ? 8 * b.rows : b.rows / 4;
        return a_.rows + a_.nnz <= most_terms / b.cols / dense_.members || a_.nnz <= few_entries;
    }

    bool takes_tall_strips() const {
        const i64 rest = a_.block.rows % 8;
        return std::is_same_v<A, f32> && on_gpu_ && (rest == 0 || rest > 4 || a_.block.rows > 16);
    }

    /// Of the lanes that cover a panel. With fewer, more go down the columns of a column-major B.
    int log_lanes(const DenseMatrix<T>& c) const {
        const i64 most = packs_ || dense_.b.row_major() ? 16 : 4;
        return bit_width(min(ceil_div(c.cols, widest<T>), most) - 1);
    }

    i64 even_span(i64 widest_span, int resident_blocks) const {
        const i64 panels = ceil_div(dense_.c.cols, widest<T> << log_lanes(dense_.c));
        const i64 work = (a_.rows + a_.nnz) * panels * dense_.members;
        const i64 at_once = i64{resident_blocks} * ctx_.device.info().processors;
        return ceil_div(work, at_once * ceil_div(work, at_once * max<i64>(widest_span, 1)));
    }

    /// Calls body<Kernel>() with the kernel that suits one pass.
    void with_kernel(const DenseFactors<X, T>& part, auto body) const {
        if constexpr (std::is_same_v<A, f32>)
            if (takes_tall_strips()) return body.template operator()<TallBsrmm<I, J>>();
        if (a_.is_blocked()) return body.template operator()<Bsrmm<I, J, A, X, T>>();
        if constexpr (uniform) {
            if (!packs_ && !has_wide_b(dense_))
                return body.template operator()<Csrmm<I, J, A, X, T, AnyStrides>>();
            if (on_gpu_ && part.c.template has_wide_rows<widest<T>>() &&
                part.c_stride % widest<T> == 0)
                return body.template operator()<Csrmm<I, J, A, X, T, BothWide>>();
        }
        body.template operator()<Csrmm<I, J, A, X, T, WideB>>();
    }

    template <class Kernel>
    void launch(const Tiling<I>& tiling, i64 member, const DenseFactors<X, T>& part,
                bool conjugate) const {
        const int lanes = max(log_lanes(part.c), Kernel::least_log_lanes);
        const i64 width = widest<T> << lanes, panels = ceil_div(part.c.cols, width);
        const i64 rounds = panels * part.members, shares = rounds * tiling.tiles.count;
        const SplitRowMemory<T> memory(ctx_, tiling, rounds, 2 * a_.block.rows * width);
        ctx_.launch(Tiles{shares}, Kernel{.tiling = tiling.tiles,
                                          .a = a_.from(member),
                                          .dense = part,
                                          .splits = memory.get(),
                                          .shares = shares,
                                          .panels = static_cast<u32>(panels),
                                          .log_lanes = lanes,
                                          .conjugate = conjugate});
    }

    Context& ctx_;
    SparseFactor<I, J, A> a_;
    const DenseFactors<X, T>& dense_;
    bool on_gpu_, packs_;
};

}  // namespace anysparse::ops
