#pragma once

#include "common/device_matrix.hpp"
#include "common/gpu_runtime.hpp"
#include "routines/arguments.hpp"
#include "routines/operand.hpp"

#include <list>

namespace anysparse::clients {

/// What to preset the output of a buffer-size query to.
inline constexpr std::size_t unwritten_size = SIZE_MAX;

/// The least work that one call needs.
struct Cost {
    std::size_t bytes;  ///< Read and written.
    i64 flops = 0;      ///< As for real values; complex ones count four times.
};

struct Measurement {
    std::string operands;  ///< The sparse operands' sizes, each after a comma.
    Cost cost;
    double seconds;            ///< For one call; 0 if none was timed.
    std::size_t buffer_bytes;  ///< Of the largest buffer.
};

struct ScalarOperand : AnyPointer {
    Number value;  ///< As the compute type.
};

struct SparseVectorOperand {
    Indices at;  ///< Zero-based and distinct.
    Operand &indices, &values;

    std::size_t bytes() const { return indices.array.bytes() + values.array.bytes(); }
};

struct CsrOperand {
    const HostMatrix& pattern;
    DeviceCsr& device;
    Operand &offsets, &columns, &values;
};

/// A matrix of any format: see DeviceMatrix.
struct MatrixOperand {
    const HostMatrix& pattern;
    DeviceMatrix& device;
    Operand &outer, &inner, &values;

    void each_entry(const EntryVisitor& visit) const {
        clients::each_entry(pattern, device.layout, visit);
    }
};

/// One run of one routine: makes and owns the operands, makes the call, verifies it and times it.
class Trial {
public:
    explicit Trial(const Arguments& arguments);

    const Handle& handle() const { return *handle_; }

    /// Random values; or NaN, if the routine must not read them.
    Operand& dense(const char* name, rocsparse_datatype type, i64 size, bool is_read = true);

    /// Arrays of the arguments' index type: one that holds `values` plus `base`, and an output.
    Operand& indices(const char* name, const Indices& values, rocsparse_index_base base);
    Operand& index_result(const char* name, i64 size, std::optional<rocsparse_indextype> type = {});

    /// With the size, count, index type and base of the arguments.
    SparseVectorOperand sparse_vector(rocsparse_datatype type, bool is_read = true);

    /// The matrix of the arguments.
    CsrOperand csr();
    MatrixOperand matrix(rocsparse_format format) { return matrix(format, arguments_.matrix); }
    /// Another matrix, stored as the arguments ask.
    MatrixOperand matrix(rocsparse_format format, const MatrixSource& source,
                         std::optional<rocsparse_index_base> own_base = {});

    /// An array of `type` that holds `values` plus `base`.
    Operand& indices(const char* name, rocsparse_indextype type, const Indices& values,
                     rocsparse_index_base base);

    /// An input or an output that follows the pointer mode.
    ScalarOperand scalar(const char* name, Number value);
    Operand& scalar_result();

    /// Scratch memory full of garbage, of the size that a query wrote. Null for 0 bytes.
    void* buffer(std::size_t bytes);

    /// Makes the analysis call if the arguments ask for one.
    void analyse(const MatrixOperand& matrix, const std::function<rocsparse_status()>& call) const;

    /// Makes `call`, and throws std::runtime_error unless every operand is then as `reference`
    /// expects. No call precedes the verified one, so it may be the first of the process.
    void run(Cost cost, const std::function<rocsparse_status()>& call,
             const std::function<void()>& reference);

    /// Throws unless `run` has finished.
    Measurement measurement() const;

private:
    Placement place() const { return {handle(), arguments_.misaligned, arguments_.guarded}; }
    std::uint64_t next_seed() const { return 100 * arguments_.seed + operands_.size(); }
    Operand& keep(const char* name, DeviceArray array);
    void describe(const std::string& shape, i64 entries);
    const HostMatrix& described_pattern(const MatrixSource& source);
    ValueAt values_for(const HostMatrix& pattern) const;
    void restore();
    void verify(const GpuRuntime::Work& work);
    bool consumes_input() const;
    /// Calls are queued back to back, unless each needs its input put back, which is not timed.
    double mean_seconds(const GpuRuntime::Work& work);

    const Arguments& arguments_;
    GpuRuntime::Stream stream_;
    std::shared_ptr<const Handle> handle_;
    GpuRuntime runtime_{*handle_};
    std::list<std::shared_ptr<const HostMatrix>> patterns_;
    std::list<DeviceCsr> matrices_;
    std::list<DeviceMatrix> formatted_;
    std::list<DeviceArray> arrays_, buffers_;
    std::list<Operand> operands_;
    std::string description_;
    std::optional<Measurement> measurement_;
};

}  // namespace anysparse::clients
