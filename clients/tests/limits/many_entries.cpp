// The generic routines on the most entries that 32-bit offsets allow, and on more.

#include "common/dense_layout.hpp"
#include "matrices/generators.hpp"
#include "tests/limits/giant.hpp"

#include <numeric>

namespace anysparse::clients {
namespace {

void spmv(const Giant& a) {
    const SpMat matrix = a.descriptor();
    EXPECT_TRUE(a.is_applied_by(by_spmv(a.handle, matrix)));
    EXPECT_TRUE(a.is_applied_by(by_spmv(a.handle, matrix, true)));
    EXPECT_TRUE(a.is_transposed_by(by_spmv(a.handle, matrix, false, op_t)));
}

/// With two equal columns, of which the second gives the result.
Multiply by_spmm(const Handle& handle, const SpMat& matrix, rocsparse_operation operation) {
    return [&handle, &matrix, operation](const DeviceArray& x, const DeviceArray& y) {
        const DeviceArray b = repeated(handle, f32_r, 2 * x.size(), x);
        const DeviceArray c = unwritten(handle, 2 * y.size());
        check(rocsparse_spmm(handle, operation, op_n, &one, matrix,
                             DnMat({x.size(), 2, by_columns}, b), &zero,
                             DnMat({y.size(), 2, by_columns}, c), f32_r, rocsparse_spmm_alg_default,
                             rocsparse_spmm_stage_compute, nullptr, nullptr));
        return anysparse_memcpy(handle, y, static_cast<float*>(c) + y.size(), y.bytes());
    };
}

void spmm(const Giant& a) {
    const SpMat matrix = a.descriptor();
    EXPECT_TRUE(a.is_applied_by(by_spmm(a.handle, matrix, op_n)));
    EXPECT_TRUE(a.is_transposed_by(by_spmm(a.handle, matrix, op_t)));
}

void sddmm(const Giant& a) {
    const DeviceArray left = periodic_floats(a.handle, a.rows);
    const DeviceArray right = periodic_floats(a.handle, Giant::used_cols);
    const DnMat column({a.rows, 1, by_rows}, left), row({1, Giant::used_cols, by_columns}, right);
    const SpMat matrix = a.descriptor();
    const auto call = [&](auto function, auto last) {
        return function(a.handle, op_n, op_n, &one, column, row, &one, matrix, f32_r,
                        rocsparse_sddmm_alg_default, last);
    };
    const DeviceArray buffer = queried_buffer(
        a.handle, [&](std::size_t* bytes) { return call(rocsparse_sddmm_buffer_size, bytes); });
    check(call(rocsparse_sddmm, buffer.address));
    EXPECT_TRUE(holds(a.handle, a.values, [](i64 k) {
        return Giant::value(k) + periodic(Giant::row(k)) * periodic(Giant::column(k));
    }));
}

/// The lower triangle with a unit diagonal, and a solution of integers.
void spsv(const Giant& a) {
    const auto term = [](i64 k) { return Giant::value(k) * periodic(Giant::column(k)); };
    const ValueAt sums = a.row_sums(term);
    const DeviceArray b(a.handle, f32_r, a.rows, [&](i64 row) {
        if (row >= Giant::used_cols) return periodic(row) + sums(row);
        Number sum = periodic(row);
        for (i64 k = a.offset(row); k < a.offset(row + 1) && Giant::column(k) < row; ++k)
            sum += term(k);
        return sum;
    });
    const DeviceArray x = unwritten(a.handle, a.rows);
    const SpMat matrix = a.descriptor(a.rows);
    matrix.set(rocsparse_spmat_diag_type, rocsparse_diag_type_unit);
    const auto stage = [&](rocsparse_spsv_stage which, std::size_t* bytes, void* buffer) {
        return rocsparse_spsv(a.handle, op_n, &one, matrix, DnVec(b), DnVec(x), f32_r,
                              rocsparse_spsv_alg_default, which, bytes, buffer);
    };
    const DeviceArray buffer = queried_buffer(a.handle, [&](std::size_t* bytes) {
        return stage(rocsparse_spsv_stage_buffer_size, bytes, nullptr);
    });
    check(stage(rocsparse_spsv_stage_preprocess, nullptr, buffer));
    check(stage(rocsparse_spsv_stage_compute, nullptr, buffer));
    EXPECT_TRUE(holds(a.handle, x, periodic));
}

/// The result of SpGEMM, which has `nnz` entries at most.
struct SparseProduct {
    SparseProduct(const Handle& handle, const SpMat& a, const SpMat& b, i64 rows, i64 cols, i64 nnz,
                  rocsparse_indextype offset_type)
        : offsets(handle, offset_type, Indices(rows + 1)), columns(handle, i32_r, nnz),
          values(unwritten(handle, nnz)),
          matrix(rocsparse_create_csr_descr, rows, cols, 0, offsets, nullptr, nullptr, offset_type,
                 index32, zero_based, f32_r) {
        const auto stage = [&](rocsparse_spgemm_stage which, void* buffer) {
            check(rocsparse_spgemm(handle, op_n, op_n, &one, a, b, nullptr, matrix, matrix, f32_r,
                                   rocsparse_spgemm_alg_default, which, &buffer_bytes, buffer));
        };
        stage(rocsparse_spgemm_stage_buffer_size, nullptr);
        const DeviceArray buffer(handle, buffer_bytes);
        stage(rocsparse_spgemm_stage_nnz, buffer);
        check(rocsparse_csr_set_pointers(matrix, offsets, columns, values));
        stage(rocsparse_spgemm_stage_compute, buffer);
    }

    DeviceArray offsets, columns, values;
    SpMat matrix;
    std::size_t buffer_bytes = 0;
};

/// With twice the identity on the right.
void spgemm(const Giant& a) {
    constexpr i64 n = Giant::used_cols;
    const auto offset_type = a.offsets.index_type();
    HostMatrix identity{n, n, Indices(n + 1), Indices(n)};
    std::iota(identity.offsets.begin(), identity.offsets.end(), 0);
    std::iota(identity.columns.begin(), identity.columns.end(), 0);
    const DeviceCsr b(a.handle, identity, {f32_r, offset_type}, [](i64) { return 2; });
    const SparseProduct c(a.handle, a.descriptor(), SpMat(b), a.rows, n, a.nnz, offset_type);
    EXPECT_TRUE(a.is_applied_by(by_spmv(a.handle, c.matrix), 2));
}

/// X' * X, where X holds ones, is 5% full and has ten times more rows than columns. At the full
/// limit it has 50000 rows, and the product has 3 * 10^9 terms.
void many_terms(const Handle& handle, i64 limit) {
    const int n = limit > INT32_MAX ? 5000 : 500, m = 10 * n, length = n / 20, nnz = m * length;
    const HostMatrix pattern = from_row_lengths(n, Indices(m, length), 1);
    const DeviceCsr x(handle, pattern, {f32_r}, [](i64) { return 1; });
    const DeviceArray offsets(handle, i32_r, n + 1), rows(handle, i32_r, nnz);
    const DeviceArray buffer = queried_buffer(handle, [&](std::size_t* bytes) {
        return rocsparse_csr2csc_buffer_size(handle, m, n, nnz, x.offsets, x.columns,
                                             rocsparse_action_symbolic, bytes);
    });
    check(rocsparse_scsr2csc(handle, m, n, nnz, nullptr, x.offsets, x.columns, nullptr, rows,
                             offsets, rocsparse_action_symbolic, zero_based, buffer));
    const SpMat transpose(rocsparse_create_csr_descr, n, m, nnz, offsets, rows, x.values, index32,
                          index32, zero_based, f32_r);
    const SparseProduct c(handle, transpose, SpMat(x), n, n, i64{n} * n, index32);
    EXPECT_LT(c.buffer_bytes, x.bytes());

    const DeviceArray ones(handle, f32_r, Values(n, 1)), sums = unwritten(handle, n);
    check(by_spmv(handle, c.matrix)(ones, sums));
    Values expected(n);
    for (const i64 column : pattern.columns)
        expected[column] += length;
    EXPECT_EQ(sums.read(), expected);
}

rocsparse_data_status checked(const Giant& a) {
    const SpMat matrix = a.descriptor();
    auto status = rocsparse_data_status_invalid_fill;
    const DeviceArray buffer = queried_buffer(a.handle, [&](std::size_t* bytes) {
        return rocsparse_check_spmat(a.handle, matrix, nullptr,
                                     rocsparse_check_spmat_stage_buffer_size, bytes, nullptr);
    });
    check(rocsparse_check_spmat(a.handle, matrix, &status, rocsparse_check_spmat_stage_compute,
                                nullptr, buffer));
    return status;
}

void check_spmat(const Giant& a) {
    EXPECT_EQ(checked(a), rocsparse_data_status_success);
    const int outside = Giant::used_cols;
    check(anysparse_memcpy(a.handle, static_cast<int*>(a.columns) + a.nnz - 1, &outside,
                           sizeof outside));
    EXPECT_EQ(checked(a), rocsparse_data_status_invalid_index);
}

void coo_products(const Handle& handle, i64 limit) {
    const Giant a(handle, limit - 1, index32);
    const DeviceArray rows(handle, i32_r, a.nnz);
    check(rocsparse_csr2coo(handle, a.offsets, a.nnz, a.rows, rows, zero_based));
    const SpMat coo(rocsparse_create_coo_descr, a.rows, Giant::used_cols, a.nnz, rows, a.columns,
                    a.values, index32, zero_based, f32_r);
    EXPECT_TRUE(a.is_applied_by(by_spmv(handle, coo)));
    EXPECT_TRUE(a.is_applied_by(by_spmv(handle, coo, true)));
    EXPECT_TRUE(a.is_applied_by(by_spmm(handle, coo, op_n)));
    EXPECT_TRUE(a.is_transposed_by(by_spmv(handle, coo, false, op_t)));
}

/// Row offsets that start at 1 would not fit in 32 bits.
void one_based_coo_products(const Handle& handle, i64 limit) {
    const Giant a(handle, limit - 1, index32);
    // An empty first row adds 1 to every row index.
    const DeviceArray offsets(handle, i32_r, a.rows + 2,
                              [&](i64 row) { return row > 0 ? a.offset(row - 1) : 0; });
    const DeviceArray rows(handle, i32_r, a.nnz);
    check(rocsparse_csr2coo(handle, offsets, a.nnz, a.rows + 1, rows, zero_based));
    const DeviceArray columns = repeated(handle, i32_r, a.nnz, Giant::period_entries,
                                         [](i64 k) { return Giant::column(k) + 1; });
    const SpMat coo(rocsparse_create_coo_descr, a.rows, Giant::used_cols, a.nnz, rows, columns,
                    a.values, index32, rocsparse_index_base_one, f32_r);
    EXPECT_TRUE(a.is_applied_by(by_spmv(handle, coo, true)));
    EXPECT_TRUE(a.is_applied_by(by_spmm(handle, coo, op_n)));
}

void coo_diagonal(const Handle& handle, i64 limit) {
    const i64 n = limit + 54321;
    const DeviceArray indices(handle, f64_r, n);
    check(rocsparse_set_identity_permutation(handle, n, indices, index64));
    const DeviceArray values = periodic_floats(handle, n), y = unwritten(handle, n);
    const SpMat coo(rocsparse_create_coo_descr, n, n, n, indices, indices, values, index64,
                    zero_based, f32_r);
    check(by_spmv(handle, coo)(values, y));
    EXPECT_TRUE(holds(handle, y, [](i64 i) { return periodic(i) * periodic(i); }));
}

SUITE(many_entries, limits) {
    const auto add = [&](const std::string& name, void (*body)(const Giant&)) {
        add_limit_case(suite, name + "_i32", [=](const Handle& handle, i64 limit) {
            body({handle, limit - 1, index32});
        });
        add_limit_case(suite, name + "_i64", [=](const Handle& handle, i64 limit) {
            body({handle, limit + 54321, index64});
        });
    };
    add("spmv", spmv);
    add("spmm", spmm);
    add("sddmm", sddmm);
    add("spsv", spsv);
    add("spgemm", spgemm);
    add("check_spmat", check_spmat);
    add_limit_case(suite, "coo_products_i32", coo_products);
    add_limit_case(suite, "one_based_coo_products_i32", one_based_coo_products);
    add_limit_case(suite, "coo_diagonal_i64", coo_diagonal);
    add_limit_case(suite, "many_terms", many_terms);
    add_limit_case(suite, "spmv_past_unsigned", [](const Handle& handle, i64 limit) {
        spmv({handle, 2 * limit + 54321, index64});
    });
}

}  // namespace
}  // namespace anysparse::clients
