#pragma once

#include "device/loads.hpp"

// Atomic operations, whose scope is the device.
namespace anysparse {

/// Adds `weight` to a counter after this thread's earlier writes, and returns its previous value.
DEVICE u32 arrive(u32* counter, u32 weight) {
#if defined(ANYSPARSE_NVIDIA)
    // An acquire would empty the L1 cache of every block on this SM; load_coherent bypasses it.
    u32 earlier;
    asm volatile("atom.release.gpu.global.add.u32 %0, [%1], %2;"
                 : "=r"(earlier)
                 : "l"(counter), "r"(weight)
                 : "memory");
    return earlier;
#elif defined(ANYSPARSE_AMD)
    return __hip_atomic_fetch_add(counter, weight, __ATOMIC_ACQ_REL, __HIP_MEMORY_SCOPE_AGENT);
#else
    return __atomic_fetch_add(counter, weight, __ATOMIC_ACQ_REL);
#endif
}

/// Counts this thread in at `counter`, and tells whether it is the last of `expected` arrivals.
/// If so, its wave may read with load_coherent what the others wrote before they arrived. Nobody
/// waits, and the counter is zero again afterwards.
DEVICE bool arrives_last(u32* counter, u32 expected) {
    u32 earlier;
#if defined(ANYSPARSE_NVIDIA)
    // As `arrive`, but this instruction also clears the counter.
    asm volatile("atom.release.gpu.global.inc.u32 %0, [%1], %2;"
                 : "=r"(earlier)
                 : "l"(counter), "r"(expected - 1)
                 : "memory");
#else
    earlier = arrive(counter, 1);
    if (earlier == expected - 1) *counter = 0;
#endif
    return earlier == expected - 1;
}

/// As arrives_last, for arrivals whose number nobody knows. Their weights add up to zero, and those
/// of a part of them never do.
DEVICE bool balances(u32* counter, u32 weight) {
    return arrive(counter, weight) + weight == 0;
}

/// Adds to an integer in device or shared memory and returns its previous value. Unordered.
template <class T>
    requires std::is_integral_v<T>
DEVICE T fetch_add(T* address, std::type_identity_t<T> value) {
#if defined(ANYSPARSE_NVIDIA)
    if constexpr (sizeof(T) == 8)
        return __nvvm_atom_add_gen_ll(reinterpret_cast<long long*>(address), value);
    else
        return __nvvm_atom_add_gen_i(reinterpret_cast<int*>(address), value);
#elif defined(ANYSPARSE_AMD)
    return __hip_atomic_fetch_add(address, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
#else
    return __atomic_fetch_add(address, value, __ATOMIC_RELAXED);
#endif
}

/// Adds to a value that other threads add to as well. The halves of a complex value go separately.
template <class T>
DEVICE void atomic_add(T* address, T value) {
    if constexpr (is_complex<T>) {
        atomic_add(&address->re, value.re);
        atomic_add(&address->im, value.im);
    } else if constexpr (std::is_integral_v<T>) {
        fetch_add(address, value);
    } else {
#if defined(ANYSPARSE_NVIDIA)
        if constexpr (sizeof(T) == 8)
            __nvvm_atom_add_gen_d(address, value);
        else
            __nvvm_atom_add_gen_f(address, value);
#elif defined(ANYSPARSE_AMD)
        __hip_atomic_fetch_add(address, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
#else
        T seen, sum;
        __atomic_load(address, &seen, __ATOMIC_RELAXED);
        do
            sum = seen + value;
        while (!__atomic_compare_exchange(address, &seen, &sum, true, __ATOMIC_RELAXED,
                                          __ATOMIC_RELAXED));
#endif
    }
}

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
