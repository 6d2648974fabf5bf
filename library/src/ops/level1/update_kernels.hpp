#pragma once

#include "device/batch.hpp"
#include "ops/scalar.hpp"
#include "ops/variants.hpp"
#include "ops/views.hpp"

// The indices of a sparse vector are distinct, so no two items write the same element.
namespace anysparse {

/// y += alpha * x, on values stored as V and computed as T.
template <class I, class V, class T>
struct Axpyi {
    static constexpr int threads = 256;

    Scalar<T> alpha;
    SparseVector<I, const V> x;
    V* y;

    DEVICE void operator()(auto block) const {
        const T a = alpha.load();
        if (a == T{}) return;
        for (auto batch : batches<stream_depth>(block.items(x.nnz))) {
            const auto at = batch.load(x.indices);
            const auto sparse = batch.load(x.values);
            const auto dense = batch.map([&](i64, I index) { return y[index - x.base]; }, at);
            batch.each([&](i64, I index, V s, V d) { y[index - x.base] = V(T(d) + a * T(s)); }, at,
                       sparse, dense);
        }
    }
};

/// (x, y) = (c * x + s * y, c * y - s * x) at the positions of x.
template <class I, class T>
struct Rotate {
    static constexpr int threads = 256;

    Scalar<T> cosine, sine;
    SparseVector<I, T> x;
    T* y;

    DEVICE void operator()(auto block) const {
        const T c = cosine.load(), s = sine.load();
        if (c == T(1) && s == T{}) return;
        for (auto k : block.items(x.nnz)) {
            T& target = y[x.indices[k] - x.base];
            const T sparse = x.values[k], dense = target;
            x.values[k] = c * sparse + s * dense;
            target = c * dense - s * sparse;
        }
    }
};

using UpdateKernels = Concat<Each<Axpyi, Indices, StoredPrecisions>, Each<Rotate, Indices, Values>>;

}  // namespace anysparse
