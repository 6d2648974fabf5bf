#pragma once

#include "device/platform.hpp"

namespace anysparse {

/// An array that a sort moves along with its keys, from one place to another or in place. Its
/// elements are whole 32-bit words, so that one kernel serves every type. By default there is none.
struct Payload {
    const u32* from = nullptr;  // null stands for the elements' positions: 0, 1, 2...
    u32* to = nullptr;
    int words = 0;

    /// None if `to` is null.
    template <class T>
    static Payload of(const T* from, T* to) {
        static_assert(alignof(T) >= alignof(u32), "sort positions instead, and then gather");
        return {reinterpret_cast<const u32*>(from), reinterpret_cast<u32*>(to),
                to ? int{sizeof(T) / sizeof(u32)} : 0};
    }

    template <class T>
    static Payload in_place(T* elements) {
        return of<T>(elements, elements);
    }

    /// Gives the position, from zero, that each sorted element came from.
    template <class I>
    static Payload positions(I* to) {
        return of<I>(nullptr, to);
    }

    DEVICE u32 word(i64 element, int w) const {
        return from ? from[element * words + w] : u32(element >> 32 * w);
    }

    DEVICE void copy(i64 element, i64 place) const {
        for (int w = 0; w < words; ++w)
            to[place * words + w] = word(element, w);
    }
};

}  // namespace anysparse
