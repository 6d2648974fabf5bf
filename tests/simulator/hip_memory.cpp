#include <cstring>

#include "simulator/runtime.hpp"

using namespace anysparse::simulator;

struct ihipMemPoolHandle_t {
    const Gpu* gpu;
};

namespace {

/// Returned to its device once the program has freed it and no graph needs its address.
struct Allocation {
    Allocation(Memory& memory, std::size_t bytes) : memory(memory), start(memory.allocate(bytes)) {
        require(start, hipErrorOutOfMemory, "no room for ", bytes, " bytes");
    }
    Allocation(const Allocation&) = delete;
    ~Allocation() { memory.free(start); }

    Memory& memory;
    std::byte* start;
    bool is_of_graph = false;
    /// Whether its graph has allocated it and not yet freed it.
    bool is_taken = false;
};

/// What the program has not freed.
auto& allocations() {
    static auto& all = *new std::map<void*, std::shared_ptr<Allocation>>;
    return all;
}

std::shared_ptr<Allocation> allocate(void** address, std::size_t bytes) {
    *address = nullptr;
    const auto allocation = std::make_shared<Allocation>(current_gpu().memory, bytes);
    *address = allocation->start;
    ++ledger().unfreed;
    return allocations()[*address] = allocation;
}

/// Takes an allocation from the program. Callers seldom look at the status of a free.
std::shared_ptr<Allocation> take_back(void* address) {
    auto node = allocations().extract(address);
    if (!node) fatal("freeing memory that is not allocated");
    --ledger().unfreed;
    return std::move(node.mapped());
}

/// The bytes if they are on a device, and nothing if they are the host's.
std::span<std::byte> on_device(const void* address, std::size_t bytes) {
    for (const Gpu& gpu : gpus()) {
        if (!gpu.memory.covers(address)) continue;
        require(gpu.memory.holds(address, bytes), hipErrorInvalidValue, "the ", bytes,
                " bytes are not within one allocation");
        return {static_cast<std::byte*>(const_cast<void*>(address)), bytes};
    }
    return {};
}

hipMemcpyKind kind_of_copy(const void* to, const void* from) {
    const auto is_host = [](const void* address) { return on_device(address, 1).empty(); };
    if (is_host(from)) return is_host(to) ? hipMemcpyHostToHost : hipMemcpyHostToDevice;
    return is_host(to) ? hipMemcpyDeviceToHost : hipMemcpyDeviceToDevice;
}

// Runs after the program's static destructors.
[[gnu::destructor]] void check_leaks() {
    if (setting("LEAK_CHECK").empty() || allocations().empty()) return;
    std::size_t bytes = 0;
    for (const auto& [address, allocation] : allocations())
        bytes += allocation->memory.allocations().at(allocation->start);
    fatal("leaked ", bytes, " bytes of device memory in ", allocations().size(), " allocations");
}

}  // namespace

hipError_t hipMalloc(void** address, size_t bytes) {
    return call([&] {
        forbid_during_capture();
        allocate(address, bytes);
    });
}

hipError_t hipFree(void* address) {
    return call([&] {
        forbid_during_capture();
        if (address) take_back(address)->is_taken = false;
    });
}

hipError_t hipMemPoolCreate(hipMemPool_t* pool, const hipMemPoolProps* properties) {
    return call([&] {
        forbid_during_capture();
        const hipMemLocation& at = properties->location;
        require(properties->allocType == hipMemAllocationTypePinned &&
                    properties->handleTypes == hipMemHandleTypeNone &&
                    at.type == hipMemLocationTypeDevice && at.id >= 0 && at.id < std::ssize(gpus()),
                hipErrorInvalidValue, "not a pool of ordinary memory on a device");
        count_call(ledger().allocations, hipErrorOutOfMemory);
        *pool = new ihipMemPoolHandle_t{&gpus()[at.id]};
    });
}

hipError_t hipMemPoolSetAttribute(hipMemPool_t, hipMemPoolAttr attribute, void*) {
    return call([&] {
        require(attribute == hipMemPoolAttrReleaseThreshold, hipErrorInvalidValue, "attribute ",
                attribute, " is not simulated");
    });
}

hipError_t hipMallocFromPoolAsync(void** address, size_t bytes, hipMemPool_t pool,
                                  hipStream_t stream) {
    return call([&] {
        require(pool->gpu == &current_gpu(), hipErrorInvalidValue,
                "the pool belongs to another device");
        enqueue(stream, [] {});  // a bad stream is refused before anything is allocated
        count_call(ledger().allocations, hipErrorOutOfMemory);
        ledger().pool_bytes += bytes;
        const auto allocation = allocate(address, bytes);
        allocation->is_of_graph = is_capturing(stream);
        if (!allocation->is_of_graph) return;
        enqueue(stream, [allocation] {
            require(!std::exchange(allocation->is_taken, true), hipErrorInvalidValue,
                    "the graph leaks: its last launch left memory allocated");
        });
    });
}

hipError_t hipFreeAsync(void* address, hipStream_t stream) {
    return call([&] {
        const auto allocation = take_back(address);
        if (is_capturing(stream) && !allocation->is_of_graph)
            fatal("a graph would free, at each launch, memory that it did not allocate");
        enqueue(stream, [allocation] {
            allocation->is_taken = false;
            if (allocation->is_of_graph) allocation->memory.spoil(allocation->start);
        });
    });
}

hipError_t hipMemcpyAsync(void* to, const void* from, size_t bytes, hipMemcpyKind kind,
                          hipStream_t stream) {
    return call([&] {
        require(kind == hipMemcpyDefault || kind == kind_of_copy(to, from), hipErrorInvalidValue,
                "the kind of copy does not match the addresses");
        enqueue(stream, [=] {
            const Memory::Access target(on_device(to, bytes)), source(on_device(from, bytes));
            const auto* const first = static_cast<const std::byte*>(from);
            require(first + bytes <= to || static_cast<std::byte*>(to) + bytes <= first,
                    hipErrorInvalidValue, "the source and the destination overlap");
            std::memcpy(to, from, bytes);
        });
    });
}

hipError_t hipMemsetD8Async(hipDeviceptr_t address, unsigned char value, size_t bytes,
                            hipStream_t stream) {
    return call([&] {
        require(current_gpu().memory.covers(address), hipErrorInvalidValue,
                "not the current device's memory");
        count_call(ledger().launches, hipErrorLaunchFailure);
        enqueue(stream, [=] {
            const Memory::Access access(on_device(address, bytes));
            std::memset(address, value, bytes);
        });
    });
}
