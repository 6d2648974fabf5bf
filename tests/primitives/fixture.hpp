#pragma once

#include <gtest/gtest.h>

#include <list>
#include <random>
#include <vector>

#include "runtime/backend.hpp"
#include "runtime/context.hpp"

namespace anysparse {

template <class I, class J>
struct Pair {
    using Offset = I;
    using Index = J;
};
using Pairs = testing::Types<Pair<i32, i32>, Pair<i64, i32>, Pair<i64, i64>>;

/// A context on the default backend, and arrays that live as long as the test.
class OnDevice : public testing::Test {
public:
    Context ctx{default_backend().current_device()};

    template <class T>
    T* allocate(i64 size) {
        return reinterpret_cast<T*>(
            arrays_.emplace_back(ctx.kept<std::byte>(size * sizeof(T))).get());
    }

    template <class T>
    T* upload(const std::vector<T>& values) {
        T* const array = allocate<T>(values.size());
        ctx.copy(array, values.data(), values.size());
        ctx.synchronize();
        return array;
    }

    template <class T>
    std::vector<T> download(const T* array, i64 size) {
        std::vector<T> values(size);
        ctx.copy(values.data(), array, size);
        ctx.synchronize();
        return values;
    }

    /// Numbers in [lowest, lowest + range).
    template <class T>
    std::vector<T> random(i64 size, i64 lowest, i64 range) {
        std::vector<T> values(size);
        for (T& value : values)
            value = lowest + static_cast<i64>(engine_() % range);
        return values;
    }

private:
    std::list<Kept<std::byte>> arrays_;
    std::mt19937_64 engine_{1};  // NOLINT(bugprone-random-generator-seed): failures must repeat
};

/// The offsets of rows with these lengths.
template <class I>
std::vector<I> offsets_of(const std::vector<i64>& lengths, i64 base) {
    std::vector<I> offsets{static_cast<I>(base)};
    for (const i64 length : lengths)
        offsets.push_back(offsets.back() + length);
    return offsets;
}

/// Short rows, long gaps of empty rows, and rows that span up to a dozen tiles.
inline std::vector<i64> uneven_lengths() {
    std::vector<i64> lengths(1500, 0);
    lengths.insert(lengths.end(), {1, 2, 31, 32, 33, 0, 64, 65, 100, 19000, 1, 700, 2500});
    lengths.insert(lengths.end(), 2100, 0);
    lengths.insert(lengths.end(), 200, 3);
    lengths.insert(lengths.end(), 30, 0);
    return lengths;
}

}  // namespace anysparse
