#pragma once

#include <type_traits>

#include "device/numeric.hpp"

// Loads. The GPU builds add cache hints; the meaning is the same everywhere.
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

}  // namespace anysparse
