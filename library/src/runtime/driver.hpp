#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "runtime/device.hpp"
#include "runtime/shared_library.hpp"

namespace anysparse {

class Driver;

/// One function of a GPU runtime. If the library lacks it, only calls to it fail.
template <class... Argument>
class DriverCall {
public:
    DriverCall(const Driver& driver, const char* name);

    bool exists() const { return function_ != nullptr; }

    /// Throws an Error that names the function and the runtime's reason.
    void operator()(Argument... arguments) const;

    /// The runtime's own status code, 0 for success.
    int attempt(Argument... arguments) const noexcept;

private:
    const Driver& driver_;
    const char* name_;
    int (*function_)(Argument...);
};

/// The calls that HIP and the CUDA driver have in common, differing only in name.
class Driver {
public:
    enum class Vendor : u8 { amd, nvidia };

    /// Status codes that both runtimes share, one of CUDA's, and one of ours.
    static constexpr int out_of_memory = 2, no_device = 100, invalid_device = 101;
    static constexpr int stub_library = 34, absent_function = -1;

    /// Whether a failed load is the image's fault, so that another may do. Both runtimes number
    /// these from 200 (invalid image, no binary, bad PTX) and from 300 (invalid source, symbols).
    static bool refuses_image(int code) { return code >= 200 && code < 400; }

    /// hipMemPoolProps and CUmemPoolProps: ordinary memory on one device.
    struct PoolProperties {
        int allocation_type = 1, handle_types = 0, location_type = 1, device;
        std::byte reserved[72] = {};
    };

    Driver(Vendor vendor, std::span<const char* const> library_names)
        : vendor(vendor), library(library_names) {}
    Driver(const Driver&) = delete;

    /// The runtime's name for a status code.
    std::string describe(int code) const;
    [[noreturn]] void fail_call(const char* name, int code) const;

    const Vendor vendor;
    const SharedLibrary library;

    DriverCall<unsigned> init{*this, pick("hipInit", "cuInit")};
    DriverCall<int*> count_devices{*this, pick("hipGetDeviceCount", "cuDeviceGetCount")};
    DriverCall<> synchronize_device{*this, pick("hipDeviceSynchronize", "cuCtxSynchronize")};

    DriverCall<void**, const void*> load_module{*this,
                                                pick("hipModuleLoadData", "cuModuleLoadData")};
    DriverCall<void**, void*, const char*> get_function{
        *this, pick("hipModuleGetFunction", "cuModuleGetFunction")};

    DriverCall<void**, std::size_t> allocate{*this, pick("hipMalloc", "cuMemAlloc_v2")};
    DriverCall<void*> free{*this, pick("hipFree", "cuMemFree_v2")};
    DriverCall<void**, const PoolProperties*> create_pool{
        *this, pick("hipMemPoolCreate", "cuMemPoolCreate")};
    DriverCall<void*, int, void*> set_pool_attribute{
        *this, pick("hipMemPoolSetAttribute", "cuMemPoolSetAttribute")};
    DriverCall<void**, std::size_t, void*, Stream> allocate_in_stream{
        *this, pick("hipMallocFromPoolAsync", "cuMemAllocFromPoolAsync")};
    DriverCall<void*, Stream> free_in_stream{*this, pick("hipFreeAsync", "cuMemFreeAsync")};
    DriverCall<void*, u8, std::size_t, Stream> fill{*this,
                                                    pick("hipMemsetD8Async", "cuMemsetD8Async")};

    DriverCall<Stream> synchronize_stream{*this,
                                          pick("hipStreamSynchronize", "cuStreamSynchronize")};
    DriverCall<Stream, int*> is_capturing{*this,
                                          pick("hipStreamIsCapturing", "cuStreamIsCapturing")};
    DriverCall<int*> exchange_capture_mode{
        *this, pick("hipThreadExchangeStreamCaptureMode", "cuThreadExchangeStreamCaptureMode")};

    const char* pick(const char* hip, const char* cuda) const {
        return vendor == Vendor::amd ? hip : cuda;
    }
};

template <class... Argument>
DriverCall<Argument...>::DriverCall(const Driver& driver, const char* name)
    : driver_(driver), name_(name),
      function_(reinterpret_cast<int (*)(Argument...)>(driver.library.find(name))) {}

template <class... Argument>
void DriverCall<Argument...>::operator()(Argument... arguments) const {
    if (const int code = attempt(arguments...)) driver_.fail_call(name_, code);
}

template <class... Argument>
int DriverCall<Argument...>::attempt(Argument... arguments) const noexcept {
    return function_ ? function_(arguments...) : Driver::absent_function;
}

}  // namespace anysparse
