#include <cuda_runtime_api.h>

#include <algorithm>

#include "transposition.hpp"

// The sorts work in place, so each timed call of either library first copies the unsorted arrays.
namespace anysparse::bench {
namespace {

struct Entries {
    Harness& harness;
    const Handle& handle = harness.handle;
    cusparseHandle_t cusparse = harness.cusparse();
    const DeviceCsr& a = harness.device_matrix({f32_r});
    DeviceArray rows{handle, i32_r, a.nnz}, columns{handle, i32_r, a.nnz};
    DeviceArray perm{handle, i32_r, a.nnz};

    void copy(const DeviceArray& to, const DeviceArray& from) const {
        cudaStream_t stream = nullptr;
        cusparse_check(cusparseGetStream(cusparse, &stream));
        cudaMemcpyAsync(to, from, to.bytes(), cudaMemcpyDeviceToDevice, stream);
    }

    void write_rows(const DeviceArray& to) const {
        check(rocsparse_csr2coo(handle, a.offsets, a.nnz, a.rows, to, rocsparse_index_base_zero));
    }

    /// `query` writes the size of the buffer that `sort` takes.
    Contender sorter(const Work& restore, auto query, auto sort) const {
        return {"default", [=, this]() -> Work {
                    std::size_t bytes = 0;
                    query(&bytes);
                    return [=, this, buffer = harness.buffer(bytes)] {
                        restore();
                        check(rocsparse_create_identity_permutation(handle, a.nnz, perm));
                        sort(buffer);
                    };
                }};
    }
};

Contender plain(const Work& call) {
    return {"default", [=] { return call; }};
}

/// Sorts rows that have been reversed.
std::optional<Outcome> csrsort(Harness& harness) {
    const Entries e{harness};
    const DeviceCsr& a = e.a;
    const HostMatrix& matrix = harness.matrix();
    Indices reversed = matrix.columns;
    for (i64 row = 0; row < a.rows; ++row)
        std::reverse(reversed.begin() + matrix.offsets[row],
                     reversed.begin() + matrix.offsets[row + 1]);
    const DeviceArray unsorted(e.handle, index32, reversed);
    const Work restore = [&] { e.copy(e.columns, unsorted); };
    const MatDescr descr;
    const auto their_descr = cusparse_make(cusparseCreateMatDescr, cusparseDestroyMatDescr);

    const Contender ours = e.sorter(
        restore,
        [&](std::size_t* bytes) {
            check(rocsparse_csrsort_buffer_size(e.handle, a.rows, a.cols, a.nnz, a.offsets,
                                                e.columns, bytes));
        },
        [&](void* buffer) {
            check(rocsparse_csrsort(e.handle, a.rows, a.cols, a.nnz, descr, a.offsets, e.columns,
                                    e.perm, buffer));
        });
    const Contender theirs = e.sorter(
        restore,
        [&](std::size_t* bytes) {
            cusparse_check(cusparseXcsrsort_bufferSizeExt(e.cusparse, a.rows, a.cols, a.nnz,
                                                          a.offsets, e.columns, bytes));
        },
        [&](void* buffer) {
            cusparse_check(cusparseXcsrsort(e.cusparse, a.rows, a.cols, a.nnz, their_descr.get(),
                                            a.offsets, e.columns, e.perm, buffer));
        });
    // Transposing twice sorts too, and can beat cuSPARSE's own sort. It needs no copy.
    const DeviceArray by_column(e.handle, i32_r, a.cols + 1), offsets(e.handle, i32_r, a.rows + 1);
    const DeviceArray moved(e.handle, i32_r, a.nnz);
    const auto transposing = [&]() -> Work {
        const CompressedArrays between{by_column, e.rows, moved};
        return [&,
                there = cusparse_transposition(harness, a.rows, a.cols,
                                               {a.offsets, unsorted, e.perm}, between, f32_r),
                back = cusparse_transposition(harness, a.cols, a.rows, between,
                                              {offsets, e.columns, e.perm}, f32_r)] {
            check(rocsparse_create_identity_permutation(e.handle, a.nnz, e.perm));
            there();
            back();
        };
    };
    return harness.play({7 * e.perm.bytes() + a.offsets.bytes(),
                         e.perm,
                         ours,
                         {theirs, {"csr2csc twice", transposing}}});
}

/// Sorts by column the entries of a matrix that is sorted by row.
std::optional<Outcome> coosort(Harness& harness) {
    const Entries e{harness};
    const DeviceCsr& a = e.a;
    const Work restore = [&] {
        e.write_rows(e.rows);
        e.copy(e.columns, a.columns);
    };
    const auto with = [&](auto check_status, auto handle, auto query, auto sort) {
        return e.sorter(
            restore,
            [=, &e, &a](std::size_t* bytes) {
                check_status(query(handle, a.rows, a.cols, a.nnz, e.rows, e.columns, bytes));
            },
            [=, &e, &a](void* buffer) {
                check_status(
                    sort(handle, a.rows, a.cols, a.nnz, e.rows, e.columns, e.perm, buffer));
            });
    };
    return harness.play(
        {10 * e.perm.bytes(),
         e.perm,
         with([](rocsparse_status status) { check(status); }, rocsparse_handle{e.handle},
              rocsparse_coosort_buffer_size, rocsparse_coosort_by_column),
         {with(cusparse_check, e.cusparse, cusparseXcoosort_bufferSizeExt,
               cusparseXcoosortByColumn)}});
}

std::optional<Outcome> csr2coo(Harness& harness) {
    const Entries e{harness};
    const auto theirs = [&] {
        cusparse_check(cusparseXcsr2coo(e.cusparse, e.a.offsets, e.a.nnz, e.a.rows, e.rows,
                                        CUSPARSE_INDEX_BASE_ZERO));
    };
    return harness.play({e.a.offsets.bytes() + e.rows.bytes(),
                         e.rows,
                         plain([&] { e.write_rows(e.rows); }),
                         {plain(theirs)}});
}

std::optional<Outcome> coo2csr(Harness& harness) {
    const Entries e{harness};
    e.write_rows(e.rows);
    const DeviceArray offsets(e.handle, i32_r, e.a.rows + 1);
    const auto ours = [&] {
        check(rocsparse_coo2csr(e.handle, e.rows, e.a.nnz, e.a.rows, offsets,
                                rocsparse_index_base_zero));
    };
    const auto theirs = [&] {
        cusparse_check(cusparseXcoo2csr(e.cusparse, e.rows, e.a.nnz, e.a.rows, offsets,
                                        CUSPARSE_INDEX_BASE_ZERO));
    };
    return harness.play({offsets.bytes(), offsets, plain(ours), {plain(theirs)}});
}

void add_cases() {
    cases().push_back({"sort", "csr", Input::Kind::matrix, csrsort});
    cases().push_back({"sort", "coo", Input::Kind::matrix, coosort});
    cases().push_back({"row-indices", "csr2coo", Input::Kind::matrix, csr2coo});
    cases().push_back({"row-indices", "coo2csr", Input::Kind::matrix, coo2csr});
}

const Register added(add_cases);

}  // namespace
}  // namespace anysparse::bench
