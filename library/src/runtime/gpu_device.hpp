#pragma once

#include <mutex>

#include "runtime/device.hpp"
#include "runtime/driver.hpp"
#include "runtime/module_cache.hpp"

namespace anysparse {

/// A GPU of either vendor. Each call makes it current if it is not, and puts the caller's back.
class GpuDevice : public Device {
public:
    void launch(const Kernel& kernel, Work work, const void* arguments, Stream stream) final;
    CodeOrigin load(const Family& family) final;
    void* allocate(std::size_t bytes) final;
    void* allocate_in_stream(std::size_t bytes, Stream stream) final;
    void release(void* memory) noexcept final;
    void release_in_stream(void* memory, Stream stream) noexcept final;
    void copy(void* to, const void* from, std::size_t bytes, Stream stream) final;
    void fill(void* memory, u8 byte, std::size_t bytes, Stream stream) final;
    void synchronize(Stream stream) final;
    bool is_capturing(Stream stream) final;
    std::optional<u64> ordering_key(Stream stream) final;

    /// Called once for each kernel as it is loaded.
    virtual void configure(const Kernel&, void* /*function*/) const {}

protected:
    /// What a thread has current: a HIP device's index or a CUDA context.
    using Binding = std::uintptr_t;

    struct Grid {
        unsigned width, height, threads;
    };

    /// Fails with arch_mismatch if the build has no code for the device.
    GpuDevice(const Driver& driver, DeviceInfo info, int index, Binding binding);

    /// Sets memory aside that serves the first small allocations, once each. A program that needs
    /// no more is then spared the pool's first allocation, which takes CUDA several milliseconds.
    void set_aside(std::size_t bytes);

    /// Makes `wanted` current for the thread unless it is, and returns what was.
    virtual Binding bind(Binding wanted) noexcept = 0;
    virtual void enqueue_kernel(const Kernel::Loaded& kernel, Grid grid, void** parameters,
                                Stream stream) = 0;
    virtual void enqueue_copy(void* to, const void* from, std::size_t bytes, Stream stream) = 0;
    /// ordering_key of a stream that is not being captured.
    virtual std::optional<u64> stream_identity(Stream stream) = 0;

private:
    class Current;

    const Kernel::Loaded& loaded(const Kernel& kernel);
    void* pool();
    /// Null if the pool must serve.
    void* take_from_reserve(std::size_t bytes, Stream stream);
    bool is_in_reserve(const void* memory) const;

    const Driver& driver_;
    const int index_;
    const Binding binding_;
    ModuleCache modules_;
    std::mutex pool_mutex_;
    void* pool_ = nullptr;
    std::span<std::byte> reserve_;
    std::size_t reserve_used_ = 0;  // under pool_mutex_
};

/// Starts the runtime and counts its devices. Throws Unavailable if there are none.
int start_runtime(const Driver& driver);

}  // namespace anysparse
