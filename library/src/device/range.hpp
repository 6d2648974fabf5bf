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

/// A loop that the compiler can see to run once at most.
struct AtMostOne {
    i64 value;
    bool present;

    constexpr AtMostOne begin() const { return *this; }
    constexpr bool end() const { return false; }
    constexpr i64 operator*() const { return value; }
    constexpr void operator++() { present = false; }
    constexpr bool operator!=(bool) const { return present; }
};

}  // namespace anysparse
