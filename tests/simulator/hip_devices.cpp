#include <csignal>
#include <cstring>
#include <sstream>

#include "loader/error.hpp"
#include "runtime/driver.hpp"
#include "simulator/runtime.hpp"
#include "simulator/scheduler.hpp"

namespace anysparse::simulator {
namespace {

static_assert(Driver::out_of_memory == hipErrorOutOfMemory);
static_assert(Driver::no_device == hipErrorNoDevice);
static_assert(Driver::invalid_device == hipErrorInvalidDevice);
static_assert(sizeof(Driver::PoolProperties) == sizeof(hipMemPoolProps));

constexpr int compute_units = 4;

thread_local int current_index = 0;
struct sigaction earlier_handler;

/// Explains a fault. The access is then made again, and meets the earlier handler.
void explain_fault(int signal, siginfo_t* fault, void*) {
    if (const Launch* launch = running_launch())
        report(launch->name + " used an address that is not its device's");
    else
        for (const Gpu& gpu : gpus())
            if (gpu.memory.covers(fault->si_addr)) report("host code used device memory");
    sigaction(signal, &earlier_handler, nullptr);
}

std::vector<Gpu>* start() {
    auto* const started = new std::vector<Gpu>;  // static destructors may still call
    std::istringstream list(setting("DEVICES"));
    try {
        for (std::string id; std::getline(list, id, ',');)
            started->push_back({loader::Target::parse(id), id.starts_with("gfx9") ? 64 : 32, {}});
    } catch (const loader::Error& error) {
        fatal("ANYSPARSE_SIMULATED_DEVICES: ", error.what());
    }
    struct sigaction handler{};
    handler.sa_sigaction = explain_fault;
    handler.sa_flags = SA_SIGINFO;
    sigaction(SIGSEGV, &handler, &earlier_handler);
    return started;
}

Gpu& gpu_at(int index) {
    require(index >= 0 && index < std::ssize(gpus()), hipErrorInvalidDevice, "no device ", index);
    return gpus()[index];
}

}  // namespace

std::vector<Gpu>& gpus() {
    static std::vector<Gpu>& all = *start();
    return all;
}

Gpu& current_gpu() {
    return gpu_at(current_index);
}

Ledger& ledger() {
    static Ledger all;
    return all;
}

void count_call(Calls& calls, hipError_t code) {
    if (++calls.count == calls.failing) throw Refusal{code, ""};
}

hipError_t call(const std::function<void()>& body, const char* function) {
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    try {
        body();
        return hipSuccess;
    } catch (const Refusal& refusal) {
        if (!refusal.reason.empty()) report(text(function, ": ", refusal.reason));
        return refusal.code;
    }
}

}  // namespace anysparse::simulator

using namespace anysparse::simulator;

Ledger* anysparse_simulator_ledger() {
    return &ledger();
}

hipError_t hipInit(unsigned) {
    return gpus().empty() ? hipErrorNoDevice : hipSuccess;
}

hipError_t hipGetDeviceCount(int* count) {
    *count = std::ssize(gpus());
    return hipInit(0);
}

hipError_t hipGetDevice(int* index) {
    *index = current_index;
    return hipSuccess;
}

hipError_t hipSetDevice(int index) {
    return call([&] {
        gpu_at(index);
        current_index = index;
    });
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int index) {
    return call([&] {
        const Gpu& gpu = gpu_at(index);
        *properties = {};
        ("Simulated " + gpu.target.processor).copy(properties->name, sizeof properties->name - 1);
        gpu.target.str().copy(properties->gcnArchName, sizeof properties->gcnArchName - 1);
        properties->warpSize = gpu.wave_size;
        properties->multiProcessorCount = compute_units;
    });
}

hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int index) {
    return call([&] {
        const Gpu& gpu = gpu_at(index);
        const bool is_wave_size = attribute == hipDeviceAttributeWarpSize;
        require(is_wave_size || attribute == hipDeviceAttributeMultiprocessorCount,
                hipErrorInvalidValue, "attribute ", attribute, " is not simulated");
        *value = is_wave_size ? gpu.wave_size : compute_units;
    });
}

const char* hipGetErrorName(hipError_t code) {
#define NAME(error)                                                                                \
    case error: return #error;
    switch (code) {
        NAME(hipSuccess)
        NAME(hipErrorInvalidValue)
        NAME(hipErrorOutOfMemory)
        NAME(hipErrorNoDevice)
        NAME(hipErrorInvalidDevice)
        NAME(hipErrorInvalidImage)
        NAME(hipErrorNoBinaryForGpu)
        NAME(hipErrorInvalidHandle)
        NAME(hipErrorIllegalState)
        NAME(hipErrorNotFound)
        NAME(hipErrorLaunchFailure)
        NAME(hipErrorStreamCaptureUnsupported)
        NAME(hipErrorStreamCaptureInvalidated)
        NAME(hipErrorStreamCaptureImplicit)
    default: return "hipErrorUnknown";
    }
}
