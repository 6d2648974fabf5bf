#pragma once

#include "ops/scalar.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// y *= beta, on values stored as V and computed as T. beta = 0 clears y without reading it.
template <class V, class T>
struct Scale {
    static constexpr int threads = 256;

    Scalar<T> beta;
    i64 size;
    V* y;

    DEVICE void operator()(auto block) const {
        const T b = beta.load();
        if (b == T(1)) return;
        for (auto i : block.items(size))
            y[i] = b == T{} ? V{} : V(b * T(y[i]));
    }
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

/// The conversions between any two different types.
template <class... From, class... To>
auto conversions(List<List<From, To>...>) -> Concat<
    std::conditional_t<std::is_same_v<From, To>, List<>, List<ConvertScalar<From, To>>>...>;

using ScaleKernels = Concat<Each<Scale, Concat<StoredPrecisions, List<List<i32, i32>>>>,
                            decltype(conversions(Each<List, ComputeValues, ComputeValues>{})),
                            List<ConvertScalar<f16, f32>>>;

}  // namespace anysparse
