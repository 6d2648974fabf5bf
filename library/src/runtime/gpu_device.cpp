#include "runtime/gpu_device.hpp"

#include <atomic>
#include <bit>
#include <cstdlib>

#include "runtime/error.hpp"

namespace anysparse {
namespace {

/// Set just before the runtime's own static destructors run. A handle that is destroyed later
/// must not call into it; the process's end frees the memory.
std::atomic<bool> runtime_is_ending = false;

/// Lets this thread load modules and make pools while a stream is being captured.
class RelaxedCapture {
public:
    explicit RelaxedCapture(const Driver& driver) : driver_(driver) { exchange(); }
    ~RelaxedCapture() { exchange(); }
    RelaxedCapture(const RelaxedCapture&) = delete;

private:
    void exchange() { driver_.exchange_capture_mode.attempt(&mode_); }

    const Driver& driver_;
    int mode_ = 2;  // relaxed, in both runtimes
};

/// The stream's device must be current.
bool is_in_capture(const Driver& driver, Stream stream) {
    int status = 0;
    driver.is_capturing(stream, &status);
    return status != 0;
}

[[noreturn]] void reject_runtime(const Driver& driver, int code) {
    const std::string& file = driver.library.path();
    // HIP 5 answers invalid_device where there is no GPU.
    if (code == Driver::no_device || code == Driver::invalid_device)
        driver.library.reject(anysparse_backend_no_device,
                              text(file, " found no device: ", driver.describe(code)));
    const std::string defect = code == Driver::stub_library ? "is a link-time stub, not the driver"
                               : code == Driver::absent_function
                                   ? "is not a GPU runtime: it lacks the functions that start one"
                                   : text("does not start: ", driver.describe(code));
    driver.library.reject(anysparse_backend_broken, text(file, " ", defect));
}

}  // namespace

class GpuDevice::Current {
public:
    explicit Current(GpuDevice& device)
        : device_(device), previous_(device.bind(device.binding_)) {}
    ~Current() {
        if (previous_ != device_.binding_) device_.bind(previous_);
    }
    Current(const Current&) = delete;

private:
    GpuDevice& device_;
    Binding previous_;
};

GpuDevice::GpuDevice(const Driver& driver, DeviceInfo info, int index, Binding binding)
    : Device(std::move(info)), driver_(driver), index_(index), binding_(binding),
      modules_(driver, *this) {
    require_code_for(this->info());
}

const Kernel::Loaded& GpuDevice::loaded(const Kernel& kernel) {
    if (const auto* found = modules_.find(kernel)) return *found;
    const RelaxedCapture relaxed(driver_);
    return modules_.load(kernel);
}

void GpuDevice::launch(const Kernel& kernel, Work work, const void* arguments, Stream stream) {
    // Block::items loops over what one row of blocks does not cover.
    const i64 blocks = work.unit == Work::Unit::items
                           ? min<i64>(ceil_div(work.count, kernel.threads), grid_width)
                           : work.count;
    const Grid grid{.width = static_cast<unsigned>(min<i64>(blocks, grid_width)),
                    .height = static_cast<unsigned>(ceil_div(blocks, grid_width)),
                    .threads = static_cast<unsigned>(kernel.threads)};
    void* parameters[] = {const_cast<void*>(arguments)};
    const Current current(*this);
    enqueue_kernel(loaded(kernel), grid, parameters, stream);
}

CodeOrigin GpuDevice::load(const Family& family) {
    const Current current(*this);
    const RelaxedCapture relaxed(driver_);
    return modules_.load(family);
}

void* GpuDevice::allocate(std::size_t bytes) {
    const Current current(*this);
    void* memory = nullptr;
    driver_.allocate(&memory, bytes);
    return memory;
}

// Our own pool, because the default one hands its memory back at every synchronisation.
void* GpuDevice::pool() {
    const std::scoped_lock lock(pool_mutex_);
    if (!pool_) {
        constexpr int release_threshold = 4;
        u64 kept_bytes = u64{256} << 20;
        const Driver::PoolProperties properties{.device = index_};
        const RelaxedCapture relaxed(driver_);
        driver_.create_pool(&pool_, &properties);
        driver_.set_pool_attribute(pool_, release_threshold, &kept_bytes);
    }
    return pool_;
}

void GpuDevice::set_aside(std::size_t bytes) {
    const RelaxedCapture relaxed(driver_);
    void* memory = nullptr;
    if (driver_.allocate.attempt(&memory, bytes) == 0)
        reserve_ = {static_cast<std::byte*>(memory), bytes};
}

void* GpuDevice::take_from_reserve(std::size_t bytes, Stream stream) {
    constexpr std::size_t alignment = 256;
    const std::scoped_lock lock(pool_mutex_);
    // A graph's memory must come and go with each of its launches.
    if (pool_ || bytes >= reserve_.size() - reserve_used_ || is_capturing(stream)) return nullptr;
    void* const memory = &reserve_[reserve_used_];
    reserve_used_ += ceil_div(bytes, alignment) * alignment;
    return memory;
}

bool GpuDevice::is_in_reserve(const void* memory) const {
    return std::bit_cast<std::uintptr_t>(memory) - std::bit_cast<std::uintptr_t>(reserve_.data()) <
           reserve_.size();
}

void* GpuDevice::allocate_in_stream(std::size_t bytes, Stream stream) {
    if (void* const reserved = take_from_reserve(bytes, stream)) return reserved;
    const Current current(*this);
    void* memory = nullptr;
    void* const from = pool();
    const RelaxedCapture relaxed(driver_);  // another stream may be in a capture
    driver_.allocate_in_stream(&memory, bytes, from, stream);
    return memory;
}

void GpuDevice::release(void* memory) noexcept {
    if (runtime_is_ending || is_in_reserve(memory)) return;
    const Current current(*this);
    const RelaxedCapture relaxed(driver_);
    driver_.synchronize_device.attempt();  // freeing a pool's memory does not wait by itself
    driver_.free.attempt(memory);
}

void GpuDevice::release_in_stream(void* memory, Stream stream) noexcept {
    if (is_in_reserve(memory)) return;
    const Current current(*this);
    const RelaxedCapture relaxed(driver_);
    driver_.free_in_stream.attempt(memory, stream);
}

void GpuDevice::copy(void* to, const void* from, std::size_t bytes, Stream stream) {
    const Current current(*this);
    enqueue_copy(to, from, bytes, stream);
}

void GpuDevice::fill(void* memory, u8 byte, std::size_t bytes, Stream stream) {
    const Current current(*this);
    driver_.fill(memory, byte, bytes, stream);
}

void GpuDevice::synchronize(Stream stream) {
    const Current current(*this);
    driver_.synchronize_stream(stream);
}

bool GpuDevice::is_capturing(Stream stream) {
    const Current current(*this);
    return is_in_capture(driver_, stream);
}

std::optional<u64> GpuDevice::ordering_key(Stream stream) {
    const Current current(*this);
    return is_in_capture(driver_, stream) ? std::nullopt : stream_identity(stream);
}

int start_runtime(const Driver& driver) {
    int count = 0;
    int code = driver.init.attempt(0);
    if (code == 0) code = driver.count_devices.attempt(&count);
    if (count == 0) reject_runtime(driver, code == 0 ? Driver::no_device : code);
    // Exit handlers run last to first, so this one runs before the runtime's.
    std::atexit([] { runtime_is_ending = true; });
    return count;
}

}  // namespace anysparse
