#pragma once

#include "device/numeric.hpp"
#include "device/type_list.hpp"

// The type combinations that kernels are built for, and that the generic interface accepts.
namespace anysparse {

using Indices = List<i32, i64>;

/// (offset, index) of a compressed format.
using IndexPairs = List<List<i32, i32>, List<i64, i32>, List<i64, i64>>;

using Values = List<f32, f64, c32, c64>;

/// Every type that arithmetic is done in.
using ComputeValues = List<f32, f64, c32, c64, i32>;

/// (storage, arithmetic) of a vector that is updated in place.
using StoredPrecisions = List<List<f32, f32>, List<f64, f64>, List<c32, c32>, List<c64, c64>,
                              List<f16, f32>, List<bf16, f32>>;

/// (sparse operand, dense operand, result and arithmetic) of a product, all alike.
template <class... T>
using Uniform = List<List<T, T, T>...>;

using UniformPrecisions = Uniform<f32, f64, c32, c64>;

/// Narrow operands with a wider result.
using NarrowPrecisions =
    List<List<i8, i8, i32>, List<i8, i8, f32>, List<f16, f16, f32>, List<bf16, bf16, f32>>;

/// A matrix that is narrower than its vectors, or real where they are complex.
using NarrowMatrixPrecisions =
    List<List<f32, f64, f64>, List<c32, c64, c64>, List<f32, c32, c32>, List<f64, c64, c64>>;

using ProductPrecisions = Concat<UniformPrecisions, NarrowPrecisions>;
using SpmvPrecisions = Concat<ProductPrecisions, NarrowMatrixPrecisions>;

/// One type for each size and alignment, for kernels that only move data.
using RawValues = List<RawOf<i8>, RawOf<f16>, RawOf<f32>, RawOf<f64>, RawOf<c32>, RawOf<c64>>;

}  // namespace anysparse
