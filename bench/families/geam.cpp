#include "common/random.hpp"
#include "sparse_result.hpp"

namespace anysparse::bench {
namespace {

/// A with each entry moved one column on, where there is room.
HostMatrix shifted(HostMatrix matrix) {
    for (i64 row = 0; row < matrix.rows; ++row)
        for (i64 k = matrix.offsets[row + 1] - 1, end = matrix.cols; k >= matrix.offsets[row]; --k)
            end = matrix.columns[k] = std::min(matrix.columns[k] + 1, end - 1);
    return matrix;
}

/// A call counts C's entries, then computes it.
struct Addition {
    Harness& harness;
    const DeviceCsr& a = harness.device_matrix({f64_r});
    const DeviceCsr b{harness.handle, shifted(harness.matrix()), {f64_r}, random_values(f64_r, 1)};
    const double alpha = 1.5, beta = -0.75;
    const MatDescr descr{};
    const SparseResult c{harness.handle, f64_r, a.rows,
                         [&](const DeviceArray& offsets) { return count(offsets); }};

    i64 count(const DeviceArray& offsets) const {
        rocsparse_int nnz = 0;
        check(rocsparse_csrgeam_nnz(harness.handle, a.rows, a.cols, descr, a.nnz, a.offsets,
                                    a.columns, descr, b.nnz, b.offsets, b.columns, descr, offsets,
                                    &nnz));
        return nnz;
    }

    Work ours() const {
        return [this] {
            c.require_count(count(c.offsets));
            check(rocsparse_dcsrgeam(harness.handle, a.rows, a.cols, &alpha, descr, a.nnz, a.values,
                                     a.offsets, a.columns, &beta, descr, b.nnz, b.values, b.offsets,
                                     b.columns, descr, c.values, c.offsets, c.columns));
        };
    }

    Work cusparse() const {
        const auto general = cusparse_make(cusparseCreateMatDescr, cusparseDestroyMatDescr);
        const auto call = [=, this](auto function, auto last) {
            cusparse_check(function(harness.cusparse(), a.rows, a.cols, &alpha, general.get(),
                                    a.nnz, a.values, a.offsets, a.columns, &beta, general.get(),
                                    b.nnz, b.values, b.offsets, b.columns, general.get(), c.values,
                                    c.offsets, c.columns, last));
        };
        std::size_t bytes = 0;
        call(cusparseDcsrgeam2_bufferSizeExt, &bytes);
        return [=, this, buffer = harness.buffer(bytes)] {
            int nnz = 0;
            cusparse_check(cusparseXcsrgeam2Nnz(harness.cusparse(), a.rows, a.cols, general.get(),
                                                a.nnz, a.offsets, a.columns, general.get(), b.nnz,
                                                b.offsets, b.columns, general.get(), c.offsets,
                                                &nnz, buffer));
            c.require_count(nnz);
            call(cusparseDcsrgeam2, buffer);
        };
    }
};

std::optional<Outcome> compare(Harness& harness) {
    const Addition sum{harness};
    return harness.play({.floor_bytes = sum.a.bytes() + sum.b.bytes() + sum.c.bytes(),
                         .result = sum.c.values,
                         .ours = {"default", [&] { return sum.ours(); }},
                         .theirs = {{"csrgeam2", [&] { return sum.cusparse(); }}}});
}

void add_cases() {
    cases().push_back({"geam", "f64", Input::Kind::matrix, compare});
}

const Register added(add_cases);

}  // namespace
}  // namespace anysparse::bench
