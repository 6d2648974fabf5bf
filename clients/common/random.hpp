#pragma once

#include "common/types.hpp"

namespace anysparse::clients {

/// What random values look like. None is zero, in either part of a complex number.
enum class Data {
    fractions,  ///< Magnitudes in [0.5, 1) that fill the precision; any value of an 8-bit integer.
    integers,   ///< Magnitudes 1, 2 and 3, so that long sums of products are exact.
    non_finite  ///< Fractions, with an infinity or a NaN here and there.
};

/// Random bits that depend on the arguments alone.
std::uint64_t random_bits(std::uint64_t seed, std::uint64_t counter);

/// A sequence of random values, each exactly representable in `type`.
ValueAt random_values(rocsparse_datatype type, std::uint64_t seed, Data data = Data::fractions);

}  // namespace anysparse::clients
