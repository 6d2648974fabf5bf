#pragma once

#include "device/numeric.hpp"

// Several adjacent elements in one load or store. Callers promise only the alignment of an element,
// so the host asks `is_wide_aligned` and picks a kernel or a path.
namespace anysparse {

/// The most elements that one instruction moves.
template <class T>
inline constexpr int widest = 16 / sizeof(T);

/// N adjacent elements, aligned to their whole size. N is a power of two, at most `widest`.
template <class T, int N = widest<T>>
struct alignas(N * sizeof(T)) Wide {
    T at[N];
};

template <int N, class T>
bool is_wide_aligned(const T* address) {
    return reinterpret_cast<std::uintptr_t>(address) % alignof(Wide<T, N>) == 0;
}

namespace detail {

/// A type that compilers move in one piece. Like `char`, it may alias anything.
template <std::size_t Bytes>
struct WideWord {
    using Part = std::conditional_t<Bytes % 4 == 0, u32, u8>;
    // NOLINTNEXTLINE(modernize-use-using): g++ drops these attributes from an alias
    typedef Part type __attribute__((vector_size(Bytes), may_alias));
};

template <int N, class T>
DEVICE auto* wide_word(T* address) {
#if defined(ANYSPARSE_SIMULATED)
    if (!is_wide_aligned<N>(address)) __builtin_trap();  // as a GPU would
#endif
    using Word = WideWord<N * sizeof(T)>;
    if constexpr (std::is_const_v<T>)
        return reinterpret_cast<const typename Word::type*>(address);
    else
        return reinterpret_cast<typename Word::type*>(address);
}

}  // namespace detail

/// Reads device or shared memory that is aligned as Wide<T, N>. One element needs only its own
/// alignment.
template <int N, class T>
DEVICE Wide<T, N> load_wide(const T* address) {
    if constexpr (N == 1)
        return {*address};
    else
        return bits_as<Wide<T, N>>(*detail::wide_word<N>(address));
}

/// The converse of load_wide.
template <int N, class T>
DEVICE void store_wide(T* address, Wide<T, N> value) {
    if constexpr (N == 1)
        *address = value.at[0];
    else
        *detail::wide_word<N>(address) =
            bits_as<typename detail::WideWord<N * sizeof(T)>::type>(value);
}

}  // namespace anysparse
