#include <list>

#include "loader/amd_object.hpp"
#include "loader/bundle.hpp"
#include "loader/demangle.hpp"
#include "loader/select.hpp"
#include "runtime/kernel.hpp"
#include "simulator/runtime.hpp"
#include "simulator/scheduler.hpp"

using namespace anysparse;
using namespace anysparse::simulator;

struct ihipModuleSymbol_t {
    Gpu* gpu;
    std::string name;
    /// Null if the kernel is none of the library's.
    const Source* source;
};

struct ihipModule_t {
    Gpu* gpu;
    loader::AmdObject object;
    std::list<ihipModuleSymbol_t> functions = {};
};

namespace {

auto& sources() {
    static auto& by_symbol = *new std::map<std::string, const Source*>;
    return by_symbol;
}

/// As a comgr with a badly keyed cache does: every bundle gives the first one's code object.
loader::AmdObject unbundle_from_stale_cache(const void* image) {
    static const loader::AmdObject& first = *new auto([&] {
        // A runtime is not told an image's length.
        const loader::Bundle bundle({static_cast<const std::byte*>(image), std::size_t{1} << 30});
        const auto entries = loader::candidates(bundle, current_gpu().target);
        require(!entries.empty(), hipErrorNoBinaryForGpu, "the bundle has no code for the device");
        return loader::read_amd_object(entries.front()->code);
    }());
    return first;
}

loader::AmdObject read_image(const void* image) try {
    if (std::string_view(static_cast<const char*>(image), 4) != "CCOB" ||
        setting("STALE_CACHE").empty())
        return loader::read_amd_object(image);
    return unbundle_from_stale_cache(image);
} catch (const loader::Error& error) {
    throw Refusal{hipErrorInvalidImage, text("not a bare code object: ", error.what())};
}

void check_against_source(const loader::AmdKernel& kernel, const Source& source) {
    // Code object version 5 and later append hidden arguments if the kernel reads any.
    constexpr std::size_t hidden_bytes = 256;
    const auto padded = [&](std::size_t to) { return ceil_div(source.argument_bytes, to) * to; };
    if (kernel.kernarg_bytes != padded(4) && kernel.kernarg_bytes != padded(8) + hidden_bytes)
        fatal(loader::demangle(kernel.name), " takes ", kernel.kernarg_bytes,
              " bytes of arguments on the device and ", source.argument_bytes, " on the host");
}

}  // namespace

void simulator::add_sources(const Source* const* added, std::size_t count) noexcept {
    for (const Source* source : std::span(added, count))
        sources().emplace(kernel_symbol(*source->entry), source);
}

hipError_t hipModuleLoadData(hipModule_t* module, const void* image) {
    return call([&] {
        forbid_during_capture();
        count_call(ledger().loads, hipErrorOutOfMemory);
        Gpu& gpu = current_gpu();
        loader::AmdObject object = read_image(image);
        const std::string& processor = object.target.processor;
        require(loader::may_serve(object.target, gpu.target), hipErrorNoBinaryForGpu, "code for ",
                object.target.str(), " does not run on ", gpu.target.str());
        require(processor != setting("REFUSED_TARGET"), hipErrorNoBinaryForGpu,
                "this runtime does not know ", processor);
        require(object.unresolved.empty(), hipErrorInvalidImage, "symbols are unresolved");
        for (const loader::AmdKernel& kernel : object.kernels)
            require(std::cmp_equal(kernel.wave_size, gpu.wave_size), hipErrorInvalidImage,
                    loader::demangle(kernel.name), " is built for waves of ", kernel.wave_size);
        *module = new ihipModule_t{&gpu, std::move(object)};
    });
}

hipError_t hipModuleGetFunction(hipFunction_t* function, hipModule_t module, const char* name) {
    return call([&] {
        require(module->gpu == &current_gpu(), hipErrorInvalidDevice,
                "the module belongs to another device");
        count_call(ledger().loads, hipErrorOutOfMemory);
        const loader::AmdKernel* const kernel = module->object.find(name);
        require(kernel, hipErrorNotFound, "the module has no kernel ", name);
        const auto found = sources().find(name);
        const Source* const source = found == sources().end() ? nullptr : found->second;
        if (source) check_against_source(*kernel, *source);
        module->functions.push_back({module->gpu, loader::demangle(name), source});
        *function = &module->functions.back();
    });
}

hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned blocks, unsigned grid_y,
                                 unsigned grid_z, unsigned threads, unsigned block_y,
                                 unsigned block_z, unsigned shared_bytes, hipStream_t stream,
                                 void** parameters, void** extra) {
    return call([&] {
        require(function->gpu == &current_gpu(), hipErrorInvalidDevice,
                "the kernel's module belongs to another device");
        const Source* const source = function->source;
        require(source, hipErrorNotFound, "the simulator was built without ", function->name);
        require(grid_y == 1 && grid_z == 1 && block_y == 1 && block_z == 1 && shared_bytes == 0 &&
                    parameters && !extra,
                hipErrorInvalidValue, "only launches as the library makes them are simulated");
        require(blocks > 0 && u64{blocks} * threads <= UINT32_MAX, hipErrorInvalidValue, blocks,
                " blocks of ", threads, " threads are out of range");
        require(std::cmp_equal(threads, source->threads), hipErrorLaunchFailure, function->name,
                " needs blocks of ", source->threads, " threads, not ", threads);
        count_call(ledger().launches, hipErrorLaunchFailure);
        ledger().threads += i64{blocks} * threads;
        const auto* const first = static_cast<const std::byte*>(parameters[0]);
        enqueue(stream, [=, arguments = std::vector(first, first + source->argument_bytes)] {
            const Gpu& gpu = *function->gpu;
            run({*source, function->name, arguments.data(), static_cast<int>(blocks),
                 gpu.wave_size},
                gpu.memory);
        });
    });
}
