#pragma once

#include <type_traits>

#include "device/numeric.hpp"

// Loads and atomics. The GPU builds add cache hints; the meaning is the same everywhere.
namespace anysparse {

namespace detail {

#if defined(ANYSPARSE_NVIDIA)
#define ANYSPARSE_NVIDIA_LOAD(name, instruction)                                                   \
    template <class Word>                                                                          \
    DEVICE Word name(const Word* address) {                                                        \
        std::conditional_t<sizeof(Word) == 8, u64, u32> word;                                      \
        if constexpr (sizeof(Word) == 8)                                                           \
            asm volatile(instruction ".u64 %0, [%1];" : "=l"(word) : "l"(address));                \
        else                                                                                       \
            asm volatile(instruction ".u%2 %0, [%1];"                                              \
                         : "=r"(word)                                                              \
                         : "l"(address), "n"(8 * sizeof(Word)));                                   \
        return word;                                                                               \
    }
// Volatile, or the compiler may run a guarded load ahead of its guard.
ANYSPARSE_NVIDIA_LOAD(stream_word, "ld.global.cs")
ANYSPARSE_NVIDIA_LOAD(coherent_word, "ld.relaxed.gpu.global")
#undef ANYSPARSE_NVIDIA_LOAD
#elif defined(ANYSPARSE_AMD)
template <class Word>
DEVICE Word stream_word(const Word* address) {
    return __builtin_nontemporal_load(address);
}
template <class Word>
DEVICE Word coherent_word(const Word* address) {
    return __hip_atomic_load(address, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}
#endif

/// Loads a T as words of its own alignment, which is all that callers guarantee.
template <class T, class Load>
DEVICE T load_words(const T* address, Load load) {
    RawOf<T> raw;
    const auto* words = reinterpret_cast<const typename RawOf<T>::Word*>(address);
    UNROLL
    for (std::size_t w = 0; w < sizeof(T) / alignof(T); ++w)
        raw.words[w] = load(words + w);
    return bits_as<T>(raw);
}

}  // namespace detail

/// Reads data that the kernel uses once and never writes, sparing the cache for what is reused.
template <class T>
DEVICE T load_once(const T* address) {
#if defined(ANYSPARSE_GPU)
    return detail::load_words(address, [](auto* word) { return detail::stream_word(word); });
#else
    return *address;
#endif
}

/// Reads what another block of this launch wrote, once arrives_last has ordered the two.
template <class T>
DEVICE T load_coherent(const T* address) {
#if defined(ANYSPARSE_GPU)
    return detail::load_words(address, [](auto* word) { return detail::coherent_word(word); });
#else
    return *address;
#endif
}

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

}  // namespace anysparse
