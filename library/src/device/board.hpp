#pragma once

#include "device/block.hpp"
#include "device/conceal.hpp"

// The one way for threads to wait for each other's results. A value is its own ready flag: a slot
// starts with every bit set, and nothing that is published looks like that. A thread may wait only
// for another wave, of its own block or of one with an earlier ticket.
namespace anysparse {

/// What every byte of a board, and of a ticket counter, must be at the start.
inline constexpr u8 pending_byte = 0xff;

namespace detail {

/// A T as the pieces that are written at once, each of which carries its own flag in its top word.
template <class T>
struct Pieces {
    static_assert(alignof(T) >= 4);
    static constexpr int words = sizeof(T) / 4, piece_words = alignof(T) >= 8 ? 2 : 1;
    u32 word[words];
};

template <bool InBlock, class Word>
DEVICE Word peek_word(const Word* address) {
#if defined(ANYSPARSE_NVIDIA)
    if constexpr (InBlock) {
        return *static_cast<const volatile Word*>(address);
    } else if constexpr (sizeof(Word) == 16) {
        u64 low, high;
        asm volatile("ld.relaxed.gpu.global.v2.u64 {%0, %1}, [%2];"
                     : "=l"(low), "=l"(high)
                     : "l"(address));
        return Word{low, high};
    } else {
        return coherent_word(address);
    }
#elif defined(ANYSPARSE_AMD)
    return __hip_atomic_load(address, __ATOMIC_RELAXED,
                             InBlock ? __HIP_MEMORY_SCOPE_WORKGROUP : __HIP_MEMORY_SCOPE_AGENT);
#else
    return __atomic_load_n(address, __ATOMIC_RELAXED);
#endif
}

template <bool InBlock, class Word>
DEVICE void publish_word(Word* address, Word word) {
#if defined(ANYSPARSE_NVIDIA)
    // In shared memory an exchange is as fast as a store, and tells race checkers what is meant.
    if constexpr (InBlock && sizeof(Word) == 16) {
        publish_word<true, u64>(reinterpret_cast<u64*>(address), word[0]);
        publish_word<true, u64>(reinterpret_cast<u64*>(address) + 1, word[1]);
    } else if constexpr (InBlock && sizeof(Word) == 8)
        __nvvm_atom_xchg_gen_ll(reinterpret_cast<long long*>(address), word);
    else if constexpr (InBlock)
        __nvvm_atom_xchg_gen_i(reinterpret_cast<int*>(address), word);
    else if constexpr (sizeof(Word) == 16)
        asm volatile("st.relaxed.gpu.global.v2.u64 [%0], {%1, %2};" ::"l"(address), "l"(word[0]),
                     "l"(word[1]));
    else if constexpr (sizeof(Word) == 8)
        asm volatile("st.relaxed.gpu.global.u64 [%0], %1;" ::"l"(address), "l"(word));
    else
        asm volatile("st.relaxed.gpu.global.u32 [%0], %1;" ::"l"(address), "r"(word));
#elif defined(ANYSPARSE_AMD)
    __hip_atomic_store(address, word, __ATOMIC_RELAXED,
                       InBlock ? __HIP_MEMORY_SCOPE_WORKGROUP : __HIP_MEMORY_SCOPE_AGENT);
#else
    __atomic_store_n(address, word, __ATOMIC_RELAXED);
#endif
}

/// A T as the widest words that one instruction can poll.
template <class T>
struct BoardWords {
    using Piece = std::conditional_t<alignof(T) >= 8, u64, u32>;
#if defined(ANYSPARSE_NVIDIA)
    using Pair = u64 __attribute__((ext_vector_type(2)));
    using Word = std::conditional_t<alignof(T) >= 16, Pair, Piece>;
#else
    using Word = Piece;
#endif
    static constexpr int count = sizeof(T) / sizeof(Word);
    Word word[count];
};

}  // namespace detail

/// What a slot holds until its value is published.
template <class T>
DEVICE T pending_value() {
    detail::Pieces<T> pieces;
    UNROLL
    for (u32& word : pieces.word)
        word = ~u32{0};
    return bits_as<T>(pieces);
}

/// Whether any piece of a peeked value has yet to arrive.
template <class T>
DEVICE bool is_pending(const T& value) {
    const auto pieces = bits_as<detail::Pieces<T>>(value);
    u32 highest = 0;
    UNROLL
    for (int w = pieces.piece_words - 1; w < pieces.words; w += pieces.piece_words)
        highest = max(highest, pieces.word[w]);
    return highest == ~u32{0};
}

/// The whole wave calls `poll` until it returns true for every lane.
DEVICE void wait_for_all(auto block, auto poll) {
    while (block.wave().ballot(!poll()))
        block.pause();
}

/// The whole wave calls `poll` until it returns true for some lane.
DEVICE void wait_for_any(auto block, auto poll) {
    while (!block.wave().ballot(poll()))
        block.pause();
}

/// Slots that are each published once. T holds floating-point numbers, or integers that are not
/// negative. Publishing orders no other memory. `InBlock` is for slots in shared memory.
template <class T, bool InBlock = false>
struct Board {
    T* slots;

    /// Never waits: see is_pending.
    DEVICE T peek(auto slot) const {
        Words words;
        UNROLL
        for (int w = 0; w < Words::count; ++w)
            words.word[w] = detail::peek_word<InBlock>(word(slot, w));
        return bits_as<T>(words);
    }

    /// Every lane of the wave must name the same slot.
    DEVICE void wait(auto block, auto slot) const {
        wait_for_all(block, [&] { return !is_pending(peek(slot)); });
    }

    /// A NaN that looks pending becomes another NaN.
    DEVICE void publish(auto slot, const T& value) const {
        auto pieces = bits_as<detail::Pieces<T>>(value);
        UNROLL
        for (int w = pieces.piece_words - 1; w < pieces.words; w += pieces.piece_words)
            pieces.word[w] = min(pieces.word[w], ~u32{1});
        const auto words = bits_as<Words>(pieces);
        UNROLL
        for (int w = 0; w < Words::count; ++w)
            detail::publish_word<InBlock>(word(slot, w), words.word[w]);
    }

private:
    using Words = detail::BoardWords<T>;

    DEVICE auto* word(auto slot, int w) const {
        return reinterpret_cast<typename Words::Word*>(slots + slot) + w;
    }
};

/// The same slot, hidden from a compiler that would otherwise keep its address in registers
/// throughout a wait.
template <class I>
DEVICE I opaque(I slot) {
#if defined(ANYSPARSE_NVIDIA)
    conceal(slot);
#endif
    return slot;
}

/// 0 for the first block to ask, then 1, and so on. `slot` is in shared memory. Ends with a
/// barrier.
DEVICE u32 take_ticket(auto block, u32* counter, u32& slot) {
    if (block.leads()) slot = fetch_add(counter, 1) + 1;
    block.sync();
    return slot;
}

}  // namespace anysparse
