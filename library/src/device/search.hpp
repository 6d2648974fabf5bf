#pragma once

#include "device/platform.hpp"

// Searches of [first, last) for the first position at which `before` is false; `last` if there is
// none. `before` is true of a leading part of the range and false of the rest.
namespace anysparse {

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

/// The lanes of `group` probe together, so that fewer loads wait for each other.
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

}  // namespace anysparse
