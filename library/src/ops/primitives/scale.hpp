#pragma once

#include "ops/primitives/scale_kernels.hpp"
#include "runtime/context.hpp"

namespace anysparse::ops {

/// y *= beta. beta = 0 clears y without reading it.
template <class V, class T>
void scale(Context& ctx, Scalar<T> beta, i64 size, V* y) {
    if (!beta.known(1)) ctx.launch(Items{size}, Scale<V, T>{.beta = beta, .size = size, .y = y});
}

template <class From, class To>
void convert_scalar(Context& ctx, const From* from, To* to) {
    ctx.launch(Tiles{1}, ConvertScalar<From, To>{.from = from, .to = to});
}

}  // namespace anysparse::ops
