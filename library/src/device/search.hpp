#pragma once

#include "device/platform.hpp"

namespace anysparse {

/// The first position in [first, last) at which `before` is false; `last` if there is none.
/// `before` is true of a leading part of the range and false of the rest.
template <class I>
DEVICE I partition_point(I first, I last, auto before) {
    while (first < last) {
        const I middle = first + ((last - first) >> 1);
        if (before(middle))
            first = middle + 1;
        else
            last = middle;
    }
    return first;
}

/// As above. The lanes of `group` probe together, so that fewer loads wait for each other.
template <class I>
DEVICE I partition_point(auto group, I first, I last, auto before) {
    while (first < last) {
        const I step = ((last - first) >> __builtin_ctz(max(group.width(), 2))) + 1;
        const i64 probe = first + (group.lane() + 1) * i64{step} - 1;
        const int passed = __builtin_popcountll(group.ballot(probe < last && before(I(probe))));
        first += passed * step;
        if (passed < group.width()) last = first + min<I>(last - first, step - 1);
    }
    return first;
}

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
