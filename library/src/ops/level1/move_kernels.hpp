#pragma once

#include "ops/variants.hpp"
#include "ops/views.hpp"

namespace anysparse {

/// x = y at the positions of x.
template <class I, class T>
struct GatherValues {
    static constexpr int threads = 256;

    SparseVector<I, T> x;
    const T* y;
    T* clear;  // y, if the elements that were read are to become zero; else null

    DEVICE void operator()(auto block) const {
        for (auto k : block.items(x.nnz)) {
            const I position = x.index(k);
            x.values[k] = y[position];
            if (clear) clear[position] = T{};
        }
    }
};

/// y = x at the positions of x.
template <class I, class T>
struct ScatterValues {
    static constexpr int threads = 256;

    SparseVector<I, const T> x;
    T* y;

    DEVICE void operator()(auto block) const {
        for (auto k : block.items(x.nnz))
            y[x.index(k)] = load_once(x.values + k);
    }
};

using MoveKernels =
    Concat<Each<GatherValues, Indices, RawValues>, Each<ScatterValues, Indices, RawValues>>;

}  // namespace anysparse
