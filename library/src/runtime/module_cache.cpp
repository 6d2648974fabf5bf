#include "runtime/module_cache.hpp"

#include <sstream>

#include "loader/bundle.hpp"
#include "loader/error.hpp"
#include "loader/select.hpp"
#include "runtime/error.hpp"
#include "runtime/gpu_device.hpp"

namespace anysparse {
namespace {

std::string how_to_rebuild(const DeviceInfo& device) {
    const std::string processor = loader::Target::parse(device.target).processor;
    return text("rebuild with ./rmake.py -a ", processor, " (CMake: -DGPU_TARGETS=", processor,
                ")");
}

template <class... Part>
[[noreturn]] void fail_mismatch(const DeviceInfo& device, const Part&... rest) {
    fail(rocsparse_status_arch_mismatch, "no usable code for ", device.name, " (", device.target,
         "): this build holds ", *held_targets ? held_targets : "no GPU target", "; ", rest...);
}

loader::Bundle read_bundle(const Family& family, Driver::Vendor vendor) try {
    const auto& embedded = vendor == Driver::Vendor::amd ? family.amd : family.nvidia;
    return loader::Bundle(loader::Bytes(embedded.begin, embedded.end));
} catch (const loader::Error& error) {
    fail(rocsparse_status_internal_error, "the ", family.name,
         " bundle is damaged: ", error.what());
}

}  // namespace

void require_code_for(const DeviceInfo& device) {
    const auto target = loader::Target::parse(device.target);
    std::istringstream list(held_targets);
    for (std::string held; list >> held;)
        if (loader::may_serve(loader::Target::parse(held), target)) return;
    fail_mismatch(device, how_to_rebuild(device));
}

ModuleCache::ModuleCache(const Driver& driver, const GpuDevice& device)
    : driver_(driver), device_(device) {}

const Kernel::Loaded& ModuleCache::load(const Kernel& kernel) {
    const std::scoped_lock lock(mutex_);
    if (const auto* found = find(kernel)) return *found;

    const Module& module = module_of(*kernel.family);
    const std::string symbol = kernel_symbol(*kernel.entry);
    // Asked first because HIP aborts on some names that are not kernels.
    if (!module.object.has_kernel(symbol))
        fail(rocsparse_status_internal_error, "the ", kernel.family->name, " code object ",
             module.entry_id, " has no kernel ", loader::demangle(symbol));
    void* function = nullptr;
    driver_.get_function(&function, module.handle, symbol.c_str());
    device_.configure(kernel, function);

    const bool awaits = !module.target.is_amd() && module.target.sm() >= 90;
    auto* loaded = new Kernel::Loaded{&device_, function, awaits, kernel.loaded.load()};
    while (!kernel.loaded.compare_exchange_weak(loaded->next, loaded)) {
        // Another device's cache got in first, and `next` now names its link.
    }
    return *loaded;
}

CodeOrigin ModuleCache::load(const Family& family) {
    for (const auto kernel : family.kernels)
        load(kernel());
    const std::scoped_lock lock(mutex_);
    const Module& module = module_of(family);
    return {module.entry_id.c_str(), module.passed_over.c_str()};
}

const ModuleCache::Module& ModuleCache::module_of(const Family& family) {
    std::unique_ptr<Module>& cached = modules_[&family];
    if (!cached) cached = load_best(family);
    return *cached;
}

std::unique_ptr<ModuleCache::Module> ModuleCache::load_best(const Family& family) const {
    const DeviceInfo& device = device_.info();
    const loader::Bundle bundle = read_bundle(family, driver_.vendor);
    const auto target = loader::Target::parse(device.target);
    const auto candidates = loader::candidates(bundle, target);
    if (candidates.empty()) fail_mismatch(device, how_to_rebuild(device));

    std::string reasons;
    bool runtime_refused = false;
    for (const loader::Entry* entry : candidates) {
        const char* const separator = reasons.empty() ? "" : "; ";
        try {
            auto module = std::make_unique<Module>(Module{
                loader::CodeObject(*entry), entry->target.value_or(target), entry->id, reasons});
            const int code = driver_.load_module.attempt(&module->handle, module->object.image());
            if (code == 0) return module;
            if (!Driver::refuses_image(code)) driver_.fail_call("loading a module", code);
            reasons +=
                text(separator, "the runtime refused ", entry->id, ": ", driver_.describe(code));
            runtime_refused = true;
        } catch (const loader::Error& error) {
            reasons += text(separator, entry->id, " is unusable: ", error.what());
        }
    }
    if (!runtime_refused)
        fail(rocsparse_status_internal_error, "the ", family.name, " code is defective: ", reasons);
    const std::optional<loader::Target>& best = candidates.front()->target;
    const bool has_own_code = best && best->processor == target.processor;
    fail_mismatch(device, reasons, "; update the runtime ", device.runtime,
                  has_own_code ? "" : ", or " + how_to_rebuild(device));
}

}  // namespace anysparse
