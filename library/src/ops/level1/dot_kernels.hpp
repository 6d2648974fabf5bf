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
    static constexpr int resident_blocks = 4;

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
            const int length = clamp<i64>(x.nnz - first, 0, tile_length);
            T sum{};
            for (auto batch : batches<(sizeof(X) > 8 ? 4 : 8)>(block.threads(length))) {
                const auto at = batch.load(x.indices + first);
                const auto sparse = batch.load(x.values + first);
                const auto dense = batch.map([&](int, I index) { return y[index - x.base]; }, at);
                batch.each([&](int, X a, Y b) { sum += product<T>(conj_if(conjugate, a), b); },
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
