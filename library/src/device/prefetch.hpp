#pragma once

#include "device/platform.hpp"

namespace anysparse {

/// A hint, which only NVIDIA GPUs take: the block will soon read these bytes of device memory. They
/// travel to the L2 cache meanwhile, and hold no registers.
DEVICE void prefetch([[maybe_unused]] auto block, [[maybe_unused]] const void* start,
                     [[maybe_unused]] int bytes) {
#if defined(ANYSPARSE_NVIDIA)
    constexpr int unit = 64;  // what a miss brings from memory
    for (int at = block.thread() * unit; at < bytes; at += block.size * unit)
        asm volatile("prefetch.global.L2 [%0];" : : "l"(static_cast<const char*>(start) + at));
#endif
}

}  // namespace anysparse
