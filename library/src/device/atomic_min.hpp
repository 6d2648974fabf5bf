#pragma once

#include "device/memory.hpp"

namespace anysparse {

/// Lowers a word of device memory to `value`, unless it is lower already. Unordered.
DEVICE void atomic_min(u64* address, u64 value) {
#if defined(ANYSPARSE_GPU)
    if (load_coherent(address) <= value) return;  // many threads can read at once, but not write
#if defined(ANYSPARSE_NVIDIA)
    __nvvm_atom_min_gen_ul(address, value);
#else
    __hip_atomic_fetch_min(address, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
#endif
#else
    u64 seen = __atomic_load_n(address, __ATOMIC_RELAXED);
    while (value < seen && !__atomic_compare_exchange_n(address, &seen, value, true,
                                                        __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
    }
#endif
}

}  // namespace anysparse
