#pragma once

#include "ops/scalar.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// y *= beta, by all the blocks of a launch. beta = 0 clears y without reading it.
template <class V, class T>
DEVICE void scale(auto block, T beta, i64 size, V* y) {
    if (beta == T(1)) return;
    for (auto i : block.items(size))
        y[i] = beta == T{} ? V{} : V(beta * T(y[i]));
}

/// `scale` on its own, on values stored as V and computed as T.
template <class V, class T>
struct Scale {
    static constexpr int threads = 256;

    Scalar<T> beta;
    i64 size;
    V* y;

    DEVICE void operator()(auto block) const { scale(block, beta.load(), size, y); }
};

/// Converts one scalar in device memory.
template <class From, class To>
struct ConvertScalar {
    static constexpr int threads = 64;

    const From* from;
    To* to;

    DEVICE void operator()(auto block) const {
        if (block.leads()) *to = convert<To>(*from);
    }
};

using ScaleKernels = Concat<Each<Scale, Concat<StoredPrecisions, List<List<i32, i32>>>>,
                            Each<ConvertScalar, ComputeValues, ComputeValues>>;

}  // namespace anysparse
