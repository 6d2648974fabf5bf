#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "device/platform.hpp"
#include "runtime/kernel.hpp"

namespace anysparse {

/// A hipStream_t or a cudaStream_t. The CPU ignores it and finishes each call before returning.
using Stream = void*;

struct DeviceInfo {
    std::string backend;  // "hip", "cuda" or "host"
    std::string runtime;  // the file that the backend's library was loaded from
    std::string name;
    std::string target;  // such as "gfx90a:sramecc+:xnack-", "sm_90" or "cpu"
    int processors = 1;  // compute units, multiprocessors or threads
    bool is_gpu = false;
};

/// A launch's work, as the kernel asks Block for it.
struct Work {
    enum class Unit : u8 { items, tiles } unit;
    i64 count;
};

/// Where a family's code came from: see anysparse_family_info.
struct CodeOrigin {
    const char* entry = "";
    const char* passed_over = "";
};

/// Where kernels run. Devices live until the process ends, and any thread may call them.
class Device {
public:
    virtual ~Device() = default;

    const DeviceInfo& info() const { return info_; }

    virtual void launch(const Kernel& kernel, Work work, const void* arguments, Stream stream) = 0;

    /// Makes each of the family's kernels ready to launch, as its first launch otherwise does.
    virtual CodeOrigin load(const Family& family) = 0;

    /// Memory that any stream may use at once.
    virtual void* allocate(std::size_t bytes) = 0;
    /// Memory that `stream` may use from here on. Never waits, and can be captured.
    virtual void* allocate_in_stream(std::size_t bytes, Stream stream) = 0;
    /// Waits for all the device's work, then frees memory of either kind.
    virtual void release(void* memory) noexcept = 0;
    /// Frees memory from allocate_in_stream once `stream` gets here.
    virtual void release_in_stream(void* memory, Stream stream) noexcept = 0;

    /// Copies between any two of host and device memory.
    virtual void copy(void* to, const void* from, std::size_t bytes, Stream stream) = 0;
    virtual void fill(void* memory, u8 byte, std::size_t bytes, Stream stream) = 0;
    virtual void synchronize(Stream stream) = 0;

    virtual bool is_capturing(Stream stream) = 0;
    /// A key that is equal only for calls that the device runs in order. A stream has none while it
    /// is being captured, because the graph may later run beside anything. Nor has HIP's per-thread
    /// stream, which is one name for many.
    virtual std::optional<u64> ordering_key(Stream stream) = 0;

protected:
    explicit Device(DeviceInfo info) : info_(std::move(info)) {}

private:
    DeviceInfo info_;
};

}  // namespace anysparse
