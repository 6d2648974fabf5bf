// Vectors and dense matrices of about 2^31 elements, and of more than 2^32.

#include "common/dense_layout.hpp"
#include "matrices/generators.hpp"
#include "tests/limits/giant.hpp"

#include <cmath>

namespace anysparse::clients {
namespace {

void sparse_vector(const Handle& handle, i64 limit) {
    const auto nnz = static_cast<int>(limit - 1);
    const DeviceArray at(handle, i32_r, nnz), x = unwritten(handle, nnz);
    const DeviceArray y = periodic_floats(handle, nnz);
    check(rocsparse_create_identity_permutation(handle, nnz, at));
    check(rocsparse_sgthr(handle, nnz, y, x, at, zero_based));
    check(rocsparse_saxpyi(handle, nnz, &one, x, at, y, zero_based));
    EXPECT_TRUE(holds(handle, y, [](i64 i) { return 2.0 * periodic(i); }));
    check(rocsparse_ssctr(handle, nnz, x, at, y, zero_based));
    EXPECT_TRUE(holds(handle, y, periodic));

    // Few terms are not zero, which keeps the sum exact.
    constexpr i64 gap = 1021;
    const DeviceArray ones = repeated(handle, f32_r, nnz, gap, [](i64 i) { return i == 0; });
    float sum = 0;
    check(rocsparse_sdoti(handle, nnz, ones, at, ones, &sum, zero_based));
    handle.synchronize();
    EXPECT_EQ(sum, (nnz + gap - 1) / gap);
}

/// Expects y = A * x + 2 * y, where A has one column and a 1 in the rows from `first_entry` on.
void expect_tall_product(const Handle& handle, const SpMat& matrix, i64 rows, i64 first_entry) {
    const DeviceArray x(handle, f32_r, Values{5}), y = periodic_floats(handle, rows);
    const float two = 2;
    check(rocsparse_spmv(handle, op_n, &one, matrix, DnVec(x), &two, DnVec(y), f32_r,
                         rocsparse_spmv_alg_default, rocsparse_spmv_stage_compute, nullptr,
                         nullptr));
    EXPECT_TRUE(holds(
        handle, y, [=](i64 row) { return 2.0 * periodic(row) + (row < first_entry ? 0. : 5.); }));
}

DeviceArray wide_zeros(const Handle& handle, i64 count) {
    return repeated(handle, f64_r, count, 1024, [](i64) { return 0; });
}

void many_rows_csr(const Handle& handle, i64 limit) {
    const i64 rows = 2 * limit + 1000;
    const DeviceArray offsets = wide_zeros(handle, rows + 1), columns = wide_zeros(handle, 3);
    const DeviceArray values(handle, f32_r, Values(3, 1));
    const std::array<i64, 3> ends{1, 2, 3};
    check(anysparse_memcpy(handle, static_cast<i64*>(offsets) + rows - 2, &ends, sizeof ends));
    const SpMat matrix(rocsparse_create_csr_descr, rows, 1, 3, offsets, columns, values, index64,
                       index64, zero_based, f32_r);
    expect_tall_product(handle, matrix, rows, rows - 3);
}

void many_rows_coo(const Handle& handle, i64 limit) {
    const i64 rows = 2 * limit + 1000;
    const DeviceArray at(handle, index64, Indices{rows - 2, rows - 1});
    const DeviceArray columns = wide_zeros(handle, 2), values(handle, f32_r, Values(2, 1));
    const SpMat matrix(rocsparse_create_coo_descr, rows, 1, 2, at, columns, values, index64,
                       zero_based, f32_r);
    expect_tall_product(handle, matrix, rows, rows - 2);
}

/// The last row has the highest index that 32 bits hold, so the row after it has none.
void one_based_rows_coo(const Handle& handle, i64 limit) {
    constexpr auto base = rocsparse_index_base_one;
    const i64 rows = limit - 1;
    const DeviceArray at(handle, index32, Indices{rows - 2, rows - 1}, base);
    const DeviceArray columns(handle, index32, Indices(2), base),
        values(handle, f32_r, Values(2, 1));
    const SpMat matrix(rocsparse_create_coo_descr, rows, 1, 2, at, columns, values, index32, base,
                       f32_r);
    expect_tall_product(handle, matrix, rows, rows - 2);
}

void many_rows_ell(const Handle& handle, i64 limit) {
    const i64 rows = 2 * limit + 1000;
    const DeviceArray columns = wide_zeros(handle, rows);
    const DeviceArray values = repeated(handle, f32_r, rows, 1024, [](i64) { return 1; });
    const SpMat matrix(rocsparse_create_ell_descr, rows, 1, columns, values, 1, index64, zero_based,
                       f32_r);
    expect_tall_product(handle, matrix, rows, 0);
}

/// The least side of a square that has more than `limit` elements.
int side_past(i64 limit) {
    return static_cast<int>(std::sqrt(limit)) + 1;
}

/// C = A * B with square matrices, where A has a single 1 in each row.
void spmm(const Handle& handle, i64 limit, rocsparse_order order) {
    const i64 n = side_past(2 * limit);
    const HostMatrix pattern = from_row_lengths(n, Indices(n, 1), 1);
    const DeviceCsr a(handle, pattern, {f32_r}, [](i64) { return 1; });
    const DenseLayout layout{n, n, order};
    const DeviceArray b = periodic_floats(handle, n * n), c = unwritten(handle, n * n);
    check(rocsparse_spmm(handle, op_n, op_n, &one, SpMat(a), DnMat(layout, b), &zero,
                         DnMat(layout, c), f32_r, rocsparse_spmm_alg_default,
                         rocsparse_spmm_stage_compute, nullptr, nullptr));
    EXPECT_TRUE(holds(handle, c, [&](i64 at) {
        const i64 row = order == by_rows ? at / n : at % n;
        return periodic(layout.position(pattern.columns[row], order == by_rows ? at % n : at / n));
    }));
}

void dense_round_trips(const Handle& handle, i64 limit) {
    const int n = side_past(limit);
    const HostMatrix pattern = with_long_rows(n, n, 2, 1, n, 1);
    const DeviceCsr from(handle, pattern, {f32_r}, periodic);
    const DeviceArray dense = unwritten(handle, i64{n} * n), lengths(handle, i32_r, n);
    const MatDescr descr;
    check(rocsparse_scsr2dense(handle, n, n, descr, from.values, from.offsets, from.columns, dense,
                               n));
    for (const bool prunes : {false, true}) {
        const DeviceArray offsets(handle, index32, Indices(n + 1));
        const DeviceArray columns(handle, index32, Indices(from.nnz));
        const DeviceArray values = unwritten(handle, from.nnz);
        int nnz = 0;
        if (prunes) {
            const DeviceArray buffer = queried_buffer(handle, [&](std::size_t* bytes) {
                return rocsparse_sprune_dense2csr_buffer_size(handle, n, n, dense, n, &zero, descr,
                                                              values, offsets, columns, bytes);
            });
            check(rocsparse_sprune_dense2csr_nnz(handle, n, n, dense, n, &zero, descr, offsets,
                                                 &nnz, buffer));
            check(rocsparse_sprune_dense2csr(handle, n, n, dense, n, &zero, descr, values, offsets,
                                             columns, buffer));
        } else {
            check(rocsparse_snnz(handle, rocsparse_direction_row, n, n, descr, dense, n, lengths,
                                 &nnz));
            check(rocsparse_sdense2csr(handle, n, n, descr, dense, n, lengths, values, offsets,
                                       columns));
        }
        EXPECT_EQ(nnz, from.nnz);
        EXPECT_EQ(offsets.read_indices(), pattern.offsets);
        EXPECT_EQ(columns.read_indices(), pattern.columns);
        EXPECT_EQ(values.read(), from.values.read());
    }
}

/// The count of a full matrix is right, or is refused if it does not fit.
void full_dense_matrix(const Handle& handle, i64 limit) {
    const int n = side_past(limit);
    const DeviceArray dense = periodic_floats(handle, i64{n} * n), lines(handle, i32_r, n + 1);
    const MatDescr descr;
    int nnz = 0;
    const auto expect_count = [&](rocsparse_status status) {
        if (dense.size() > INT32_MAX)
            EXPECT_TRUE(refused(status, rocsparse_status_invalid_size, word(dense.size())));
        else
            EXPECT_EQ(std::exchange(nnz, 0), dense.size());
    };
    expect_count(
        rocsparse_snnz(handle, rocsparse_direction_row, n, n, descr, dense, n, lines, &nnz));
    const DeviceArray buffer = queried_buffer(handle, [&](std::size_t* bytes) {
        return rocsparse_sprune_dense2csr_buffer_size(handle, n, n, dense, n, &zero, descr, nullptr,
                                                      nullptr, nullptr, bytes);
    });
    expect_count(
        rocsparse_sprune_dense2csr_nnz(handle, n, n, dense, n, &zero, descr, lines, &nnz, buffer));
}

/// Systems of 1000 rows, each with the solution `periodic`.
void tridiagonal_batch(const Handle& handle, i64 limit) {
    constexpr int m = 1000;
    const auto systems = static_cast<int>(limit / m + 2);
    const i64 size = i64{m} * systems;
    const DeviceArray beside = repeated(handle, f32_r, size, m, [](i64) { return 1; });
    const DeviceArray diagonal = repeated(handle, f32_r, size, m, [](i64) { return 4; });
    const DeviceArray x = repeated(handle, f32_r, size, m, [](i64 i) {
        return (i > 0 ? periodic(i - 1) : 0) + 4.0 * periodic(i) +
               (i < m - 1 ? periodic(i + 1) : 0);
    });
    const auto call = [&](auto function, auto last) {
        return function(handle, m, beside, diagonal, beside, x, systems, m, last);
    };
    const DeviceArray buffer = queried_buffer(handle, [&](std::size_t* bytes) {
        return call(rocsparse_sgtsv_no_pivot_strided_batch_buffer_size, bytes);
    });
    check(call(rocsparse_sgtsv_no_pivot_strided_batch, buffer.address));
    EXPECT_TRUE(holds(handle, x, periodic, 1e-5));
}

SUITE(dense_operands, limits) {
    add_limit_case(suite, "sparse_vector", sparse_vector);
    add_limit_case(suite, "many_rows_csr", many_rows_csr);
    add_limit_case(suite, "many_rows_coo", many_rows_coo);
    add_limit_case(suite, "one_based_rows_coo", one_based_rows_coo);
    add_limit_case(suite, "many_rows_ell", many_rows_ell);
    for (const auto order : {by_rows, by_columns})
        add_limit_case(suite, "spmm_" + word(order),
                       [=](const Handle& handle, i64 limit) { spmm(handle, limit, order); });
    add_limit_case(suite, "dense_round_trips", dense_round_trips);
    add_limit_case(suite, "full_dense_matrix", full_dense_matrix);
    add_limit_case(suite, "tridiagonal_batch", tridiagonal_batch);
}

}  // namespace
}  // namespace anysparse::clients
