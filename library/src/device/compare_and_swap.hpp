#pragma once

#include "device/numeric.hpp"

namespace anysparse {

/// Stores `desired` in an integer if that holds `expected`, and returns what it held. Unordered.
template <class T>
    requires std::is_integral_v<T>
DEVICE T compare_and_swap(T* address, std::type_identity_t<T> expected,
                          std::type_identity_t<T> desired) {
#if defined(ANYSPARSE_NVIDIA)
    if constexpr (sizeof(T) == 8)
        return __nvvm_atom_cas_gen_ll(reinterpret_cast<long long*>(address), expected, desired);
    else if constexpr (sizeof(T) == 4)
        return __nvvm_atom_cas_gen_i(reinterpret_cast<int*>(address), expected, desired);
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
