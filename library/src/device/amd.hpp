#pragma once

#include "device/amd_rocprim.hpp"
#include "device/group.hpp"

namespace anysparse {

/// AMD GPUs. The lanes of a wave run in lockstep, so the collectives need no mask of members.
struct Gpu {
    static constexpr int wave_size = ANYSPARSE_AMD_WAVE_SIZE;

    DEVICE static int thread() { return __builtin_amdgcn_workitem_id_x(); }
    DEVICE static int block() {
        return __builtin_amdgcn_workgroup_id_y() * grid_width + __builtin_amdgcn_workgroup_id_x();
    }
    DEVICE static int blocks() {
        return __builtin_amdgcn_grid_size_y() *
               (__builtin_amdgcn_grid_size_x() / __builtin_amdgcn_workgroup_size_x());
    }

    DEVICE static void await_earlier_work() {}

    DEVICE static void sync_block() {
        __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
        __builtin_amdgcn_s_barrier();
        __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
    }

    // rocPRIM 5.3's wave_barrier has no fence.
    DEVICE static void sync_lanes(LaneMask) {
        __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
        __builtin_amdgcn_wave_barrier();
        __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
    }

    /// Called in each turn of a spin loop. Only other waves run meanwhile.
    DEVICE static void pause() { __builtin_amdgcn_s_sleep(1); }

    // The builtin for the other wave size does not compile, which guards wave_size.
    DEVICE static LaneMask ballot(LaneMask, bool vote) {
#if ANYSPARSE_AMD_WAVE_SIZE == 64
        return __builtin_amdgcn_ballot_w64(vote);
#else
        return __builtin_amdgcn_ballot_w32(vote);
#endif
    }

    template <class T>
    DEVICE static T shuffle(LaneMask, T value, int lane) {
        return rocprim::warp_shuffle(value, lane, wave_size);
    }

    template <class T>
    DEVICE static T shuffle_xor(LaneMask, T value, int distance) {
        return rocprim::warp_shuffle_xor(value, distance, wave_size);
    }

    template <class T, class Combine>
    DEVICE static T reduce_wave(T value, Combine combine) {
        using Reduce = rocprim::warp_reduce<T, wave_size, /*UseAllReduce=*/true>;
        typename Reduce::storage_type unused;  // whole waves reduce in registers
        Reduce().reduce(value, value, unused, combine);
        return value;
    }

    template <class T>
    DEVICE static T scan_wave(T value) {
        using Scan = rocprim::warp_scan<T, wave_size>;
        typename Scan::storage_type unused;
        Scan().inclusive_scan(value, value, unused);
        return value;
    }
};

}  // namespace anysparse
