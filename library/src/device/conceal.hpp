#pragma once

#include "device/platform.hpp"

namespace anysparse {

/// Hides a number's history from a GPU's compiler. What is derived from it is then computed
/// again, instead of being kept in registers that the kernel does not have.
template <class T>
DEVICE void conceal([[maybe_unused]] T& value) {
#if defined(ANYSPARSE_NVIDIA)
    if constexpr (sizeof(T) == 8)
        asm volatile("" : "+l"(value));
    else
        asm volatile("" : "+r"(value));
#elif defined(ANYSPARSE_AMD)
    asm volatile("" : "+v"(value));
#endif
}

}  // namespace anysparse
