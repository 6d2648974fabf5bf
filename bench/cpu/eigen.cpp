#include <Eigen/SparseCore>

#include "cpu/library.hpp"

namespace anysparse::bench {
namespace {

template <class T>
using Sparse = Eigen::SparseMatrix<T, Eigen::RowMajor, int>;

template <class T>
Eigen::Map<const Sparse<T>> sparse(const DeviceCsr& a) {
    return {a.rows, a.cols, a.nnz, a.offsets, a.columns, a.values};
}

Eigen::Map<Eigen::VectorXd> vector(const DeviceArray& values) {
    return {static_cast<double*>(values), values.size()};
}

template <class T, int Order>
void multiply(const DenseProduct& p) {
    using Dense = Eigen::Map<Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic, Order>>;
    const Dense b(static_cast<T*>(p.b), p.b_layout.rows, p.b_layout.cols);
    Dense c(static_cast<T*>(p.c), p.c_layout.rows, p.c_layout.cols);
    c.noalias() = sparse<T>(p.a) * b;
}

template <class T>
Library::Call in_its_order(const DenseProduct& p) {
    if (p.c_layout.by_rows()) return [p] { multiply<T, Eigen::RowMajor>(p); };
    return [p] { multiply<T, Eigen::ColMajor>(p); };
}

class EigenLibrary final : public Library {
public:
    std::string name() const override { return "Eigen"; }
    std::string version() const override {
        return std::to_string(EIGEN_WORLD_VERSION) + "." + std::to_string(EIGEN_MAJOR_VERSION) +
               "." + std::to_string(EIGEN_MINOR_VERSION);
    }

    Call spmv(const DeviceCsr& a, const DeviceArray& x, const DeviceArray& y) const override {
        return [&] { vector(y).noalias() = sparse<double>(a) * vector(x); };
    }

    Call spmm(const DenseProduct& p) const override {
        return p.c.type() == f32_r ? in_its_order<float>(p) : in_its_order<double>(p);
    }

    Call spsv(const DeviceCsr& lower, const DeviceArray& b, const DeviceArray& x) const override {
        return [&] {
            vector(x) = sparse<double>(lower).triangularView<Eigen::Lower>().solve(vector(b));
        };
    }

    Call spgemm(const DeviceCsr& a, SparseProduct& c) const override {
        return [&] {
            const auto made =
                std::make_shared<Sparse<double>>(sparse<double>(a) * sparse<double>(a));
            c = {made->outerIndexPtr(), made->innerIndexPtr(), made->valuePtr(), made};
        };
    }

    bool uses_threads(const std::string& family) const override {
        return family == "spmv" || family == "spmm";
    }
};

}  // namespace

std::unique_ptr<Library> open_eigen() {
    return std::make_unique<EigenLibrary>();
}

}  // namespace anysparse::bench
