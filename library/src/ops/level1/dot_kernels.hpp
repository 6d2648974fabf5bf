#pragma once

#include "device/batch.hpp"
#include "ops/primitives/partial_sums.hpp"
#include "ops/variants.hpp"
#include "ops/views.hpp"

namespace anysparse {

/// result = sum of x[k] * y[index k], in one launch and in an order that depends on nnz alone.
template <class I, class X, class Y, class T>
struct Dot {
    static constexpr int threads = 256;

    SparseVector<I, const X> x;
    const Y* y;
    bool conjugate;
    i64 tiles, tile_length;
    PartialSums<T> partials;  // a slot for each tile, and one counter
    T* result;

    using Shared = typename PartialSums<T>::Shared;

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto tile : block.tiles(tiles)) {
            const i64 first = tile * tile_length;
            T sum{};
            for (auto batch : batches<4>(block.threads(first, min(first + tile_length, x.nnz)))) {
                const auto at = batch.map([&](i64 k) { return load_once(x.indices + k); });
                const auto sparse = batch.map([&](i64 k) { return load_once(x.values + k); });
                const auto dense = batch.map([&](i64, I index) { return y[index - x.base]; }, at);
                batch.each([&](i64, X a, Y b) { sum += product<T>(conj_if(conjugate, a), b); },
                           sparse, dense);
            }
            sum = block.sum(sum, shared.sum);

            if (tiles > 1) {
                if (block.leads()) partials.slots[tile] = sum;
                const auto slot_of = [](i64 part) { return part; };
                if (!partials.finish(block, shared, 0, tiles, slot_of, sum)) continue;
            }
            if (block.leads()) *result = sum;
        }
    }
};

using DotKernels = Each<Dot, Indices, ProductPrecisions>;

}  // namespace anysparse
