#pragma once

#include "common/device_array.hpp"

// A guard against timing the wrong job. The test suite holds results to tight bounds.
namespace anysparse::bench {

/// All of an array of up to 2^17 elements; else that many, in evenly spaced runs.
clients::Values sample(const clients::Handle& handle, const clients::DeviceArray& array);

/// Relative to the largest element of `b`.
double relative_difference(const clients::Values& a, const clients::Values& b);

/// Throws if a relative difference from `rival`'s result reaches half of the type's digits.
void require_small(double difference, rocsparse_datatype type, const std::string& rival);

}  // namespace anysparse::bench
