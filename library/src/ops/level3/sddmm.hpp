#pragma once

#include <bit>
#include <optional>

#include "ops/format_views.hpp"
#include "ops/level3/sddmm_kernels.hpp"
#include "ops/primitives/copy_dense.hpp"
#include "ops/primitives/row_tile_plan.hpp"
#include "ops/primitives/scratch.hpp"

namespace anysparse::ops {

/// The member of a batch that follows so many offsets and entries.
template <class I, class J, class T>
SampledPattern<I, J> sampled_pattern(Csr<I, J, T> c, i64 offsets, i64 entries) {
    c.offsets += offsets;
    return {.format = SampledPattern<I, J>::Format::csr,
            .rows = c.rows,
            .cols = c.cols,
            .entries = c.nnz,
            .base = c.base,
            .columns = c.columns + entries,
            .tiling = {c, 0, 0, 0, nullptr}};
}

template <class I, class T>
SampledPattern<I, I> sampled_pattern(const Coo<I, T>& c, i64 entries) {
    return {.format = SampledPattern<I, I>::Format::coo,
            .rows = c.rows,
            .cols = c.cols,
            .entries = c.nnz,
            .base = c.base,
            .columns = c.columns + entries * c.stride,
            .row_indices = c.row_indices + entries * c.stride,
            .stride = c.stride};
}

template <class I, class T>
SampledPattern<I, I> sampled_pattern(const Ell<I, T>& c) {
    return {.format = SampledPattern<I, I>::Format::ell,
            .rows = c.rows,
            .cols = c.cols,
            .entries = c.rows * c.width,
            .base = c.base,
            .columns = c.columns,
            .width = c.width};
}

/// A GPU that has so few entries gives each run of them more lanes, and each block fewer runs.
template <class I, class J>
bool has_spare_lanes(const Context& ctx, const SampledPattern<I, J>& pattern) {
    const DeviceInfo& device = ctx.device.info();
    return device.is_gpu && pattern.entries <= i64{256} * device.processors;
}

/// For formats other than CSR, only the count and the span.
template <class I, class J>
RowTiles<I> sddmm_tiles(const Context& ctx, const SampledPattern<I, J>& pattern) {
    const bool has_rows = pattern.format == SampledPattern<I, J>::Format::csr;
    RowTiles<I> tiles = pattern.tiling;
    if (has_rows) {
        tiles = row_tiles(ctx, tiles.matrix, pattern.capacity);
    } else {
        const i64 share = pattern.entries / (4 * ctx.device.info().processors);
        tiles.span = clamp<i64>(share & -256, 256, pattern.capacity);
    }
    if (has_spare_lanes(ctx, pattern) && tiles.span <= 256) tiles.span = 64;
    tiles.slack = min(tiles.slack, tiles.span / 8);  // splitting a row costs nothing here
    tiles.count = ceil_div(pattern.entries + (has_rows ? pattern.rows : 0), tiles.span);
    return tiles;
}

template <class I, class J>
void analyse_sddmm(Context& ctx, const SampledPattern<I, J>& pattern, RowTilePlan& plan) {
    if (pattern.format == SampledPattern<I, J>::Format::csr && pattern.entries > 0)
        plan.analyse(ctx, sddmm_tiles(ctx, pattern));
}

/// Whether a GPU gives each entry a thread that strides through the factors: if one would need a
/// copy, and the product takes about as long as launching that.
template <class X>
bool strides_by_entry(const Context& ctx, const SampledFactors<X>& factors, i64 entries) {
    const DeviceInfo& device = ctx.device.info();
    const i64 inner = factors.left.cols;
    return device.is_gpu && !(factors.left.row_major() && factors.right.row_major()) &&
           inner <= 256 && entries <= i64{65536} * device.processors / max<i64>(inner, 1);
}

/// Makes the rows of the factors contiguous, where a copy costs less than reading each element
/// from a cache line of its own. See scratch.hpp for how to make one.
template <class X>
class PackedFactors {
public:
    PackedFactors(Scratch& scratch, const Context& ctx, const SampledFactors<X>& factors,
                  i64 entries)
        : given_(factors) {
        if (strides_by_entry(ctx, factors, entries)) return;
        left_ = room_for(scratch, factors.left, entries);
        right_ = room_for(scratch, factors.right, entries);
    }

    SampledFactors<X> pack(Context& ctx) const {
        return {pack(ctx, given_.left, left_), pack(ctx, given_.right, right_),
                given_.conjugate_left, given_.conjugate_right};
    }

private:
    static X* room_for(Scratch& scratch, DenseMatrix<const X> x, i64 entries) {
        const bool pays = !x.row_major() && x.cols > 0 && entries >= x.rows / 4;
        return pays ? scratch.take<X>(x.rows * x.cols) : nullptr;
    }

    static DenseMatrix<const X> pack(Context& ctx, DenseMatrix<const X> x, X* room) {
        if (!room) return x;
        const DenseMatrix<X> packed{x.rows, x.cols, room, x.cols, 1};
        copy_dense(ctx, x, packed);
        return packed.read_only();
    }

    SampledFactors<X> given_;
    X *left_ = nullptr, *right_ = nullptr;
};

/// Whether a kernel can read N elements at a time. Those that read several count in 32 bits.
template <int N, class X>
bool suits_width(DenseMatrix<const X> x) {
    return N == 1 || (x.template has_wide_rows<N>() && max(x.cols, x.row_stride) < (1 << 26));
}

/// C = alpha * (the factors' product at the entries of C) + beta * C. `plan` may be null or empty,
/// and `buffer`, which has the scratch_bytes of PackedFactors, may be null.
template <class I, class J, class X, class T>
void sddmm(Context& ctx, Scalar<T> alpha, SampledFactors<X> factors, Scalar<T> beta,
           SampledPattern<I, J> pattern, const RowTilePlan* plan, SampledValues result,
           void* buffer) {
    if (pattern.entries == 0 || pattern.rows == 0 || pattern.cols == 0) return;
    if (alpha.known(0)) factors.left.cols = factors.right.cols = 0;
    const Carved<PackedFactors<X>> packed(ctx, buffer, ctx, factors, pattern.entries);
    factors = packed->pack(ctx);

    pattern.tiling = sddmm_tiles(ctx, pattern);
    std::optional<Tiling<I>> tiling;
    if (pattern.format == SampledPattern<I, J>::Format::csr)
        pattern.tiling = tiling.emplace(ctx, pattern.tiling, plan).tiles;

    const auto try_width = [&]<int N>(Elements<N>) {
        if (!suits_width<N>(factors.left) || !suits_width<N>(factors.right)) return false;
        using Kernel = Sddmm<I, J, X, T, Elements<N>>;
        // As a rule, a group reads at most a cache line of a row at a time.
        const i64 most = has_spare_lanes(ctx, pattern) ? 32 : min<i64>(128 / (N * sizeof(X)), 16);
        const int lanes = strides_by_entry(ctx, factors, pattern.entries)
                              ? 0
                              : std::bit_ceil<u64>(min(factors.left.cols / N, most));
        ctx.launch(Tiles{pattern.tiling.count},
                   Kernel{pattern, factors, alpha, beta, result, lanes});
        return true;
    };
    [&]<class... Width>(List<Width...>) { return (try_width(Width{}) || ...); }(SddmmWidths<X>{});
}

}  // namespace anysparse::ops
