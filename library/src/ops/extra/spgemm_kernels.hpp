#pragma once

#include "ops/extra/long_row_kernels.hpp"
#include "ops/extra/long_row_value_kernels.hpp"
#include "ops/extra/merge_row_kernels.hpp"
#include "ops/extra/short_row_kernels.hpp"
#include "ops/extra/survey_kernels.hpp"
#include "ops/variants.hpp"

namespace anysparse {

template <class... T>
using SpgemmRowKernels =
    Concat<Each<MergeRows, IndexPairs, List<T...>>, Each<FillShortRows, IndexPairs, List<T...>>>;

using SpgemmPatternKernels =
    Concat<Each<SurveyFactor, IndexPairs>, Each<CountShortRows, IndexPairs>,
           SpgemmRowKernels<NoValue>, Each<LongRowPatterns, IndexPairs>>;

template <class... T>
using SpgemmValueKernels =
    Concat<SpgemmRowKernels<T...>,
           Each<LongRowValues, IndexPairs, List<T...>, List<std::false_type>>>;

using SpgemmBlockKernels = Each<LongRowValues, IndexPairs, Values, List<std::true_type>>;

}  // namespace anysparse
