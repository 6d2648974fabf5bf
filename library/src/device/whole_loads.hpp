#pragma once

#include "device/loads.hpp"

// A complex array need only be aligned to half an element, and NVIDIA GPUs then load each half by
// itself. Nearly all arrays are aligned better than that.
namespace anysparse {

#if defined(ANYSPARSE_NVIDIA)
template <class T>
struct alignas(sizeof(T)) WhollyAligned : T {};

DEVICE WhollyAligned<c64> load_once(const WhollyAligned<c64>* address) {
    WhollyAligned<c64> z;
    asm volatile("ld.global.cs.v2.f64 {%0, %1}, [%2];" : "=d"(z.re), "=d"(z.im) : "l"(address));
    return z;
}
#endif

/// Calls body(arrays...), with pointers that load an element at once if the addresses allow it.
template <class... T>
DEVICE void with_whole_loads(auto body, const T*... arrays) {
#if defined(ANYSPARSE_NVIDIA)
    if constexpr ((is_complex<T> || ...))
        if (((reinterpret_cast<u64>(arrays) % sizeof(T) == 0) && ...))
            return body(
                reinterpret_cast<const std::conditional_t<is_complex<T>, WhollyAligned<T>, T>*>(
                    arrays)...);
#endif
    body(arrays...);
}

}  // namespace anysparse
