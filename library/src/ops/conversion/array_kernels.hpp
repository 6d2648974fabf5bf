#pragma once

#include "device/block.hpp"
#include "ops/index_array.hpp"
#include "ops/variants.hpp"

// Kernels that take one array to another, element by element.
namespace anysparse {

/// Changes the type, base and spacing of indices. One that is below its base is padding: -1.
struct ConvertIndices {
    static constexpr int threads = 256;

    i64 size;
    IndicesIn from;
    IndicesOut to;

    DEVICE void operator()(auto block) const {
        for (auto k : block.items(size)) {
            const i64 index = from[k];
            to.set(k, index < 0 ? -1 - to.base : index);
        }
    }
};

/// to[k] = from[sources[k] - 1], or zero where sources[k] is 0.
template <class From, class To>
struct ConvertValues {
    static constexpr int threads = 256;

    i64 size;
    const i64* sources;
    const From* from;
    To* to;

    DEVICE void operator()(auto block) const {
        for (auto k : block.items(size))
            to[k] = sources[k] ? static_cast<To>(from[sources[k] - 1]) : To{};
    }
};

/// Elements of `p` that are out of range are passed over.
struct InvertPermutation {
    static constexpr int threads = 256;

    i64 size;
    const i32* p;
    i32* q;
    int base;

    DEVICE void operator()(auto block) const {
        for (auto k : block.items(size)) {
            const i64 place = i64{p[k]} - base;
            if (place >= 0 && place < size) q[place] = k + base;
        }
    }
};

/// (from, to) of the changes of value type, none of which drops an imaginary part.
using ValueChanges = List<List<f32, f64>, List<f32, c32>, List<f32, c64>, List<f64, f32>,
                          List<f64, c32>, List<f64, c64>, List<c32, c64>, List<c64, c32>>;

template <class T>
using CopyValues = ConvertValues<T, T>;

using ArrayKernels = Concat<Each<ConvertValues, ValueChanges>, Each<CopyValues, RawValues>,
                            List<ConvertIndices, InvertPermutation>>;

}  // namespace anysparse
