#pragma once

#include "device/platform.hpp"

namespace anysparse {

/// As arrives_last, for arrivals whose number nobody knows. Their weights add up to zero, and those
/// of a part of them never do.
DEVICE bool balances(u32* counter, u32 weight) {
    u32 earlier;
#if defined(ANYSPARSE_NVIDIA)
    asm volatile("atom.release.gpu.global.add.u32 %0, [%1], %2;"
                 : "=r"(earlier)
                 : "l"(counter), "r"(weight)
                 : "memory");
#elif defined(ANYSPARSE_AMD)
    earlier = __hip_atomic_fetch_add(counter, weight, __ATOMIC_ACQ_REL, __HIP_MEMORY_SCOPE_AGENT);
#else
    earlier = __atomic_fetch_add(counter, weight, __ATOMIC_ACQ_REL);
#endif
    return earlier + weight == 0;
}

}  // namespace anysparse
