#include "cpu/problems.hpp"

#include <utility>

#include "common/random.hpp"
#include "dominant_values.hpp"
#include "matrices/triangles.hpp"

namespace anysparse::bench {
namespace {

DeviceArray random_array(const Handle& handle, rocsparse_datatype type, i64 count) {
    return {handle, type, count, random_values(type, 1)};
}

DeviceCsr random_matrix(const Handle& handle, const HostMatrix& pattern, rocsparse_datatype type) {
    return {handle, pattern, {type}, random_values(type, 0)};
}

/// A matrix, a dense operand and a dense result.
class DenseResult : public Problem {
public:
    DenseResult(const Handle& handle, const HostMatrix& pattern, rocsparse_datatype type = f64_r,
                i64 width = 1)
        : a_(random_matrix(handle, pattern, type)),
          in_(random_array(handle, type, a_.cols * width)), out_(handle, type, a_.rows * width) {}

    const DeviceArray& result() override { return out_; }

protected:
    DeviceCsr a_;
    DeviceArray in_, out_;
};

class Spmv final : public DenseResult {
public:
    using DenseResult::DenseResult;
    Library::Call prepare(const Library& library) override { return library.spmv(a_, in_, out_); }
};

template <rocsparse_datatype Type, i64 Width, rocsparse_order Order>
class Spmm final : public DenseResult {
public:
    Spmm(const Handle& handle, const HostMatrix& pattern)
        : DenseResult(handle, pattern, Type, Width) {}

    Library::Call prepare(const Library& library) override {
        return library.spmm({a_, {a_.cols, Width, Order}, {a_.rows, Width, Order}, in_, out_});
    }
};

class Spsv final : public DenseResult {
public:
    Spsv(const Handle& handle, const HostMatrix& lower) : DenseResult(handle, lower) {
        a_.values = dominant_values(handle, lower, f64_r);
    }

    Library::Call prepare(const Library& library) override { return library.spsv(a_, in_, out_); }
};

class Spgemm final : public DenseResult {
public:
    using DenseResult::DenseResult;

    Library::Call prepare(const Library& library) override {
        // Each call also frees the result of the one before.
        return [this, square = library.spgemm(a_, c_)] {
            c_ = {};
            square();
        };
    }

    /// C times a vector, with NaN for a row that is not sorted. It frees C.
    const DeviceArray& result() override {
        const SparseProduct c = std::exchange(c_, {});
        if (!c.owner) return out_;
        const double* const x = in_;
        out_.write([&](i64 row) {
            double sum = 0;
            for (int k = c.offsets[row]; k < c.offsets[row + 1]; ++k) {
                const bool ascends = k == c.offsets[row] || c.columns[k - 1] < c.columns[k];
                sum += ascends ? c.values[k] * x[c.columns[k]] : NAN;
            }
            return sum;
        });
        return out_;
    }

private:
    SparseProduct c_{};
};

template <class Kind>
std::unique_ptr<Problem> make(const Handle& handle, const HostMatrix& input) {
    return std::make_unique<Kind>(handle, input);
}

std::unique_ptr<Problem> make_solve(const Handle& handle, const HostMatrix& input) {
    return input.rows == input.cols ? make<Spsv>(handle, with_diagonal(input, true)) : nullptr;
}

std::unique_ptr<Problem> make_square(const Handle& handle, const HostMatrix& input) {
    constexpr i64 most_terms = 120'000'000;
    return has_fit_square(input, most_terms) ? make<Spgemm>(handle, input) : nullptr;
}

}  // namespace

std::vector<CpuCase> cpu_cases() {
    return {{"spmv", "f64", make<Spmv>},
            {"spmm", "f32-32-by-rows", make<Spmm<f32_r, 32, rocsparse_order_row>>},
            {"spmm", "f64-8-by-columns", make<Spmm<f64_r, 8, rocsparse_order_column>>},
            {"spgemm", "f64", make_square},
            {"spsv", "f64", make_solve}};
}

}  // namespace anysparse::bench
