#include "runtime/hip_backend.hpp"

#include <array>
#include <map>

#include "runtime/gpu_device.hpp"

namespace anysparse {
namespace {

constexpr std::array library_names{"libamdhip64.so.7", "libamdhip64.so.6", "libamdhip64.so.5"};

struct HipDriver : Driver {
    HipDriver() : Driver(Vendor::amd, library_names) {}

    DriverCall<int*> get_device{*this, "hipGetDevice"};
    DriverCall<int> set_device{*this, "hipSetDevice"};
    DriverCall<int*, int, int> get_attribute{*this, "hipDeviceGetAttribute"};
    DriverCall<char*, int> get_properties_hip5{*this, "hipGetDeviceProperties"};
    DriverCall<char*, int> get_properties_hip6{*this, "hipGetDevicePropertiesR0600"};
    DriverCall<void*, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, Stream,
               void**, void**>
        launch{*this, "hipModuleLaunchKernel"};
    DriverCall<void*, const void*, std::size_t, int, Stream> copy{*this, "hipMemcpyAsync"};
};

DeviceInfo describe(const HipDriver& hip, int index) {
    // hipDeviceProp_t begins with the name. HIP 6 moved the target, and later ones may add fields.
    std::array<char, 4096> properties{};
    const bool hip6 = hip.get_properties_hip6.exists();
    (hip6 ? hip.get_properties_hip6 : hip.get_properties_hip5)(properties.data(), index);
    constexpr int multiprocessor_count = 63;
    int processors = 0;
    hip.get_attribute(&processors, multiprocessor_count, index);
    return {.backend = "hip",
            .runtime = hip.library.path(),
            .name = properties.data(),
            .target = &properties[hip6 ? 1160 : 396],
            .processors = processors,
            .is_gpu = true};
}

class HipDevice final : public GpuDevice {
public:
    HipDevice(const HipDriver& hip, int index)
        : GpuDevice(hip, describe(hip, index), index, index), hip_(hip) {}

private:
    Binding bind(Binding wanted) noexcept override {
        int current = 0;
        hip_.get_device.attempt(&current);
        if (current != static_cast<int>(wanted)) hip_.set_device.attempt(wanted);
        return current;
    }

    void enqueue_kernel(const Kernel::Loaded& kernel, Grid grid, void** parameters,
                        Stream stream) override {
        hip_.launch(kernel.function, grid.width, grid.height, 1, grid.threads, 1, 1, 0, stream,
                    parameters, nullptr);
    }

    void enqueue_copy(void* to, const void* from, std::size_t bytes, Stream stream) override {
        constexpr int infer_direction = 4;
        hip_.copy(to, from, bytes, infer_direction, stream);
    }

    // HIP finishes a stream's work as it destroys it, so an address that is reused does no harm.
    std::optional<u64> stream_identity(Stream stream) override {
        constexpr std::uintptr_t per_thread_stream = 2;  // one name for many streams
        const auto address = reinterpret_cast<std::uintptr_t>(stream);
        return address == per_thread_stream ? std::nullopt : std::optional<u64>(address);
    }

    const HipDriver& hip_;
};

class HipBackend final : public Backend {
public:
    RuntimeReport report() const override { return hip_.library.report(); }
    int device_count() override { return count_; }
    void set_device(int index) override { hip_.set_device(index); }

    Device& current_device() override {
        int index = 0;
        hip_.get_device(&index);
        const std::scoped_lock lock(mutex_);
        return devices_.try_emplace(index, hip_, index).first->second;
    }

private:
    const HipDriver hip_;
    const int count_ = start_runtime(hip_);
    std::mutex mutex_;
    std::map<int, HipDevice> devices_;
};

}  // namespace

Backend* open_hip_backend() {
    return new HipBackend;
}

bool hip_is_in_process() {
    return SharedLibrary::in_process(library_names);
}

}  // namespace anysparse
