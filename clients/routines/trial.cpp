#include "routines/trial.hpp"

#include "matrices/generators.hpp"
#include "routines/progress.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace anysparse::clients {
namespace {

Number not_a_number(i64 /*position*/ = 0) {
    return {NAN, NAN};
}

/// Cases that follow each other often share a matrix, so the last one is kept.
std::shared_ptr<const HostMatrix> pattern_of(const MatrixSource& source) {
    thread_local std::string name;
    thread_local std::shared_ptr<const HostMatrix> pattern;
    if (!pattern || name != source.name) {
        pattern = std::make_shared<const HostMatrix>(source.make());
        name = source.name;
    }
    return pattern;
}

ValueAt with_real_diagonal(const HostMatrix& pattern, ValueAt value_at) {
    return [&pattern, value_at = std::move(value_at)](i64 k) {
        const i64 row = std::ranges::upper_bound(pattern.offsets, k) - pattern.offsets.begin() - 1;
        return row == pattern.columns[k] ? Number(value_at(k).real()) : value_at(k);
    };
}

}  // namespace

Trial::Trial(const Arguments& arguments)
    : arguments_(arguments),
      handle_(arguments.handle ? arguments.handle : std::make_shared<const Handle>()) {
    check(rocsparse_set_pointer_mode(handle(), arguments.pointer_mode));
    if (!arguments.graph) return;
    stream_ = runtime_.create_stream();
    check(rocsparse_set_stream(handle(), stream_.get()));
}

Operand& Trial::keep(const char* name, DeviceArray array) {
    return operands_.emplace_back(name, arrays_.emplace_back(std::move(array)));
}

void Trial::describe(const std::string& shape, i64 entries) {
    description_ += ", " + shape + " with " + std::to_string(entries) + " entries";
}

Operand& Trial::dense(const char* name, rocsparse_datatype type, i64 size, bool is_read) {
    ValueAt value_at = random_values(type, next_seed(), arguments_.data);
    if (!is_read && !traits(type).is_integer()) value_at = not_a_number;
    return keep(name, {place(), type, size, value_at});
}

Operand& Trial::indices(const char* name, const Indices& values, rocsparse_index_base base) {
    return indices(name, arguments_.index_type, values, base);
}

Operand& Trial::index_result(const char* name, i64 size, std::optional<rocsparse_indextype> type) {
    constexpr i64 garbage = -12345;
    return keep(name, {place(), type.value_or(arguments_.index_type), Indices(size, garbage)});
}

SparseVectorOperand Trial::sparse_vector(rocsparse_datatype type, bool is_read) {
    const Arguments& a = arguments_;
    if (a.nnz > a.size)
        throw std::invalid_argument("a vector cannot have more entries than its size");
    describe("vector of size " + std::to_string(a.size), a.nnz);
    Indices at = from_row_lengths(a.size, std::span(&a.nnz, 1), next_seed()).columns;
    Operand& indices = keep("x_ind", {place(), a.index_type, at, a.base});
    return {std::move(at), indices, dense("x_val", type, a.nnz, is_read)};
}

const HostMatrix& Trial::described_pattern(const MatrixSource& source) {
    const Arguments& a = arguments_;
    const HostMatrix& pattern = *patterns_.emplace_back(pattern_of(source));
    if (!pattern.imag.empty() && !traits(a.types.a).is_complex)
        throw std::invalid_argument(source.name + " is complex, but the precision is real");
    describe(source.name + " " + std::to_string(pattern.rows) + " x " +
                 std::to_string(pattern.cols),
             pattern.nnz());
    return pattern;
}

ValueAt Trial::values_for(const HostMatrix& pattern) const {
    const Arguments& a = arguments_;
    ValueAt value_at = a.data == Data::fractions ? matrix_values(pattern, a.types.a, next_seed())
                                                 : random_values(a.types.a, next_seed(), a.data);
    if (a.matrix_type == rocsparse_matrix_type_hermitian)
        value_at = with_real_diagonal(pattern, value_at);
    return value_at;
}

MatrixOperand Trial::matrix(rocsparse_format format, const MatrixSource& source,
                            std::optional<rocsparse_index_base> own_base) {
    const Arguments& a = arguments_;
    const HostMatrix& pattern = described_pattern(source);
    Layout layout{format};
    if (format == rocsparse_format_bsr)
        layout = {format, a.row_block_dim, a.col_block_dim, a.direction};
    const ValueAt value_at = layout.block_size() == 1
                                 ? values_for(pattern)
                                 : random_values(a.types.a, next_seed(), a.data);
    const CsrTypes types{a.types.a, a.offset_type, a.index_type, own_base.value_or(a.base)};
    DeviceMatrix& device = formatted_.emplace_back(place(), pattern, layout, types, value_at);
    return {pattern, device, operands_.emplace_back("the outer indices", device.outer),
            operands_.emplace_back("the inner indices", device.inner),
            operands_.emplace_back("the matrix's values", device.values)};
}

CsrOperand Trial::csr() {
    const Arguments& a = arguments_;
    const HostMatrix& pattern = described_pattern(a.matrix);
    const ValueAt value_at = values_for(pattern);
    DeviceCsr& device = matrices_.emplace_back(
        place(), pattern, CsrTypes{a.types.a, a.offset_type, a.index_type, a.base}, value_at);
    return {pattern, device, operands_.emplace_back("the offsets", device.offsets),
            operands_.emplace_back("the columns", device.columns),
            operands_.emplace_back("the matrix's values", device.values)};
}

Operand& Trial::indices(const char* name, rocsparse_indextype type, const Indices& values,
                        rocsparse_index_base base) {
    return keep(name, {place(), type, values, base});
}

ScalarOperand Trial::scalar(const char* name, Number value) {
    const rocsparse_datatype type = arguments_.scalar_type();
    return {keep(name, make_scalar(handle(), type, value)),
            rounded(arguments_.types.compute, rounded(type, value))};
}

Operand& Trial::scalar_result() {
    const rocsparse_datatype type = arguments_.types.compute;
    constexpr double unlikely = 1234567;
    return keep("result",
                make_scalar(handle(), type, traits(type).is_integer() ? unlikely : not_a_number()));
}

void* Trial::buffer(std::size_t bytes) {
    if (bytes == unwritten_size) throw std::runtime_error("the buffer's size was not written");
    if (bytes == 0) return nullptr;
    return buffers_.emplace_back(place(), u8_r, bytes, random_values(u8_r, buffers_.size()));
}

void Trial::analyse(const MatrixOperand& matrix,
                    const std::function<rocsparse_status()>& call) const {
    if (arguments_.analysis == Analysis::done) check(call());
    const bool fixed = arguments_.analysis == Analysis::fixed_pattern;
    if (arguments_.analysis != Analysis::then_changed && !fixed) return;
    DeviceArray &columns = matrix.device.inner, &values = matrix.device.values;
    const Bytes right_columns = columns.read_bytes(), right_values = values.read_bytes();
    values.write(not_a_number);
    if (!fixed) columns.write_indices(Indices(columns.size()), arguments_.base);
    check(call());
    values.write_bytes(right_values);
    columns.write_bytes(right_columns);
}

void Trial::restore() {
    std::ranges::for_each(operands_, &Operand::restore);
}

void Trial::verify(const GpuRuntime::Work& work) {
    const int calls = std::max(arguments_.repeats, arguments_.graph ? 2 : 1);
    for (int call = 0; call < calls; ++call) {
        if (call > 0) restore();
        if (arguments_.wrapper)
            arguments_.wrapper(work, [this] { restore(); });
        else
            work();
        handle().synchronize();
        for (const DeviceArray& buffer : buffers_)
            buffer.check_guards("a buffer of " + std::to_string(buffer.bytes()) + " bytes");
        for (Operand& operand : operands_)
            operand.verify(arguments_.types.compute, arguments_.repeats > 1);
    }
}

bool Trial::consumes_input() const {
    return std::ranges::any_of(operands_, &Operand::is_consumed);
}

double Trial::mean_seconds(const GpuRuntime::Work& work) {
    progress.stage = "timing";
    const int calls = arguments_.timed_calls;
    const bool restores = consumes_input();
    if (restores) restore();
    work();  // warms the caches
    double seconds = 0;
    for (int made = 0; made < calls;) {
        if (restores) restore();
        const int last = restores ? made + 1 : calls;
        seconds += runtime_.seconds(stream_.get(), [&] {
            while (made < last) {
                work();
                progress.timed_calls.store(++made, std::memory_order_relaxed);
            }
        });
    }
    return seconds / calls;
}

void Trial::run(Cost cost, const std::function<rocsparse_status()>& call,
                const std::function<void()>& reference) {
    if (arguments_.verify || consumes_input()) std::ranges::for_each(operands_, &Operand::remember);
    if (arguments_.verify) {
        progress.stage = "verifying";
        reference();
    }
    GpuRuntime::Work work = [&] { check(call()); };
    if (arguments_.graph) work = runtime_.capture(stream_.get(), work);
    if (arguments_.verify) verify(work);

    const double seconds = arguments_.timed_calls > 0 ? mean_seconds(work) : 0;
    if (traits(arguments_.types.compute).is_complex) cost.flops *= 4;
    std::size_t buffer_bytes = 0;
    for (const DeviceArray& buffer : buffers_)
        buffer_bytes = std::max(buffer_bytes, buffer.bytes());
    measurement_ = {description_, cost, seconds, buffer_bytes};
}

Measurement Trial::measurement() const {
    if (!measurement_) throw std::logic_error("the routine made no call");
    return *measurement_;
}

}  // namespace anysparse::clients
