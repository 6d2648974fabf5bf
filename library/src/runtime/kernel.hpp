#pragma once

#include <atomic>
#include <cstddef>
#include <span>
#include <string>
#include <typeinfo>

namespace anysparse {

class GpuDevice;
struct Kernel;

/// Kernels that are compiled, bundled and loaded together.
struct Family {
    /// A compressed bundle within the library. Empty if the build has no target of its vendor.
    struct Embedded {
        const std::byte* begin;
        const std::byte* end;
    };

    const char* name;
    Embedded amd, nvidia;
    std::span<const Kernel& (*const)()> kernels;
};

/// What the runtime knows of one kernel type.
struct Kernel {
    /// The kernel as loaded on one device. Links are only ever added, so readers take no lock.
    struct Loaded {
        const GpuDevice* device;
        void* function;
        bool awaits_earlier_work;  // by itself: see Gpu::await_earlier_work
        const Loaded* next;
    };

    const Family* family;
    int threads;
    const std::type_info* entry;
    void (*run_on_cpu)(const void* arguments, int block, int blocks);
    int resident_blocks = 0;  // see device/block.hpp
    mutable std::atomic<const Loaded*> loaded = nullptr;
};

/// The symbol of K's entry point in a GPU code object, from typeid(entry<K>).
inline std::string kernel_symbol(const std::type_info& entry) {
    return std::string("_Z") + entry.name() + "vT_";
}

/// Defined by the family that lists K, so that launching any other variant fails to link.
template <class K>
const Kernel& kernel_of();

/// Every family in the library.
std::span<const Family* const> families();

/// The GPU targets that each family was compiled for, such as "gfx90a gfx1201 sm_80".
extern const char* const held_targets;

}  // namespace anysparse
