// Routines beside other threads, devices and streams.

#include "robustness/robustness.hpp"

#include <latch>
#include <thread>

namespace anysparse::clients {
namespace {

/// Each thread has a handle and a stream, and the devices take turns. All start the library
/// together, and then go through a share of the samples two by two, racing for each first use.
void sixteen_threads(const std::vector<Sample>& samples) {
    constexpr int count = 16;
    std::latch ready(count);
    const auto work = [&](int thread) {
        ready.arrive_and_wait();
        int devices = 0;
        check(anysparse_get_device_count(nullptr, &devices));
        check(anysparse_set_device(nullptr, thread / 2 % devices));
        const auto handle = std::make_shared<const Handle>();
        const GpuRuntime::Stream stream = GpuRuntime(*handle).create_stream();
        check(rocsparse_set_stream(*handle, stream.get()));
        for (std::size_t i = thread / 2; i < samples.size(); i += count / 2) {
            Sample sample = samples[i];
            sample.arguments.handle = handle;
            sample.arguments.seed = thread;
            EXPECT_NO_THROW(sample.run()) << sample.routine << ' ' << sample.name;
        }
    };
    std::vector<std::jthread> threads(count);
    for (int thread = 0; thread < count; ++thread)
        threads[thread] = std::jthread(work, thread);
}

/// Kernels that fill a GPU, on a stream of their own.
class Crowd {
public:
    Crowd() {
        check(rocsparse_set_stream(handle_, stream_.get()));
        check(rocsparse_create_identity_permutation(handle_, size, indices_));
    }

    /// Queues a millisecond or more of work.
    void gather() const {
        for (int launch = 0; launch < 20; ++launch)
            check(rocsparse_sgthr(handle_, size, from_, to_, indices_, rocsparse_index_base_zero));
    }

private:
    static constexpr int size = 1 << 24;

    Handle handle_;
    GpuRuntime::Stream stream_ = GpuRuntime(handle_).create_stream();
    DeviceArray indices_{handle_, i32_r, size}, to_{handle_, f32_r, size};
    DeviceArray from_{handle_, f32_r, size, [](i64) { return 1; }};
};

bool has_real_gpu() {
    return GpuRuntime(Handle()).is_gpu() && !simulators_ledger();
}

/// One handle makes two calls on two streams with no wait between them, while a third stream
/// competes for every processor.
void stream_changes_on_a_busy_gpu(Sample first) {
    if (!has_real_gpu()) GTEST_SKIP() << "only a real GPU runs streams side by side";
    static const Crowd crowd;
    const auto handle = first.arguments.handle = std::make_shared<const Handle>();
    const GpuRuntime runtime(*handle);
    const std::array streams{runtime.create_stream(), runtime.create_stream()};
    Sample second = first;
    ++second.arguments.seed;
    first.arguments.wrapper = [&](const Step& first_call, const Step&) {
        second.arguments.wrapper = [&](const Step& second_call, const Step&) {
            handle->synchronize();
            crowd.gather();
            check(rocsparse_set_stream(*handle, streams[0].get()));
            first_call();
            check(rocsparse_set_stream(*handle, streams[1].get()));
            second_call();
        };
        second.run();
        check(rocsparse_set_stream(*handle, streams[0].get()));
    };
    first.run();
}

}  // namespace

void register_concurrency_tests() {
    register_case("quick/all", "threads/sixteen", [] { sixteen_threads(samples(quick, 4)); });
    register_case("nightly/all", "threads/sixteen", [] { sixteen_threads(samples(quick, 20)); });
    register_for_each(samples(quick, 2), "quick", "streams", stream_changes_on_a_busy_gpu);
    register_for_each(samples(pre_checkin, 12), "nightly", "streams", stream_changes_on_a_busy_gpu);
}

}  // namespace anysparse::clients
