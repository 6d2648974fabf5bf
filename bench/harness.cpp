#include "harness.hpp"

#include <cuda_runtime_api.h>

#include <algorithm>
#include <utility>

#include "agreement.hpp"
#include "common/random.hpp"
#include "stopwatch.hpp"

namespace anysparse::bench {
namespace {

/// A call that takes longer is timed only once, after its warm-up.
constexpr double slow_seconds = 0.05;

double median_of(int count, const std::function<double()>& measure) {
    std::vector<double> samples(count);
    std::ranges::generate(samples, measure);
    std::ranges::sort(samples);
    return samples[count / 2];
}

}  // namespace

std::vector<Case>& cases() {
    static std::vector<Case> all;
    return all;
}

Harness::Harness() : cusparse_(cusparse_make(cusparseCreate, cusparseDestroy)) {
    check(rocsparse_set_stream(handle, stream_.get()));
    cusparse_check(cusparseSetStream(cusparse(), stream()));
    constexpr std::size_t bytes = std::size_t{1} << 30;
    const DeviceArray from(handle, bytes), to(handle, bytes);
    copy_bandwidth_ = 2.0 * bytes / steady_seconds([&] {
                          cudaMemcpyAsync(to, from, bytes, cudaMemcpyDeviceToDevice, stream());
                      });
}

void Harness::begin(const Input& input) {
    check(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_host));
    cusparse_check(cusparseSetPointerMode(cusparse(), CUSPARSE_POINTER_MODE_HOST));
    if (std::exchange(input_, &input) == &input) return;
    matrix_.reset();
    device_matrices_.clear();
}

const HostMatrix& Harness::matrix() {
    if (!matrix_) {
        matrix_ = input_->make();
        matrix_->real = matrix_->imag = {};
    }
    return *matrix_;
}

const DeviceCsr& Harness::device_matrix(CsrTypes types) {
    return device_matrices_
        .try_emplace({types.value, types.offset, types.index}, handle, matrix(), types,
                     random_values(types.value, 0))
        .first->second;
}

DeviceArray Harness::random_array(rocsparse_datatype type, i64 count, std::uint64_t seed) const {
    return periodic_array(type, count, 262'139, random_values(type, seed));
}

DeviceArray Harness::periodic_array(rocsparse_datatype type, i64 count, i64 length,
                                    const ValueAt& value_at) const {
    const DeviceArray period(handle, type, std::min(count, length), value_at);
    DeviceArray array(handle, type, count);
    std::byte* const to = array;
    check(anysparse_memcpy(handle, to, period, period.bytes()));
    for (std::size_t at = period.bytes(); at < array.bytes(); at *= 2)
        check(anysparse_memcpy(handle, to + at, to, std::min(at, array.bytes() - at)));
    return array;
}

void* Harness::buffer(std::size_t bytes) {
    buffer_bytes_ += bytes;
    if (bytes == 0) return nullptr;
    if (buffers_taken_ == buffers_.size()) buffers_.emplace_back(handle, bytes);
    DeviceArray& taken = buffers_[buffers_taken_++];
    if (taken.bytes() < bytes) taken = DeviceArray(handle, bytes);
    return taken;
}

// Calls are queued back to back, as a solver queues them, in batches of about a millisecond.
double Harness::steady_seconds(const Work& work) const {
    const double once = runtime_.seconds(stream_.get(), work);
    if (once > slow_seconds) return once;
    const int calls = std::clamp(static_cast<int>(1e-3 / once), 1, 100);
    const auto batch = [&] {
        for (int call = 0; call < calls; ++call)
            work();
    };
    return median_of(once > 1e-3 ? 3 : 9,
                     [&] { return runtime_.seconds(stream_.get(), batch) / calls; });
}

double Harness::wall_seconds(const Work& work) const {
    handle.synchronize();
    const Stopwatch stopwatch;
    work();
    handle.synchronize();
    return stopwatch.seconds();
}

Timing Harness::time(const Contender& contender, const Match& match, Values& result) {
    const auto prepare = [&] {
        buffers_taken_ = buffer_bytes_ = 0;
        return contender.prepare();
    };
    Timing timing{.algorithm = contender.algorithm};
    {
        const Work call = prepare();
        timing.buffer = buffer_bytes_;
        if (match.reset)
            match.reset();
        else
            cudaMemsetAsync(match.result, 0xff, match.result.bytes(), stream());
        timing.steady = wall_seconds(call);
        if (match.normalise) match.normalise();
        result = sample(handle, match.result);
        if (!match.includes_setup) timing.steady = steady_seconds(call);
    }
    const int repeats = timing.steady > 1e-3 ? 1 : 3;
    timing.setup = median_of(repeats, [&] {
        Work call;
        return wall_seconds([&] { call = prepare(); });
    });
    timing.one_shot = timing.steady > slow_seconds && !match.includes_setup
                          ? timing.setup + timing.steady
                          : median_of(repeats, [&] { return wall_seconds([&] { prepare()(); }); });
    if (match.includes_setup) timing.steady = timing.one_shot;
    return timing;
}

std::optional<Outcome> Harness::play(const Match& match) {
    Values ours, theirs;
    std::optional<Outcome> outcome;
    const Timing our_timing = time(match.ours, match, ours);
    for (const Contender& contender : match.theirs) {
        Timing timing;
        try {
            timing = time(contender, match, theirs);
        } catch (const Unsupported&) {
            continue;
        }
        const double difference = relative_difference(ours, theirs);
        require_small(difference, match.result.type(), timing.algorithm);
        if (!outcome)
            outcome = {our_timing, timing, match.floor_bytes / copy_bandwidth_, difference};
        const double one_shot = std::min(timing.one_shot, outcome->theirs.one_shot);
        if (timing.steady < outcome->theirs.steady) outcome->theirs = timing;
        outcome->theirs.one_shot = one_shot;
    }
    return outcome;
}

}  // namespace anysparse::bench
