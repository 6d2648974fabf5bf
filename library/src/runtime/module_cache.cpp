#include "runtime/module_cache.hpp"

#include <sstream>

#include "loader/bundle.hpp"
#include "loader/error.hpp"
#include "loader/select.hpp"
#include "runtime/error.hpp"

namespace anysparse {
namespace {

[[noreturn]] void fail_mismatch(const DeviceInfo& device, const std::string& reasons) {
    const std::string processor = device.target.substr(0, device.target.find(':'));
    fail(rocsparse_status_arch_mismatch, "no usable code for ", device.name, " (", device.target,
         "): this build holds ", *held_targets ? held_targets : "no GPU target", reasons,
         "; rebuild with ./rmake.py -a ", processor, " (CMake: -DGPU_TARGETS=", processor, ")");
}

}  // namespace

void require_code_for(const DeviceInfo& device) {
    const auto target = loader::Target::parse(device.target);
    std::istringstream list(held_targets);
    for (std::string held; list >> held;)
        if (loader::may_serve(loader::Target::parse(held), target)) return;
    fail_mismatch(device, "");
}

ModuleCache::ModuleCache(const Driver& driver, const Device& device)
    : driver_(driver), device_(device) {}

void* ModuleCache::load(const Kernel& kernel) {
    const std::scoped_lock lock(mutex_);
    if (void* function = find(kernel)) return function;

    const Module& module = module_of(*kernel.family);
    const std::string symbol = kernel_symbol(*kernel.entry);
    // Asked first because HIP aborts on some names that are not kernels.
    if (!module.object.has_kernel(symbol))
        fail(rocsparse_status_internal_error, "the ", kernel.family->name, " code object ",
             module.entry_id, " has no kernel ", loader::demangle(symbol));
    void* function = nullptr;
    driver_.get_function(&function, module.handle, symbol.c_str());

    auto* loaded = new Kernel::Loaded{&device_, function, kernel.loaded.load()};
    while (!kernel.loaded.compare_exchange_weak(loaded->next, loaded)) {
        // Another device's cache got in first, and `next` now names its link.
    }
    return function;
}

const ModuleCache::Module& ModuleCache::module_of(const Family& family) {
    std::unique_ptr<Module>& cached = modules_[&family];
    if (cached) return *cached;

    const auto& embedded = driver_.vendor == Driver::Vendor::amd ? family.amd : family.nvidia;
    const loader::Bundle bundle(loader::Bytes(embedded.begin, embedded.end));
    const auto target = loader::Target::parse(device_.info().target);
    std::string refusals;
    for (const loader::Entry* entry : loader::candidates(bundle, target)) {
        try {
            auto module = std::make_unique<Module>(Module{loader::CodeObject(*entry), entry->id});
            const int code = driver_.load_module.attempt(&module->handle, module->object.image());
            if (code == 0) return *(cached = std::move(module));
            if (!Driver::refuses_image(code)) driver_.fail_call("loading a module", code);
            refusals += text("; the runtime refused ", entry->id, ": ", driver_.describe(code));
        } catch (const loader::Error& error) {
            refusals += text("; ", entry->id, " is unusable: ", error.what());
        }
    }
    fail_mismatch(device_.info(), refusals);
}

}  // namespace anysparse
