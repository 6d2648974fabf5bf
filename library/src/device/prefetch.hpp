#pragma once

#include "device/platform.hpp"

namespace anysparse {

/// Starts to bring a line of device memory into the device's shared cache, where that can be asked.
DEVICE void prefetch([[maybe_unused]] const void* address) {
#if defined(ANYSPARSE_NVIDIA)
    asm volatile("prefetch.global.L2 [%0];" ::"l"(address));
#endif
}

/// Keeps the compiler from putting earlier loads after later uses of other loads.
DEVICE void issue_loads() {
#if defined(ANYSPARSE_NVIDIA)
    __nvvm_bar_warp_sync(__nvvm_activemask());
#elif defined(ANYSPARSE_AMD)
    __builtin_amdgcn_sched_barrier(0);
#endif
}

}  // namespace anysparse
