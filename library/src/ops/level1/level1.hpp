#pragma once

#include "ops/level1/dot_kernels.hpp"
#include "ops/level1/move_kernels.hpp"
#include "ops/level1/update_kernels.hpp"
#include "runtime/context.hpp"

namespace anysparse::ops {

/// y += alpha * x
template <class I, class V, class T>
void axpyi(Context& ctx, Scalar<T> alpha, SparseVector<I, const V> x, V* y) {
    if (!alpha.known(0))
        ctx.launch(StreamedItems{ctx.device, x.nnz},
                   Axpyi<I, V, T>{.alpha = alpha, .x = x, .y = y});
}

template <class I, class T>
void rotate(Context& ctx, Scalar<T> cosine, Scalar<T> sine, SparseVector<I, T> x, T* y) {
    ctx.launch(Items{x.nnz}, Rotate<I, T>{.cosine = cosine, .sine = sine, .x = x, .y = y});
}

/// x = y at the positions of x.
template <class I, class T>
void gather(Context& ctx, SparseVector<I, T> x, const T* y) {
    ctx.launch(StreamedItems{ctx.device, x.nnz},
               GatherValues<I, RawOf<T>>{.x = raw(x), .y = raw(y), .clear = nullptr});
}

/// As `gather`; those elements of y then become zero.
template <class I, class T>
void gather_and_clear(Context& ctx, SparseVector<I, T> x, T* y) {
    ctx.launch(StreamedItems{ctx.device, x.nnz},
               GatherValues<I, RawOf<T>>{.x = raw(x), .y = raw(y), .clear = raw(y)});
}

/// y = x at the positions of x.
template <class I, class T>
void scatter(Context& ctx, SparseVector<I, const T> x, T* y) {
    ctx.launch(Items{x.nnz}, ScatterValues<I, RawOf<T>>{.x = raw(x), .y = raw(y)});
}

/// The dot product of x, or its conjugate, with y. `result` follows the pointer mode.
template <class I, class X, class Y, class T>
void dot(Context& ctx, SparseVector<I, const X> x, const Y* y, bool conjugate, T* result) {
    constexpr i64 shortest_tile = 2048;
    const i64 most_tiles = ctx.device.info().is_gpu ? 4 * ctx.device.info().processors : 1024;
    const i64 tiles = clamp<i64>(ceil_div(x.nnz, shortest_tile), 1, most_tiles);
    const Workspace workspace = ctx.workspace<T>(1, tiles + 1);
    T* const slots = workspace.slots<T>();
    T* const on_device = ctx.device_scalars ? result : slots + tiles;
    ctx.launch(Tiles{tiles}, Dot<I, X, Y, T>{.x = x,
                                             .y = y,
                                             .conjugate = conjugate,
                                             .tiles = tiles,
                                             .tile_length = ceil_div(x.nnz, tiles * shortest_tile) *
                                                            shortest_tile,
                                             .partials = {slots, workspace.counters()},
                                             .result = on_device});
    if (!ctx.device_scalars) ctx.copy(result, on_device, 1);
}

}  // namespace anysparse::ops
