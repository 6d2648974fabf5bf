#pragma once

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
        for (auto k : block.items(x.nnz)) {
            V& target = y[x.index(k)];
            target = V(T(target) + a * T(load_once(x.values + k)));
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
            T& target = y[x.index(k)];
            const T sparse = x.values[k], dense = target;
            x.values[k] = c * sparse + s * dense;
            target = c * dense - s * sparse;
        }
    }
};

using UpdateKernels = Concat<Each<Axpyi, Indices, StoredPrecisions>, Each<Rotate, Indices, Values>>;

}  // namespace anysparse
