#pragma once

#include <map>
#include <mutex>

#include "loader/code_object.hpp"
#include "loader/target.hpp"
#include "runtime/driver.hpp"
#include "runtime/kernel.hpp"

namespace anysparse {

class GpuDevice;

/// Fails with arch_mismatch, saying how to rebuild, unless a held target can serve the device.
void require_code_for(const DeviceInfo& device);

/// The kernel families that one GPU has loaded. A family is inflated and loaded at its first use,
/// and the runtime sees only the bare code object. Nothing is unloaded: HIP does not copy images,
/// and may be gone by the time that our destructors would run.
class ModuleCache {
public:
    ModuleCache(const Driver& driver, const GpuDevice& device);

    /// Null unless the kernel is loaded. Takes no lock.
    const Kernel::Loaded* find(const Kernel& kernel) const {
        const auto* loaded = kernel.loaded.load(std::memory_order_acquire);
        while (loaded && loaded->device != &device_)
            loaded = loaded->next;
        return loaded;
    }

    /// Loads the kernel, and its family if need be. The device must be current.
    const Kernel::Loaded& load(const Kernel& kernel);
    /// Loads every kernel of the family. The device must be current.
    CodeOrigin load(const Family& family);

private:
    struct Module {
        loader::CodeObject object;
        loader::Target target;
        std::string entry_id;
        std::string passed_over;
        void* handle = nullptr;
    };

    const Module& module_of(const Family& family);
    std::unique_ptr<Module> load_best(const Family& family) const;

    const Driver& driver_;
    const GpuDevice& device_;
    std::mutex mutex_;
    std::map<const Family*, std::unique_ptr<Module>> modules_;
};

}  // namespace anysparse
