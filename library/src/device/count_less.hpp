#pragma once

#include "device/platform.hpp"

namespace anysparse {

/// How many of `Size` sorted elements are less than `value`. The search has a fixed length, so it
/// needs no branches.
template <int Size, class T>
DEVICE int count_less(const T* sorted, T value) {
    int before = 0;
    UNROLL
    for (int left = Size; left > 1; left -= left / 2)
        before += sorted[before + left / 2 - 1] < value ? left / 2 : 0;
    return before + (sorted[before] < value);
}

}  // namespace anysparse
