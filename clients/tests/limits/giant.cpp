#include "tests/limits/giant.hpp"

#include <algorithm>
#include <cmath>

namespace anysparse::clients {
namespace {

constexpr std::array<i64, Giant::period_rows> period_offsets{0, 1000, 1990, 2000};

Indices offsets_of(const Giant& matrix) {
    Indices offsets(matrix.rows + 1);
    for (i64 row = 0; row <= matrix.rows; ++row)
        offsets[row] = matrix.offset(row);
    return offsets;
}

}  // namespace

void add_limit_case(Suite& suite, const std::string& name,
                    const std::function<void(const Handle&, i64)>& body) {
    suite.add(pre_checkin, name, [=] { body(Handle(), i64{1} << 21); });
    suite.add(stress, name, [=] {
        const Handle handle;
        if (!GpuRuntime(handle).is_gpu()) GTEST_SKIP() << "the stress tier needs a GPU";
        try {
            body(handle, i64{1} << 31);
        } catch (const CallError& error) {
            if (error.status != rocsparse_status_memory_error) throw;
            GTEST_SKIP() << "the device has too little memory: " << error.what();
        }
    });
}

DeviceArray repeated(const Handle& handle, rocsparse_datatype type, i64 count,
                     const DeviceArray& period) {
    DeviceArray array(handle, type, count);
    std::byte* const first = array;
    check(anysparse_memcpy(handle, first, period, std::min(period.bytes(), array.bytes())));
    for (std::size_t done = period.bytes(); done < array.bytes(); done *= 2)
        check(anysparse_memcpy(handle, first + done, first, std::min(done, array.bytes() - done)));
    return array;
}

DeviceArray repeated(const Handle& handle, rocsparse_datatype type, i64 count, i64 period,
                     const ValueAt& value_at) {
    return repeated(handle, type, count, DeviceArray(handle, type, period, value_at));
}

DeviceArray unwritten(const Handle& handle, i64 count) {
    return repeated(handle, f32_r, count, 1024, [](i64) { return NAN; });
}

Number periodic(i64 position) {
    static const ValueAt random = random_values(f32_r, 1, Data::integers);
    return random(position % 1000);
}

DeviceArray periodic_floats(const Handle& handle, i64 count) {
    return repeated(handle, f32_r, count, 1000, periodic);
}

testing::AssertionResult holds(const Handle& handle, const DeviceArray& array,
                               const ValueAt& expected, double tolerance) {
    constexpr i64 reach = 2048;
    const i64 size = array.size();
    Indices centres;
    for (i64 part = 0; part <= 16; ++part)
        centres.push_back(size * part / 16);
    for (i64 power = 1 << 20; power < size; power *= 2)
        centres.push_back(power);
    for (const i64 centre : centres) {
        const i64 first = std::max<i64>(centre - reach, 0), last = std::min(centre + reach, size);
        const DeviceArray window(handle, array.type(), last - first);
        const std::byte* const all = array;
        check(anysparse_memcpy(handle, window, all + first * array.element_size(), window.bytes()));
        const Values found = window.read();
        for (i64 i = first; i < last; ++i)
            if (!(std::abs(found[i - first] - expected(i)) <= tolerance))
                return testing::AssertionFailure() << "element " << i << " of " << size << " is "
                                                   << found[i - first] << ", not " << expected(i);
    }
    return testing::AssertionSuccess();
}

DeviceArray queried_buffer(const Handle& handle,
                           const std::function<rocsparse_status(std::size_t*)>& query) {
    std::size_t bytes = 0;
    check(query(&bytes));
    return {handle, bytes};
}

Multiply by_spmv(const Handle& handle, const SpMat& matrix, bool analysed,
                 rocsparse_operation operation) {
    return [&handle, &matrix, analysed, operation](const DeviceArray& x, const DeviceArray& y) {
        const auto stage = [&](rocsparse_spmv_stage which, std::size_t* bytes, void* buffer) {
            return rocsparse_spmv(handle, operation, &one, matrix, DnVec(x), &zero, DnVec(y), f32_r,
                                  rocsparse_spmv_alg_default, which, bytes, buffer);
        };
        const DeviceArray buffer = queried_buffer(handle, [&](std::size_t* bytes) {
            return stage(rocsparse_spmv_stage_buffer_size, bytes, nullptr);
        });
        if (analysed) check(stage(rocsparse_spmv_stage_preprocess, nullptr, buffer));
        return stage(rocsparse_spmv_stage_compute, nullptr, buffer);
    };
}

// The rows are a whole number of periods, which suits blocks too.
Giant::Giant(const Handle& on, i64 entries, rocsparse_indextype offset_type)
    : handle(on), nnz(entries), rows((entries / period_entries + 1) * period_rows),
      offsets(on, offset_type, offsets_of(*this)),
      columns(repeated(on, i32_r, nnz, period_entries, column)),
      values(repeated(on, f32_r, nnz, period_entries, value)) {}

i64 Giant::row(i64 k) {
    const auto next = std::ranges::upper_bound(period_offsets, k % period_entries);
    return k / period_entries * period_rows + (next - period_offsets.begin()) - 1;
}

i64 Giant::column(i64 k) {
    const i64 r = row(k) % period_rows;
    return (k % period_entries - period_offsets[r]) * period_rows + r;
}

Number Giant::value(i64 k) {
    static const ValueAt random = random_values(f32_r, 2, Data::integers);
    return random(k % period_entries);
}

i64 Giant::offset(i64 row) const {
    return std::min(nnz, row / period_rows * period_entries + period_offsets[row % period_rows]);
}

SpMat Giant::descriptor(i64 cols) const {
    return SpMat(rocsparse_create_csr_descr, rows, cols, nnz, offsets, columns, values,
                 offsets.index_type(), index32, zero_based, f32_r);
}

ValueAt Giant::row_sums(const ValueAt& term) const {
    const i64 last_period = rows - period_rows;
    Values whole(period_rows), last(period_rows);
    for (i64 k = 0; k < period_entries; ++k) {
        whole[row(k)] += term(k);
        if (k < nnz % period_entries) last[row(k)] += term(k);
    }
    return [=](i64 row) { return (row < last_period ? whole : last)[row % period_rows]; };
}

testing::AssertionResult Giant::is_applied_by(const Multiply& multiply, double factor) const {
    const DeviceArray x = periodic_floats(handle, used_cols), y = unwritten(handle, rows);
    check(multiply(x, y));
    return holds(handle, y,
                 row_sums([=](i64 k) { return factor * value(k) * periodic(column(k)); }));
}

// With ones, no sum outgrows the integers that a float holds.
testing::AssertionResult Giant::is_transposed_by(const Multiply& multiply) const {
    const DeviceArray x = repeated(handle, f32_r, rows, 1024, [](i64) { return 1; });
    const DeviceArray y = unwritten(handle, used_cols);
    check(multiply(x, y));
    Values sums(used_cols);
    for (i64 k = 0; k < period_entries; ++k)
        sums[column(k)] = static_cast<double>(occurrences(k)) * value(k);
    return holds(handle, y, [&](i64 i) { return sums[i]; });
}

}  // namespace anysparse::clients
