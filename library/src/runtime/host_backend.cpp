#include "runtime/host_backend.hpp"

#include <cstdlib>
#include <cstring>

#include "runtime/error.hpp"
#include "runtime/host_threads.hpp"

namespace anysparse {
namespace {

class HostDevice final : public Device {
public:
    HostDevice()
        : Device({.backend = "host",
                  .runtime = "",
                  .name = "CPU",
                  .target = "cpu",
                  .processors = host_threads()}) {}

    void launch(const Kernel& kernel, Work work, const void* arguments, Stream) override {
        // Waking a thread costs about as much as this many items.
        constexpr i64 items_per_thread = 4096;
        const i64 shares =
            work.unit == Work::Unit::items ? work.count / items_per_thread : work.count;
        on_host_threads(
            shares, [&](int block, int blocks) { kernel.run_on_cpu(arguments, block, blocks); });
    }

    CodeOrigin load(const Family&) override { return {}; }

    void* allocate(std::size_t bytes) override {
        void* memory = nullptr;
        if (posix_memalign(&memory, alignment, bytes) != 0)
            fail(rocsparse_status_memory_error, "no memory for ", bytes, " bytes");
        return memory;
    }
    void* allocate_in_stream(std::size_t bytes, Stream) override { return allocate(bytes); }
    void release(void* memory) noexcept override { std::free(memory); }
    void release_in_stream(void* memory, Stream) noexcept override { release(memory); }

    void copy(void* to, const void* from, std::size_t bytes, Stream) override {
        std::memmove(to, from, bytes);
    }
    void fill(void* memory, u8 byte, std::size_t bytes, Stream) override {
        std::memset(memory, byte, bytes);
    }
    void synchronize(Stream) override {}
    bool is_capturing(Stream) override { return false; }
    std::optional<u64> ordering_key(Stream) override { return 0; }

private:
    static constexpr std::size_t alignment = 256;  // as the GPU runtimes give
};

class HostBackend final : public Backend {
public:
    RuntimeReport report() const override { return {}; }
    int device_count() override { return 1; }
    void set_device(int) override {}
    Device& current_device() override { return device_; }

private:
    HostDevice device_;
};

}  // namespace

Backend* open_host_backend() {
    return new HostBackend;
}

}  // namespace anysparse
