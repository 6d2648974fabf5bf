#pragma once

#include "device/platform.hpp"

// Unordered atomics on integers in shared memory. Only on a GPU do a block's threads run at once.
namespace anysparse {

/// Stores `value` if the integer is `expected`, and returns what it was.
template <class T>
DEVICE T shared_compare_swap(T* address, T expected, T value) {
#if defined(ANYSPARSE_GPU)
    __scoped_atomic_compare_exchange_n(address, &expected, value, false, __ATOMIC_RELAXED,
                                       __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
    return expected;
#else
    const T seen = *address;
    if (seen == expected) *address = value;
    return seen;
#endif
}

DEVICE void shared_or(u32* address, u32 bits) {
#if defined(ANYSPARSE_GPU)
    __scoped_atomic_fetch_or(address, bits, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
#else
    *address |= bits;
#endif
}

DEVICE void shared_max(u32* address, u32 value) {
#if defined(ANYSPARSE_GPU)
    __scoped_atomic_fetch_max(address, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
#else
    *address = max(*address, value);
#endif
}

}  // namespace anysparse
