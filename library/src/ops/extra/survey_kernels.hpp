#pragma once

#include "ops/extra/row_queue.hpp"
#include "ops/primitives/launch_sum.hpp"

namespace anysparse {

/// The first kernel of each step of a product. B's rows ascend if all its descents are at their
/// starts, so it counts the one less the other, and needs no entry's row.
template <class I, class J>
struct SurveyFactor {
    static constexpr int threads = 256;

    Csr<I, J, NoValue> b;
    i64 tiles;
    PartialSums<i64> partials;  // a slot for each tile, and one counter
    ProductState* state;

    using Shared = SumStorage<i64>;

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto tile : block.tiles(tiles)) {
            i64 descents = b.nnz > 1 ? block.sum(count(block, tile), shared) : 0;
            if (finish_launch(block, partials, tiles, tile, descents))
                *state = {descents == 0, 0, 0, 0, 0, 0, 0};
        }
    }

private:
    DEVICE int descends(i64 k) const { return b.columns[k] <= b.columns[max<i64>(k - 1, 0)]; }

    DEVICE Range<i64> share(auto block, i64 tile, i64 size) const {
        const i64 length = ceil_div(size, tiles);
        return block.threads(tile * length, min(size, (tile + 1) * length));
    }

    DEVICE i64 count(auto block, i64 tile) const {
        const auto starts_with_descent = [&](i64 row) {
            const I first = b.start(row);
            return descends(min<i64>(first, b.nnz - 1)) & (first < b.start(row + 1));
        };
        return sum_over(share(block, tile, b.nnz), [&](i64 k) -> i64 { return descends(k); }) -
               sum_over(share(block, tile, b.rows),
                        [&](i64 row) -> i64 { return starts_with_descent(row); });
    }
};

}  // namespace anysparse
