#pragma once

#include <atomic>
#include <vector>

#include "runtime/memory.hpp"

namespace anysparse {

/// Device memory in which the blocks of one launch meet: counters, which are zero and which the
/// kernel must leave zero, and uninitialised slots. Hold it until the launch is queued.
class Workspace {
public:
    u32* counters() const { return counters_; }
    template <class T>
    T* slots() const {
        return static_cast<T*>(slots_);
    }

private:
    friend class WorkspaceCache;

    struct Unlock {
        void operator()(std::atomic_flag* busy) const { busy->clear(std::memory_order_release); }
    };

    u32* counters_ = nullptr;
    void* slots_ = nullptr;
    std::unique_ptr<std::atomic_flag, Unlock> lease_;
    Temporary<std::byte> temporary_;
};

/// Keeps a workspace for each stream of a handle, so that a call neither allocates nor clears.
/// Where sharing would be unsafe, as in a captured graph, the call gets memory of its own.
class WorkspaceCache {
public:
    Workspace lease(Device& device, Stream stream, std::size_t counters, std::size_t slot_bytes);

private:
    struct Entry {
        u64 key;
        std::size_t half_bytes = 0;  // counters fill one half of the memory, slots the other
        Kept<std::byte> memory;
    };

    Entry* entry_for(u64 key);

    std::atomic_flag busy_;
    std::vector<Entry> entries_;
};

}  // namespace anysparse
