#pragma once

#include <map>
#include <optional>

#include "common/descriptors.hpp"
#include "common/gpu_runtime.hpp"
#include "cusparse.hpp"
#include "inputs.hpp"
#include "row.hpp"

namespace anysparse::bench {

using Work = std::function<void()>;

/// One library's way to do a case. `prepare` makes descriptors and runs any analysis; what it
/// returns owns them and queues one call.
struct Contender {
    std::string algorithm;
    std::function<Work()> prepare;
};

/// One job for both libraries, on the same device arrays.
struct Match {
    std::size_t floor_bytes;    // what must move through device memory
    const DeviceArray& result;  // compared between the libraries after one call each
    Contender ours;
    std::vector<Contender> theirs;  // the fastest counts
    Work reset = {};                // restores what a call reads and overwrites; else result is NaN
    Work normalise = {};  // makes `result` from an output that the libraries may order differently
    bool includes_setup = false;  // for a whole job: the one-shot time counts as the steady one
};

/// The two libraries' handles on one stream, and the method of timing them.
class Harness {
public:
    Harness();

    const Handle handle{"cuda"};
    cusparseHandle_t cusparse() const { return cusparse_.get(); }
    cudaStream_t stream() const { return reinterpret_cast<cudaStream_t>(stream_.get()); }

    /// Bytes read plus bytes written per second by a large copy.
    double copy_bandwidth() const { return copy_bandwidth_; }

    /// Starts a case in host pointer mode. An input is made when it is first asked for.
    void begin(const Input& input);
    const Input& input() const { return *input_; }
    const HostMatrix& matrix();
    /// The input on the device, with random non-zero values. Cases of one input share it.
    const DeviceCsr& device_matrix(CsrTypes types);

    DeviceArray random_array(rocsparse_datatype type, i64 count, std::uint64_t seed) const;
    /// The host makes `length` values, best a prime number of them, and the device repeats them.
    DeviceArray periodic_array(rocsparse_datatype type, i64 count, i64 length,
                               const ValueAt& value_at) const;

    /// A scratch buffer for the contender that is being prepared. It is counted, and comes from
    /// memory that is already there, so that neither library's set-up time includes allocation.
    void* buffer(std::size_t bytes);
    /// Counts scratch memory that is too large to keep, and that the case holds instead.
    void count_buffer(std::size_t bytes) { buffer_bytes_ += bytes; }

    /// Nothing if cuSPARSE has no algorithm for the case. Throws if the results differ.
    std::optional<Outcome> play(const Match& match);

private:
    Timing time(const Contender& contender, const Match& match, Values& result);
    double steady_seconds(const Work& work) const;
    double wall_seconds(const Work& work) const;

    const GpuRuntime runtime_{handle};
    const GpuRuntime::Stream stream_ = runtime_.create_stream();
    std::shared_ptr<cusparseContext> cusparse_;
    double copy_bandwidth_;

    const Input* input_ = nullptr;
    std::optional<HostMatrix> matrix_;
    std::map<std::array<int, 3>, DeviceCsr> device_matrices_;
    std::vector<DeviceArray> buffers_;
    std::size_t buffers_taken_ = 0, buffer_bytes_ = 0;
};

/// A row of the table, for each input of its kind. Its name is "family/variant/size/input".
struct Case {
    std::string family, variant;
    Input::Kind kind;
    std::function<std::optional<Outcome>(Harness&)> run;
};

std::vector<Case>& cases();

/// Adds cases while the program starts: `const Register added(add_cases);`
struct Register {
    explicit Register(void (*add)()) noexcept { add(); }
};

/// A scalar in host memory, of any value type.
struct HostScalar {
    HostScalar(rocsparse_datatype type, Number value) { store(type, value, bytes.data()); }
    template <class T>
    operator const T*() const {
        return reinterpret_cast<const T*>(bytes.data());
    }

    alignas(16) std::array<std::byte, 16> bytes{};
};

}  // namespace anysparse::bench
