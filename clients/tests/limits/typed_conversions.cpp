// The typed conversions of a matrix of 2^31 - 1 entries. A product checks each result.

#include "tests/limits/giant.hpp"

#include <algorithm>
#include <numeric>

namespace anysparse::clients {
namespace {

constexpr auto by_row = rocsparse_direction_row;
constexpr int n = Giant::used_cols;

/// The arrays of a compressed result.
struct Compressed {
    Compressed(const Handle& handle, i64 lines, i64 entries, i64 block_size = 1)
        : offsets(handle, i32_r, lines + 1), indices(handle, i32_r, entries),
          values(unwritten(handle, entries * block_size)) {}

    DeviceArray offsets, indices, values;

    SpMat as_csr() const {
        return SpMat(rocsparse_create_csr_descr, offsets.size() - 1, n, indices.size(), offsets,
                     indices, values, index32, index32, zero_based, f32_r);
    }
};

void row_indices(const Giant& a) {
    const DeviceArray rows(a.handle, i32_r, a.nnz), offsets(a.handle, i32_r, a.rows + 1);
    check(rocsparse_csr2coo(a.handle, a.offsets, a.nnz, a.rows, rows, zero_based));
    EXPECT_TRUE(holds(a.handle, rows, Giant::row));
    check(rocsparse_coo2csr(a.handle, rows, a.nnz, a.rows, offsets, zero_based));
    EXPECT_TRUE(holds(a.handle, offsets, [&](i64 row) { return a.offset(row); }));
}

/// Without values, for which the buffer would be as large as the widest type needs.
void csr2csc(const Giant& a) {
    constexpr auto symbolic = rocsparse_action_symbolic;
    const DeviceArray offsets(a.handle, i32_r, n + 1), rows(a.handle, i32_r, a.nnz);
    const DeviceArray buffer = queried_buffer(a.handle, [&](std::size_t* bytes) {
        return rocsparse_csr2csc_buffer_size(a.handle, a.rows, n, a.nnz, a.offsets, a.columns,
                                             symbolic, bytes);
    });
    check(rocsparse_scsr2csc(a.handle, a.rows, n, a.nnz, nullptr, a.offsets, a.columns, nullptr,
                             rows, offsets, symbolic, zero_based, buffer));
    Indices starts(n + 1);
    for (i64 k = 0; k < Giant::period_entries; ++k)
        starts[Giant::column(k) + 1] = a.occurrences(k);
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    EXPECT_EQ(offsets.read_indices(), starts);
    EXPECT_TRUE(holds(a.handle, rows, [&](i64 k) {
        const i64 column = std::ranges::upper_bound(starts, k) - starts.begin() - 1;
        return (k - starts[column]) * Giant::period_rows + column % Giant::period_rows;
    }));
}

void csrsort(const Giant& a) {
    const auto mirrored = [&](i64 k) {
        return a.offset(Giant::row(k)) + a.offset(Giant::row(k) + 1) - 1 - k;
    };
    const DeviceArray columns = repeated(a.handle, i32_r, a.nnz, Giant::period_entries,
                                         [](i64 k) { return n - 1 - Giant::column(k); });
    const DeviceArray order(a.handle, i32_r, a.nnz);
    check(rocsparse_create_identity_permutation(a.handle, a.nnz, order));
    const DeviceArray buffer = queried_buffer(a.handle, [&](std::size_t* bytes) {
        return rocsparse_csrsort_buffer_size(a.handle, a.rows, n, a.nnz, a.offsets, columns, bytes);
    });
    check(rocsparse_csrsort(a.handle, a.rows, n, a.nnz, MatDescr(), a.offsets, columns, order,
                            buffer));
    EXPECT_TRUE(holds(a.handle, order, mirrored));
    EXPECT_TRUE(
        holds(a.handle, columns, [&](i64 k) { return n - 1 - Giant::column(mirrored(k)); }));
}

/// With its padding the matrix has more than 2^32 slots.
void ell(const Giant& a) {
    constexpr int width = 1000;
    const MatDescr descr;
    const DeviceArray columns(a.handle, i32_r, a.rows * width);
    const DeviceArray values = unwritten(a.handle, a.rows * width);
    check(rocsparse_scsr2ell(a.handle, a.rows, descr, a.values, a.offsets, a.columns, descr, width,
                             values, columns));
    EXPECT_TRUE(a.is_applied_by([&](const DeviceArray& x, const DeviceArray& y) {
        return rocsparse_sellmv(a.handle, op_n, a.rows, n, &one, descr, values, columns, width, x,
                                &zero, y);
    }));
    const Compressed back(a.handle, a.rows, a.nnz);
    int nnz = 0;
    check(rocsparse_ell2csr_nnz(a.handle, a.rows, n, descr, width, columns, descr, back.offsets,
                                &nnz));
    ASSERT_EQ(nnz, a.nnz);
    check(rocsparse_sell2csr(a.handle, a.rows, n, descr, width, values, columns, descr, back.values,
                             back.offsets, back.indices));
    EXPECT_TRUE(a.is_applied_by(by_spmv(a.handle, back.as_csr())));
}

void hyb(const Giant& a) {
    const MatDescr descr;
    const HybMat matrix;
    check(rocsparse_scsr2hyb(a.handle, a.rows, n, descr, a.values, a.offsets, a.columns, matrix, 5,
                             rocsparse_hyb_partition_user));
    EXPECT_TRUE(a.is_applied_by([&](const DeviceArray& x, const DeviceArray& y) {
        return rocsparse_shybmv(a.handle, op_n, &one, descr, matrix, x, &zero, y);
    }));
}

/// The blocks hold more than 2^32 values.
void bsr(const Giant& a) {
    constexpr int dim = 2;
    const MatDescr descr;
    const DeviceArray offsets(a.handle, i32_r, a.rows / dim + 1);
    int blocks = 0;
    check(rocsparse_csr2bsr_nnz(a.handle, by_row, a.rows, n, descr, a.offsets, a.columns, dim,
                                descr, offsets, &blocks));
    const Compressed b(a.handle, 0, blocks, i64{dim} * dim);
    check(rocsparse_scsr2bsr(a.handle, by_row, a.rows, n, descr, a.values, a.offsets, a.columns,
                             dim, descr, b.values, offsets, b.indices));
    EXPECT_TRUE(a.is_applied_by([&](const DeviceArray& x, const DeviceArray& y) {
        return rocsparse_sbsrmv(a.handle, by_row, op_n, a.rows / dim, n / dim, blocks, &one, descr,
                                b.values, offsets, b.indices, dim, nullptr, x, &zero, y);
    }));
}

void compress(const Giant& a) {
    const MatDescr descr;
    const DeviceArray lengths(a.handle, i32_r, a.rows);
    const Compressed c(a.handle, a.rows, a.nnz);
    int nnz = 0;
    check(rocsparse_snnz_compress(a.handle, a.rows, descr, a.values, a.offsets, lengths, &nnz, 0));
    ASSERT_EQ(nnz, a.nnz);
    check(rocsparse_scsr2csr_compress(a.handle, a.rows, n, descr, a.values, a.offsets, a.columns,
                                      a.nnz, lengths, c.values, c.offsets, c.indices, 0));
    EXPECT_TRUE(a.is_applied_by(by_spmv(a.handle, c.as_csr())));
}

/// The terms together have nearly 2^32 entries.
void csrgeam(const Giant& a) {
    const MatDescr descr;
    const Compressed c(a.handle, a.rows, a.nnz);
    int nnz = 0;
    check(rocsparse_csrgeam_nnz(a.handle, a.rows, n, descr, a.nnz, a.offsets, a.columns, descr,
                                a.nnz, a.offsets, a.columns, descr, c.offsets, &nnz));
    ASSERT_EQ(nnz, a.nnz);
    check(rocsparse_scsrgeam(a.handle, a.rows, n, &one, descr, a.nnz, a.values, a.offsets,
                             a.columns, &one, descr, a.nnz, a.values, a.offsets, a.columns, descr,
                             c.values, c.offsets, c.indices));
    EXPECT_TRUE(a.is_applied_by(by_spmv(a.handle, c.as_csr()), 2));
}

SUITE(typed_conversions, limits) {
    const auto add = [&](const char* name, void (*body)(const Giant&)) {
        add_limit_case(suite, name, [=](const Handle& handle, i64 limit) {
            body({handle, limit - 1, index32});
        });
    };
    add("row_indices", row_indices);
    add("csr2csc", csr2csc);
    add("csrsort", csrsort);
    add("ell", ell);
    add("hyb", hyb);
    add("bsr", bsr);
    add("compress", compress);
    add("csrgeam", csrgeam);
}

}  // namespace
}  // namespace anysparse::clients
