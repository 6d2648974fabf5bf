#pragma once

#include <type_traits>

#include "device/numeric.hpp"

// Loads, atomics and fences. The GPU builds add cache hints; the meaning is the same everywhere.
namespace anysparse {

namespace detail {

#if defined(ANYSPARSE_NVIDIA)
#define ANYSPARSE_NVIDIA_LOAD(name, instruction, qualifier)                                        \
    template <class Word>                                                                          \
    DEVICE Word name(const Word* address) {                                                        \
        std::conditional_t<sizeof(Word) == 8, u64, u32> word;                                      \
        if constexpr (sizeof(Word) == 8)                                                           \
            asm qualifier(instruction ".u64 %0, [%1];" : "=l"(word) : "l"(address));               \
        else                                                                                       \
            asm qualifier(instruction ".u%2 %0, [%1];"                                             \
                          : "=r"(word)                                                             \
                          : "l"(address), "n"(8 * sizeof(Word)));                                  \
        return word;                                                                               \
    }
// Volatile, or the compiler may run a guarded load ahead of its guard.
ANYSPARSE_NVIDIA_LOAD(stream_word, "ld.global.nc.L1::no_allocate", volatile)
ANYSPARSE_NVIDIA_LOAD(coherent_word, "ld.relaxed.gpu.global", volatile)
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
    // The halves of a complex value share a cache line, which the second load would fetch again.
    if constexpr (sizeof(T) == alignof(T))
        return detail::load_words(address, [](auto* word) { return detail::stream_word(word); });
#endif
    return *address;
}

/// Reads what another block of this launch wrote, once Block::arrives_last has ordered the two.
template <class T>
DEVICE T load_coherent(const T* address) {
#if defined(ANYSPARSE_GPU)
    return detail::load_words(address, [](auto* word) { return detail::coherent_word(word); });
#else
    return *address;
#endif
}

/// Orders this thread's earlier accesses before its later ones, as seen by the whole device.
DEVICE void fence() {
#if defined(ANYSPARSE_NVIDIA)
    asm volatile("fence.acq_rel.gpu;" ::: "memory");
#elif defined(ANYSPARSE_AMD)
    __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, "agent");
#else
    __atomic_thread_fence(__ATOMIC_ACQ_REL);
#endif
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
