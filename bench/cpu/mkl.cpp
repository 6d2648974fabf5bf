#include <mkl_service.h>
#include <mkl_spblas.h>

#include "cpu/library.hpp"

namespace anysparse::bench {
namespace {

using Matrix = std::shared_ptr<std::remove_pointer_t<sparse_matrix_t>>;

constexpr auto plain = SPARSE_OPERATION_NON_TRANSPOSE;
constexpr matrix_descr general{SPARSE_MATRIX_TYPE_GENERAL, SPARSE_FILL_MODE_FULL,
                               SPARSE_DIAG_NON_UNIT};
constexpr matrix_descr triangular{SPARSE_MATRIX_TYPE_TRIANGULAR, SPARSE_FILL_MODE_LOWER,
                                  SPARSE_DIAG_NON_UNIT};
/// Enough for the inspector to do all that it can.
constexpr int expected_calls = 100'000;

void mkl_check(sparse_status_t status) {
    if (status != SPARSE_STATUS_SUCCESS)
        throw std::runtime_error("MKL: status " + std::to_string(status));
}

Matrix described(const DeviceCsr& a) {
    sparse_matrix_t matrix = nullptr;
    int* const offsets = a.offsets;
    const auto create = [&](auto function) {
        return function(&matrix, SPARSE_INDEX_BASE_ZERO, a.rows, a.cols, offsets, offsets + 1,
                        a.columns, a.values);
    };
    mkl_check(a.values.type() == f32_r ? create(mkl_sparse_s_create_csr)
                                       : create(mkl_sparse_d_create_csr));
    return {matrix, mkl_sparse_destroy};
}

/// A hint that MKL has no use for is no error.
Matrix optimised(const DeviceCsr& a, auto set_hint, auto... hint) {
    Matrix matrix = described(a);
    const sparse_status_t status = set_hint(matrix.get(), plain, hint..., expected_calls);
    if (status != SPARSE_STATUS_NOT_SUPPORTED) mkl_check(status);
    mkl_check(mkl_sparse_optimize(matrix.get()));
    return matrix;
}

class Mkl final : public Library {
public:
    std::string name() const override { return "MKL"; }
    std::string version() const override {
        MKLVersion found;
        mkl_get_version(&found);
        return std::to_string(found.MajorVersion) + "." + std::to_string(found.UpdateVersion) +
               " for " + found.Processor;
    }

    Call spmv(const DeviceCsr& a, const DeviceArray& x, const DeviceArray& y) const override {
        return [&, matrix = optimised(a, mkl_sparse_set_mv_hint, general)] {
            mkl_check(mkl_sparse_d_mv(plain, 1, matrix.get(), general, x, 0, y));
        };
    }

    Call spmm(const DenseProduct& p) const override {
        const auto order =
            p.c_layout.by_rows() ? SPARSE_LAYOUT_ROW_MAJOR : SPARSE_LAYOUT_COLUMN_MAJOR;
        const int width = p.c_layout.cols;
        return [=, matrix = optimised(p.a, mkl_sparse_set_mm_hint, general, order, width)] {
            const auto multiply = [&](auto function) {
                return function(plain, 1, matrix.get(), general, order, p.b, width, p.b_layout.ld(),
                                0, p.c, p.c_layout.ld());
            };
            mkl_check(p.c.type() == f32_r ? multiply(mkl_sparse_s_mm) : multiply(mkl_sparse_d_mm));
        };
    }

    Call spsv(const DeviceCsr& lower, const DeviceArray& b, const DeviceArray& x) const override {
        return [&, matrix = optimised(lower, mkl_sparse_set_sv_hint, triangular)] {
            mkl_check(mkl_sparse_d_trsv(plain, 1, matrix.get(), triangular, b, x));
        };
    }

    /// MKL leaves rows unsorted until it is asked, and the other two libraries sort them.
    Call spgemm(const DeviceCsr& a, SparseProduct& c) const override {
        return [&c, factor = described(a)] {
            sparse_matrix_t made = nullptr;
            mkl_check(mkl_sparse_spmm(plain, factor.get(), factor.get(), &made));
            const Matrix owner(made, mkl_sparse_destroy);
            mkl_check(mkl_sparse_order(made));
            sparse_index_base_t base{};
            int rows = 0, cols = 0, *starts = nullptr, *ends = nullptr, *columns = nullptr;
            double* values = nullptr;
            mkl_check(mkl_sparse_d_export_csr(made, &base, &rows, &cols, &starts, &ends, &columns,
                                              &values));
            c = {starts, columns, values, owner};
        };
    }
};

}  // namespace

std::unique_ptr<Library> open_mkl() {
    return std::make_unique<Mkl>();
}

}  // namespace anysparse::bench
