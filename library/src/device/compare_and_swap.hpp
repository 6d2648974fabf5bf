#pragma once

#include "device/numeric.hpp"

namespace anysparse {

/// Stores `desired` in an integer if that holds `expected`, and returns what it held. Unordered.
template <class T>
    requires std::is_integral_v<T>
DEVICE T compare_and_swap(T* address, std::type_identity_t<T> expected,
                          std::type_identity_t<T> desired) {
#if defined(ANYSPARSE_NVIDIA)
    // The __nvvm builtins would put a fence for the whole system before each.
    if constexpr (sizeof(T) >= 4)
        __scoped_atomic_compare_exchange_n(address, &expected, desired, false, __ATOMIC_RELAXED,
                                           __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
    else
        asm volatile("atom.cas.b16 %0, [%1], %0, %2;"
                     : "+h"(expected)
                     : "l"(address), "h"(desired)
                     : "memory");
#elif defined(ANYSPARSE_AMD)
    __hip_atomic_compare_exchange_strong(address, &expected, desired, __ATOMIC_RELAXED,
                                         __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
#else
    __atomic_compare_exchange_n(address, &expected, desired, false, __ATOMIC_RELAXED,
                                __ATOMIC_RELAXED);
#endif
    return expected;
}

}  // namespace anysparse
