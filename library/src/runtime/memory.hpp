#pragma once

#include <memory>

#include "runtime/device.hpp"

namespace anysparse {

struct ReleaseInStream {
    Device* device = nullptr;
    Stream stream = nullptr;

    void operator()(void* memory) const { device->release_in_stream(memory, stream); }
};

struct ReleaseWhenIdle {
    Device* device = nullptr;

    void operator()(void* memory) const { device->release(memory); }
};

/// Device memory for one call. It comes and goes in stream order, so it never waits.
template <class T>
using Temporary = std::unique_ptr<T[], ReleaseInStream>;

/// Device memory that outlives a call, as an analysis does. Freeing it waits for the device,
/// because any stream may still be reading it.
template <class T>
using Kept = std::unique_ptr<T[], ReleaseWhenIdle>;

}  // namespace anysparse
