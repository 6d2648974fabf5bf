#pragma once

#include "ops/extra/long_row_kernels.hpp"
#include "ops/variants.hpp"

namespace anysparse {

using SpgemmPatternKernels =
    Concat<Each<CountShortRows, IndexPairs>, Each<FillShortRows, IndexPairs, List<NoValue>>,
           Each<LongRowPatterns, IndexPairs>>;

template <class... T>
using SpgemmValueKernels = Concat<Each<FillShortRows, IndexPairs, List<T...>>,
                                  Each<LongRowValues, IndexPairs, List<T...>>>;

}  // namespace anysparse
