#pragma once

#include "device/group.hpp"

namespace anysparse {

/// NVIDIA GPUs, through compiler builtins alone, so that no CUDA toolkit is needed.
struct Gpu {
    static constexpr int wave_size = 32;

    DEVICE static int thread() { return __nvvm_read_ptx_sreg_tid_x(); }
    DEVICE static int block() {
        return __nvvm_read_ptx_sreg_ctaid_y() * grid_width + __nvvm_read_ptx_sreg_ctaid_x();
    }
    DEVICE static int blocks() {
        return __nvvm_read_ptx_sreg_nctaid_y() * __nvvm_read_ptx_sreg_nctaid_x();
    }

    /// From sm_90 on, a kernel is launched while the one before it drains, and waits here.
    DEVICE static void await_earlier_work() {
#if __CUDA_ARCH__ >= 900
        asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
    }

    DEVICE static void sync_block() { __syncthreads(); }
    DEVICE static void sync_lanes(LaneMask members) { __nvvm_bar_warp_sync(members); }

    /// Called in each turn of a spin loop. Other warps run while a poll is in flight.
    DEVICE static void pause() {}

    DEVICE static LaneMask ballot(LaneMask members, bool vote) {
        return __nvvm_vote_ballot_sync(members, vote);
    }

    template <class T>
    DEVICE static T shuffle(LaneMask members, T value, int lane) {
        return by_words(
            value, [=](int word) { return __nvvm_shfl_sync_idx_i32(members, word, lane, 31); });
    }

    template <class T>
    DEVICE static T shuffle_xor(LaneMask members, T value, int distance) {
        return by_words(value, [=](int word) {
            return __nvvm_shfl_sync_bfly_i32(members, word, distance, 31);
        });
    }

private:
    template <class T>
    DEVICE static T by_words(T value, auto exchange) {
        static_assert(sizeof(T) % 4 == 0);
        auto raw = bits_as<Raw<sizeof(T), 4>>(value);
        UNROLL
        for (u32& word : raw.words)
            word = exchange(word);
        return bits_as<T>(raw);
    }
};

}  // namespace anysparse
