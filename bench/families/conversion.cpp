#include "transposition.hpp"

namespace anysparse::bench {
namespace {

constexpr auto by_rows = rocsparse_direction_row;

/// The single-precision input, and room for it in square blocks.
struct Blocking {
    Harness& harness;
    int dim;
    const DeviceCsr& a = harness.device_matrix({f32_r});
    const MatDescr descr{};
    std::shared_ptr<cusparseMatDescr> their_descr =
        cusparse_make(cusparseCreateMatDescr, cusparseDestroyMatDescr);
    int mb = static_cast<int>((a.rows + dim - 1) / dim);
    int nb = static_cast<int>((a.cols + dim - 1) / dim);
    DeviceArray offsets{harness.handle, i32_r, mb + 1};
    int nnzb = count();
    DeviceArray columns{harness.handle, i32_r, nnzb};
    DeviceArray values{harness.handle, f32_r, i64{nnzb} * dim * dim};

    std::size_t bytes() const { return offsets.bytes() + columns.bytes() + values.bytes(); }

    int count() const {
        int blocks = 0;
        check(rocsparse_csr2bsr_nnz(harness.handle, by_rows, a.rows, a.cols, descr, a.offsets,
                                    a.columns, dim, descr, offsets, &blocks));
        return blocks;
    }

    void convert() const {
        check(rocsparse_scsr2bsr(harness.handle, by_rows, a.rows, a.cols, descr, a.values,
                                 a.offsets, a.columns, dim, descr, values, offsets, columns));
    }

    Work their_bsr() const {
        return [this, handle = harness.cusparse(), d = their_descr.get()] {
            int blocks = 0;
            cusparse_check(cusparseXcsr2bsrNnz(handle, CUSPARSE_DIRECTION_ROW, a.rows, a.cols, d,
                                               a.offsets, a.columns, dim, d, offsets, &blocks));
            cusparse_check(cusparseScsr2bsr(handle, CUSPARSE_DIRECTION_ROW, a.rows, a.cols, d,
                                            a.values, a.offsets, a.columns, dim, d, values, offsets,
                                            columns));
        };
    }

    Work their_gebsr() const {
        auto* const handle = harness.cusparse();
        auto* const d = their_descr.get();
        int size = 0;
        cusparse_check(cusparseScsr2gebsr_bufferSize(handle, CUSPARSE_DIRECTION_ROW, a.rows, a.cols,
                                                     d, a.values, a.offsets, a.columns, dim, dim,
                                                     &size));
        return [=, this, buffer = harness.buffer(std::max(size, 1))] {
            int blocks = 0;
            cusparse_check(cusparseXcsr2gebsrNnz(handle, CUSPARSE_DIRECTION_ROW, a.rows, a.cols, d,
                                                 a.offsets, a.columns, d, offsets, dim, dim,
                                                 &blocks, buffer));
            cusparse_check(cusparseScsr2gebsr(handle, CUSPARSE_DIRECTION_ROW, a.rows, a.cols, d,
                                              a.values, a.offsets, a.columns, d, values, offsets,
                                              columns, dim, dim, buffer));
        };
    }
};

/// Counting the blocks is part of the work.
std::optional<Outcome> to_blocks(Harness& harness) {
    const Blocking b{harness, 3};
    const auto ours = [&] {
        b.count();
        b.convert();
    };
    return harness.play({.floor_bytes = b.a.bytes() + b.bytes(),
                         .result = b.values,
                         .ours = {"default", [&] { return ours; }},
                         .theirs = {{"csr2bsr", [&] { return b.their_bsr(); }},
                                    {"csr2gebsr", [&] { return b.their_gebsr(); }}}});
}

std::optional<Outcome> from_blocks(Harness& harness) {
    const Blocking b{harness, 2};
    b.convert();
    const DeviceArray offsets(harness.handle, i32_r, i64{b.mb} * b.dim + 1);
    const DeviceArray columns(harness.handle, i32_r, b.values.size());
    const DeviceArray values(harness.handle, f32_r, b.values.size());
    const auto ours = [&] {
        check(rocsparse_sbsr2csr(harness.handle, by_rows, b.mb, b.nb, b.descr, b.values, b.offsets,
                                 b.columns, b.dim, b.descr, values, offsets, columns));
    };
    const auto theirs = [&, d = b.their_descr.get()] {
        cusparse_check(cusparseSbsr2csr(harness.cusparse(), CUSPARSE_DIRECTION_ROW, b.mb, b.nb, d,
                                        b.values, b.offsets, b.columns, b.dim, d, values, offsets,
                                        columns));
    };
    return harness.play({.floor_bytes = b.bytes() + offsets.bytes() + 2 * values.bytes(),
                         .result = values,
                         .ours = {"default", [&] { return ours; }},
                         .theirs = {{"bsr2csr", [&] { return theirs; }}}});
}

std::optional<Outcome> transpose_blocks(Harness& harness) {
    const Blocking b{harness, 2};
    b.convert();
    const DeviceArray offsets(harness.handle, i32_r, b.nb + 1), rows(harness.handle, i32_r, b.nnzb);
    const DeviceArray values(harness.handle, f32_r, b.values.size());
    const auto call = [&](auto function, auto handle, auto... rest) {
        return function(handle, b.mb, b.nb, b.nnzb, b.values, b.offsets, b.columns, b.dim, b.dim,
                        rest...);
    };
    const AnyPointer to_values = values, to_rows = rows, to_offsets = offsets;
    const auto ours = [&]() -> Work {
        rocsparse_handle handle = harness.handle;
        std::size_t size = 0;
        check(call(rocsparse_sgebsr2gebsc_buffer_size, handle, &size));
        return [=, buffer = harness.buffer(size)] {
            check(call(rocsparse_sgebsr2gebsc, handle, to_values, to_rows, to_offsets,
                       rocsparse_action_numeric, rocsparse_index_base_zero, buffer));
        };
    };
    const auto theirs = [&]() -> Work {
        auto* const handle = harness.cusparse();
        int size = 0;
        cusparse_check(call(cusparseSgebsr2gebsc_bufferSize, handle, &size));
        return [=, buffer = harness.buffer(std::max(size, 1))] {
            cusparse_check(call(cusparseSgebsr2gebsc, handle, to_values, to_rows, to_offsets,
                                CUSPARSE_ACTION_NUMERIC, CUSPARSE_INDEX_BASE_ZERO, buffer));
        };
    };
    // A block has the size of a double complex value, so cuSPARSE's newer routine can move it.
    const auto as_scalars = [&] {
        return cusparse_transposition(harness, b.mb, b.nb, {b.offsets, b.columns, b.values},
                                      {offsets, rows, values}, f64_c);
    };
    return harness.play({.floor_bytes = 2 * b.bytes(),
                         .result = values,
                         .ours = {"default", ours},
                         .theirs = {{"gebsr2gebsc", theirs}, {"csr2csc", as_scalars}}});
}

void add_cases() {
    cases().push_back({"conversion", "csr2bsr-3x3", Input::Kind::matrix, to_blocks});
    cases().push_back({"conversion", "bsr2csr-2x2", Input::Kind::matrix, from_blocks});
    cases().push_back({"conversion", "gebsr2gebsc-2x2", Input::Kind::matrix, transpose_blocks});
}

const Register added(add_cases);

}  // namespace
}  // namespace anysparse::bench
