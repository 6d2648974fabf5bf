#pragma once

#include "ops/factors/entry_kernels.hpp"
#include "ops/factors/row_kernels.hpp"
#include "ops/factors/serial_kernels.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// Makes the board and its ticket counter pending, and leaves only a missing diagonal as a pivot.
struct StartFactors {
    static constexpr int threads = 256;

    Wide<u32>* board;
    i64 size;  // at least 1
    PivotWords lowest;
    u64 missing;

    DEVICE void operator()(auto block) const {
        for (auto k : block.items(size)) {
            board[k] = pending_value<Wide<u32>>();
            if (k == 0) *lowest.zero = *lowest.singular = missing;
        }
    }
};

template <class... T>
using FactorKernels =
    Concat<Each<FactorEntries, Indices, List<T...>>, List<FactorRows<T>..., FactorInOrder<T>...>>;

using RealFactorKernels = Concat<List<StartFactors>, FactorKernels<f32, f64>>;
using ComplexFactorKernels = FactorKernels<c32, c64>;

}  // namespace anysparse
