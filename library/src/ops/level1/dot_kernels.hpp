#pragma once

#include "device/batch.hpp"
#include "device/block.hpp"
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

    using Shared = SumStorage<T>;

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto tile : block.tiles(tiles)) {
            const i64 first = tile * tile_length;
            T sum{};
            for (auto batch : batches<4>(block.threads(first, min(first + tile_length, x.nnz)))) {
                const auto at = batch.load(x.indices);
                const auto sparse = batch.load(x.values);
                const auto dense = batch.map([&](i64, I index) { return y[index - x.base]; }, at);
                batch.each([&](i64, X a, Y b) { sum += product<T>(conj_if(conjugate, a), b); },
                           sparse, dense);
            }
            sum = block.sum(sum, shared);

            const auto wave = block.wave();
            if (wave.index() > 0) continue;
            const auto slot_of = [](i64 part) { return part; };
            if (tiles == 1 || partials.finish(wave, 0, tiles, tile, slot_of, sum))
                if (wave.leads()) *result = sum;
        }
    }
};

using DotKernels = Each<Dot, Indices, ProductPrecisions>;

}  // namespace anysparse
