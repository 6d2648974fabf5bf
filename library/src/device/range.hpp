#pragma once

#include "device/platform.hpp"

namespace anysparse {

/// first, first + step, ... below last, for a range-based `for`. last + step must fit in I.
template <class I>
struct Range {
    I first, last, step;

    struct Iterator {
        I value, step;

        constexpr I operator*() const { return value; }
        constexpr void operator++() { value += step; }
        constexpr bool operator!=(I limit) const { return value < limit; }
    };

    constexpr Iterator begin() const { return {first, step}; }
    constexpr I end() const { return last; }
};

}  // namespace anysparse
