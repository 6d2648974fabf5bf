#include "runtime/cuda_backend.hpp"

#include <array>
#include <bit>
#include <map>

#include "runtime/error.hpp"
#include "runtime/gpu_device.hpp"

namespace anysparse {
namespace {

constexpr std::array library_names{"libcuda.so.1"};

/// CUlaunchAttribute: programmatic stream serialisation, which lets a launch overlap the end of the
/// kernel before it. That hides about a microsecond.
struct OverlapAttribute {
    int id = 6;
    alignas(8) std::array<int, 16> allowed{1};
};

/// CUlaunchConfig
struct LaunchConfig {
    std::array<unsigned, 3> grid, block;
    unsigned shared_bytes;
    Stream stream;
    const OverlapAttribute* attributes;
    unsigned attribute_count;
};

struct CudaDriver : Driver {
    CudaDriver() : Driver(Vendor::nvidia, library_names) {}

    DriverCall<void**> get_context{*this, "cuCtxGetCurrent"};
    DriverCall<void*> set_context{*this, "cuCtxSetCurrent"};
    DriverCall<void*, u64*> get_context_id{*this, "cuCtxGetId"};
    DriverCall<int*> get_context_device{*this, "cuCtxGetDevice"};
    DriverCall<void**, int> retain_primary_context{*this, "cuDevicePrimaryCtxRetain"};
    DriverCall<char*, int, int> get_name{*this, "cuDeviceGetName"};
    DriverCall<int*, int, int> get_attribute{*this, "cuDeviceGetAttribute"};
    DriverCall<int*, int, void*> get_function_attribute{*this, "cuFuncGetAttribute"};
    DriverCall<void*, int, int> set_function_attribute{*this, "cuFuncSetAttribute"};
    DriverCall<const LaunchConfig*, void*, void**, void**> launch{*this, "cuLaunchKernelEx"};
    DriverCall<void*, const void*, std::size_t, Stream> copy{*this, "cuMemcpyAsync"};
    DriverCall<Stream, u64*> get_stream_id{*this, "cuStreamGetId"};
};

// CUdevice_attribute
constexpr int multiprocessor_count = 16, capability_major = 75, capability_minor = 76,
              shared_per_multiprocessor = 81, reserved_shared_per_block = 111;

int device_attribute(const CudaDriver& cuda, int index, int number) {
    int value = 0;
    cuda.get_attribute(&value, number, index);
    return value;
}

DeviceInfo describe(const CudaDriver& cuda, int index) {
    const auto attribute = [&](int number) { return device_attribute(cuda, index, number); };
    std::array<char, 256> name{};
    cuda.get_name(name.data(), name.size(), index);
    return {.backend = "cuda",
            .runtime = cuda.library.path(),
            .name = name.data(),
            .target = text("sm_", attribute(capability_major), attribute(capability_minor)),
            .processors = attribute(multiprocessor_count),
            .is_gpu = true};
}

/// One context: modules and memory belong to a context, not to its GPU.
class CudaDevice final : public GpuDevice {
public:
    CudaDevice(const CudaDriver& cuda, int index, void* context)
        : GpuDevice(cuda, describe(cuda, index), index, std::bit_cast<Binding>(context)),
          cuda_(cuda),
          shared_per_processor_(device_attribute(cuda, index, shared_per_multiprocessor)),
          shared_reserved_per_block_(device_attribute(cuda, index, reserved_shared_per_block)) {
        set_aside(std::size_t{1} << 20);
    }

private:
    // The driver's own split leaves less L1 cache than it could, which slows gathers by a tenth.
    void configure(const Kernel& kernel, void* function) const override {
        if (kernel.resident_blocks == 0) return;
        constexpr int static_shared_bytes = 1, shared_percentage = 9;
        int bytes = 0;
        cuda_.get_function_attribute(&bytes, static_shared_bytes, function);
        const i64 needed = kernel.resident_blocks * (bytes + shared_reserved_per_block_);
        cuda_.set_function_attribute(function, shared_percentage,
                                     min<i64>(ceil_div(100 * needed, shared_per_processor_), 100));
    }

    Binding bind(Binding wanted) noexcept override {
        void* current = nullptr;
        cuda_.get_context.attempt(&current);
        void* const context = std::bit_cast<void*>(wanted);
        if (current != context) cuda_.set_context.attempt(context);
        return std::bit_cast<Binding>(current);
    }

    void enqueue_kernel(const Kernel::Loaded& kernel, Grid grid, void** parameters,
                        Stream stream) override {
        static constexpr OverlapAttribute overlap;
        const LaunchConfig config{.grid = {grid.width, grid.height, 1},
                                  .block = {grid.threads, 1, 1},
                                  .shared_bytes = 0,
                                  .stream = stream,
                                  .attributes = &overlap,
                                  .attribute_count = kernel.awaits_earlier_work};
        cuda_.launch(&config, kernel.function, parameters, nullptr);
    }

    void enqueue_copy(void* to, const void* from, std::size_t bytes, Stream stream) override {
        cuda_.copy(to, from, bytes, stream);
    }

    std::optional<u64> stream_identity(Stream stream) override {
        u64 id = 0;
        cuda_.get_stream_id(stream, &id);
        return id;
    }

    const CudaDriver& cuda_;
    const int shared_per_processor_, shared_reserved_per_block_;
};

class CudaBackend final : public Backend {
public:
    RuntimeReport report() const override { return cuda_.library.report(); }
    int device_count() override { return count_; }

    /// As cudaSetDevice does, so that the program's own CUDA calls share the context.
    void set_device(int index) override {
        void* context = nullptr;
        cuda_.retain_primary_context(&context, index);
        cuda_.set_context(context);
    }

    Device& current_device() override {
        void* context = nullptr;
        cuda_.get_context(&context);
        if (!context) {
            set_device(0);
            cuda_.get_context(&context);
        }
        int index = 0;
        cuda_.get_context_device(&index);
        // A context keeps its address through cudaDeviceReset, which unloads modules, but not its
        // ID.
        u64 id = 0;
        if (cuda_.get_context_id.attempt(context, &id) != 0) {
            set_device(index);  // the reset context has not been used again yet
            cuda_.get_context_id(context, &id);
        }
        const std::scoped_lock lock(mutex_);
        return devices_.try_emplace(id, cuda_, index, context).first->second;
    }

private:
    const CudaDriver cuda_;
    const int count_ = start_runtime(cuda_);
    std::mutex mutex_;
    std::map<u64, CudaDevice> devices_;
};

}  // namespace

Backend* open_cuda_backend() {
    return new CudaBackend;
}

bool cuda_is_in_process() {
    return SharedLibrary::in_process(library_names);
}

}  // namespace anysparse
