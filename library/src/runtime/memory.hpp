#pragma once

#include <memory>

#include "runtime/device.hpp"
#include "runtime/error.hpp"

namespace anysparse {

/// Fails far past any memory, and early enough that a sum of such sizes cannot wrap.
template <class T>
std::size_t bytes_for(i64 count) {
    if (static_cast<u64>(count) > (u64{1} << 56) / sizeof(T))
        fail(rocsparse_status_memory_error, "no memory for ", count, " elements of ", sizeof(T),
             " bytes");
    return count * sizeof(T);
}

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
