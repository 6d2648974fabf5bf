#pragma once

#include "device/batch.hpp"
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
        for (auto batch : batches<stream_depth>(block.items(x.nnz))) {
            const auto at = batch.load(x.indices);
            const auto store = [&](i64 k, I index, T value) {
                x.values[k] = value;
                if (clear) clear[index - x.base] = T{};
            };
            batch.each(store, at, batch.map([&](i64, I index) { return y[index - x.base]; }, at));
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
            y[load_once(x.indices + k) - x.base] = load_once(x.values + k);
    }
};

using MoveKernels =
    Concat<Each<GatherValues, Indices, RawValues>, Each<ScatterValues, Indices, RawValues>>;

}  // namespace anysparse
