#pragma once

#include "device/wide.hpp"
#include "ops/primitives/scratch.hpp"

namespace anysparse::ops {

/// A Board and then its ticket counter, in words that one launch makes pending. See scratch.hpp for
/// how to make one.
struct BoardMemory {
    BoardMemory(Scratch& scratch, i64 board_bytes)
        : size(ceil_div(board_bytes, sizeof *words) + 1), words(scratch.take<Wide<u32>>(size)) {}

    template <class Slot>
    Slot* slots() const {
        return reinterpret_cast<Slot*>(words);
    }
    u32* tickets() const { return words[size - 1].at; }

    i64 size;
    Wide<u32>* words;
};

}  // namespace anysparse::ops
