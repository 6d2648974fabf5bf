#pragma once

#include "device/batch.hpp"
#include "device/wide.hpp"

namespace anysparse {

/// `Count` adjacent elements, which fill aligned words of 16 bytes, as a stage of a Batch.
template <int Count, class T>
DEVICE auto load_run(const T* first) {
    Wide<T> parts[Count / widest<T>];
    UNROLL
    for (int p = 0; p < Count / widest<T>; ++p)
        parts[p] = load_wide<widest<T>>(first + p * widest<T>);
    return bits_as<typename Batch<Count, int>::template Registers<T>>(parts);
}

/// As load_once, for a type that is made of aligned words of 16 bytes.
template <class T>
    requires(alignof(T) == 16)
DEVICE T load_words_once(const T* address) {
#if defined(ANYSPARSE_GPU)
    using Word = u32 __attribute__((ext_vector_type(4)));
    Word words[sizeof(T) / 16];
    const auto* from = reinterpret_cast<const Word*>(address);
    UNROLL
    for (Word& word : words) {
#if defined(ANYSPARSE_NVIDIA)
        u32 a, b, c, d;
        asm volatile("ld.global.cs.v4.u32 {%0, %1, %2, %3}, [%4];"
                     : "=r"(a), "=r"(b), "=r"(c), "=r"(d)
                     : "l"(from++));
        word = Word{a, b, c, d};
#else
        word = __builtin_nontemporal_load(from++);
#endif
    }
    return bits_as<T>(words);
#else
    return *address;
#endif
}

}  // namespace anysparse
