#pragma once

#include "runtime/device.hpp"
#include "runtime/memory.hpp"
#include "runtime/workspace.hpp"

namespace anysparse {

/// Work for Block::items: the kernel's threads divide it.
struct Items : Work {
    explicit Items(i64 n) : Work{Unit::items, n} {}
};

/// Work for Block::tiles: the kernel's blocks divide it.
struct Tiles : Work {
    explicit Tiles(i64 n) : Work{Unit::tiles, n} {}
};

/// Items for a kernel that takes them in batches<stream_depth>. While they would not fill the
/// device, each gets a thread of its own.
struct StreamedItems : Items {
    StreamedItems(const Device& device, i64 n)
        : Items(n > i64{4096} * device.info().processors ? ceil_div(n, stream_depth) : n) {}
};

/// What an operation runs on: a handle's device and stream. Only `read` and `synchronize` wait.
class Context {
public:
    explicit Context(Device& device) : device(device) {}

    Device& device;
    Stream stream = nullptr;
    /// Whether scalar arguments and results are in device memory.
    bool device_scalars = false;

    /// Queues a kernel, unless there is no work.
    template <class K>
    void launch(Work work, const K& kernel) {
        if (work.count > 0) device.launch(kernel_of<K>(), work, &kernel, stream);
    }

    template <class T>
    Temporary<T> temporary(i64 count) {
        return {allocate<T>(count), {&device, stream}};
    }

    /// Other streams may use the memory once this one has been synchronised.
    template <class T>
    Kept<T> kept(i64 count) {
        return {allocate<T>(count), {&device}};
    }

    template <class T>
    Workspace workspace(i64 counters, i64 slots) {
        return workspaces_.lease(device, stream, counters, slots * sizeof(T));
    }

    template <class T>
    void copy(T* to, const T* from, i64 count) {
        if (count > 0) device.copy(to, from, count * sizeof(T), stream);
    }

    /// Sets every byte of `count` elements.
    template <class T>
    void fill_bytes(T* memory, u8 byte, i64 count) {
        if (count > 0) device.fill(memory, byte, count * sizeof(T), stream);
    }

    /// False while the stream is being captured, when waiting for it would spoil the graph.
    bool may_wait() const { return !device.is_capturing(stream); }

    void synchronize() { device.synchronize(stream); }

    /// One value from device memory. Waits for the stream.
    template <class T>
    T read(const T* address) {
        T value;
        copy(&value, address, 1);
        synchronize();
        return value;
    }

private:
    template <class T>
    T* allocate(i64 count) {
        if (count == 0) return nullptr;
        return static_cast<T*>(device.allocate_in_stream(bytes_for<T>(count), stream));
    }

    WorkspaceCache workspaces_;
};

}  // namespace anysparse
