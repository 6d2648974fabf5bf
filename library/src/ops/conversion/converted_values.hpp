#pragma once

#include "ops/variants.hpp"

namespace anysparse {

/// The types that dense and sparse matrices are converted in.
using ConvertedValues = Concat<Values, List<f16, bf16>>;

}  // namespace anysparse
