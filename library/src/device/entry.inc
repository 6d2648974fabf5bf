// Compiled once for each kernel family and GPU target: makes an entry point of every kernel in
// KERNEL_LIST. runtime/kernel_name.hpp derives the symbols from this template's name.

#include "device/block.hpp"
#include "device/type_list.hpp"

#if defined(ANYSPARSE_AMD)
#include "device/amd.hpp"
#define BOUNDS(threads, resident) amdgpu_flat_work_group_size(threads, threads)
#else
#include "device/nvidia.hpp"
#define BOUNDS(threads, resident) launch_bounds(threads, resident)
#endif

#include KERNEL_HEADER

namespace anysparse {

template <class K>
__attribute__((global, BOUNDS(K::threads, resident_blocks<K>))) void entry(K kernel) {
    Gpu::await_earlier_work();
    const Block<Gpu, K::threads> block(Gpu::thread(), Gpu::block(), Gpu::blocks());
    if constexpr (HasShared<K>) {
        __attribute__((shared)) typename K::Shared shared;
        kernel(block, shared);
    } else {
        kernel(block);
    }
}

template <class... K>
void instantiate(List<K...>) {
    (static_cast<void>(&entry<K>), ...);
}

void instantiate_family() {
    instantiate(KERNEL_LIST{});
}

}  // namespace anysparse
