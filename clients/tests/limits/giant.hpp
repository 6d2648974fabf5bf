#pragma once

/// \file
/// Operands near and past 2^31 elements. They repeat a short period, so they are made on the device
/// and their results are known without a copy on the host. No period divides a power of two, so an
/// index that wraps round finds another value.

#include "tests/suite.hpp"

namespace anysparse::clients {

inline constexpr auto zero_based = rocsparse_index_base_zero;
inline constexpr float one = 1, zero = 0;

/// Adds `body` to the stress tier with a `limit` of 2^31, where it is skipped unless a GPU has the
/// memory; and to pre_checkin with 2^21, which tests the test.
void add_limit_case(Suite& suite, const std::string& name,
                    const std::function<void(const Handle&, i64 limit)>& body);

/// `count` elements of `type` that repeat the bytes of `period`.
DeviceArray repeated(const Handle& handle, rocsparse_datatype type, i64 count,
                     const DeviceArray& period);
DeviceArray repeated(const Handle& handle, rocsparse_datatype type, i64 count, i64 period,
                     const ValueAt& value_at);

/// Floats that are all NaN, for a result.
DeviceArray unwritten(const Handle& handle, i64 count);

/// Small integers with a period of 1000.
Number periodic(i64 position);
DeviceArray periodic_floats(const Handle& handle, i64 count);

/// Compares some thousand elements at each end of the array, at each sixteenth of it, and on both
/// sides of each power of two.
testing::AssertionResult holds(const Handle& handle, const DeviceArray& array,
                               const ValueAt& expected, double tolerance = 0);

/// Of the size that `query` writes.
DeviceArray queried_buffer(const Handle& handle,
                           const std::function<rocsparse_status(std::size_t*)>& query);

/// A product with a sparse matrix: y = A * x.
using Multiply = std::function<rocsparse_status(const DeviceArray& x, const DeviceArray& y)>;

/// By the generic routine, which first analyses the matrix if `analysed`.
Multiply by_spmv(const Handle& handle, const SpMat& matrix, bool analysed = false,
                 rocsparse_operation operation = op_n);

/// A zero-based CSR matrix of floats with sorted rows of 1000, 990, 10 and 0 entries in turn, up to
/// `nnz`. Only its first 4000 columns have entries.
struct Giant {
    static constexpr i64 used_cols = 4000, period_rows = 4, period_entries = 2000;

    Giant(const Handle& on, i64 entries, rocsparse_indextype offset_type);

    const Handle& handle;
    i64 nnz, rows;
    DeviceArray offsets, columns, values;

    static i64 row(i64 k);
    static i64 column(i64 k);
    static Number value(i64 k);
    i64 offset(i64 row) const;
    /// Of entry k of the period.
    i64 occurrences(i64 k) const { return (nnz - k + period_entries - 1) / period_entries; }

    SpMat descriptor(i64 cols = used_cols) const;

    /// For each row, the sum of `term(k)` over its entries. `term` must have the matrix's period.
    ValueAt row_sums(const ValueAt& term) const;

    /// Whether `multiply` gives `factor` times this matrix's product, or its transpose's.
    testing::AssertionResult is_applied_by(const Multiply& multiply, double factor = 1) const;
    testing::AssertionResult is_transposed_by(const Multiply& multiply) const;
};

}  // namespace anysparse::clients
