#include "runtime/workspace.hpp"

#include <algorithm>
#include <bit>

namespace anysparse {
namespace {

Temporary<std::byte> allocate_cleared(Device& device, Stream stream, std::size_t half_bytes) {
    Temporary<std::byte> memory(
        static_cast<std::byte*>(device.allocate_in_stream(2 * half_bytes, stream)),
        {&device, stream});
    device.fill(memory.get(), 0, half_bytes, stream);
    return memory;
}

}  // namespace

WorkspaceCache::Entry* WorkspaceCache::entry_for(u64 key) {
    // Bounded, for programs that keep making new streams.
    constexpr std::size_t most_streams = 64;
    const auto found = std::ranges::find(entries_, key, &Entry::key);
    if (found != entries_.end()) return &*found;
    return entries_.size() < most_streams ? &entries_.emplace_back(Entry{key, 0, {}}) : nullptr;
}

Workspace WorkspaceCache::lease(Device& device, Stream stream, std::size_t counters,
                                std::size_t slot_bytes) {
    std::size_t half_bytes =
        std::bit_ceil(std::max({counters * sizeof(u32), slot_bytes, std::size_t{4096}}));
    Workspace workspace;
    Entry* entry = nullptr;
    const std::optional<u64> key = device.ordering_key(stream);
    if (key && !busy_.test_and_set(std::memory_order_acquire)) {
        workspace.lease_.reset(&busy_);
        entry = entry_for(*key);
    }

    std::byte* memory = nullptr;
    if (entry) {
        if (entry->half_bytes < half_bytes) {
            Temporary<std::byte> grown = allocate_cleared(device, stream, half_bytes);
            if (entry->memory) device.release_in_stream(entry->memory.release(), stream);
            *entry = {entry->key, half_bytes, Kept<std::byte>(grown.release(), {&device})};
        }
        memory = entry->memory.get();
        half_bytes = entry->half_bytes;
    } else {
        workspace.temporary_ = allocate_cleared(device, stream, half_bytes);
        memory = workspace.temporary_.get();
    }
    workspace.counters_ = reinterpret_cast<u32*>(memory);
    workspace.slots_ = memory + half_bytes;
    return workspace;
}

}  // namespace anysparse
