#pragma once

#include <memory>
#include <string_view>

#include "runtime/device.hpp"
#include "runtime/runtime_report.hpp"

namespace anysparse {

/// One runtime, with at least one device. Backends live until the process ends.
class Backend {
public:
    virtual ~Backend() = default;

    virtual RuntimeReport report() const = 0;
    virtual int device_count() = 0;
    /// Makes a device current for the calling thread, in the runtime itself.
    virtual void set_device(int index) = 0;
    /// The calling thread's device. Fails with arch_mismatch if the build has no code for it.
    virtual Device& current_device() = 0;
};

/// The backend named "hip", "cuda" or "host". Fails, naming the cause, if it has no device.
Backend& backend_named(std::string_view name);

/// Tries the backend of that name, and tells what was found.
const RuntimeReport& report_on_backend(std::string_view name);

/// The backend that ANYSPARSE_BACKEND names; else a GPU runtime that the process has loaded and
/// that has a device; else HIP, CUDA or the CPU, whichever first has one.
Backend& default_backend();

}  // namespace anysparse
