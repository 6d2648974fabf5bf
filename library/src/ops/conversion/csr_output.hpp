#pragma once

#include "ops/variants.hpp"
#include "ops/views.hpp"

namespace anysparse {

/// The arrays of a compressed matrix that is being made.
template <class I, class T>
struct CsrOutput {
    I* offsets;
    I* columns;
    T* values;
    int base;
};

template <class I, class T>
CsrOutput<I, RawOf<T>> raw(CsrOutput<I, T> out) {
    return {out.offsets, out.columns, raw(out.values), out.base};
}

/// (index, element) of the kernels that move entries between formats. The typed routines move
/// values under 32-bit indices, and the generic one moves positions under 64-bit indices.
using MovedValues = List<RawOf<f32>, RawOf<f64>, RawOf<c32>, RawOf<c64>>;
template <template <class...> class Kernel>
using EachMove = Concat<Each<Kernel, List<i32>, MovedValues>, List<Kernel<i64, RawOf<i64>>>>;

}  // namespace anysparse
