#include <cuda_runtime_api.h>

#include <numeric>
#include <utility>

#include "families/spmv.hpp"
#include "matrices/triangles.hpp"

// A whole job: conjugate gradients with an IC0 preconditioner, from descriptors to convergence.
namespace anysparse::bench {
namespace {

constexpr double one = 1;

bool is_symmetric(const HostMatrix& a) {
    if (a.rows != a.cols) return false;
    Indices next(a.offsets);  // in each row, the first entry whose mirror has not come yet
    for (i64 row = 0; row < a.rows; ++row)
        for (i64 k = a.offsets[row]; k < a.offsets[row + 1]; ++k) {
            const i64 column = a.columns[k], mirror = next[column]++;
            if (mirror == a.offsets[column + 1] || a.columns[mirror] != row) return false;
        }
    return true;
}

/// The input's graph Laplacian, shifted to be positive definite; or its lower triangle.
DeviceCsr laplacian(const Handle& handle, const HostMatrix& graph, bool lower_only) {
    const HostMatrix pattern = with_diagonal(graph, lower_only);
    std::vector<float> values(pattern.nnz(), -1);
    for (i64 row = 0; row < graph.rows; ++row) {
        i64 k = pattern.offsets[row];
        while (pattern.columns[k] != row)
            ++k;
        values[k] = 1.02 * (graph.offsets[row + 1] - graph.offsets[row]) + 0.01;
    }
    return {handle, pattern, {f64_r}, [&](i64 k) { return values[k]; }};
}

/// What a library contributes to an iteration.
struct Steps {
    Work multiply;      // q = A * p
    Work precondition;  // z = inverse(L * L') * r
};

struct Solver {
    Harness& harness;
    const Handle& handle = harness.handle;
    const DeviceCsr a = laplacian(handle, harness.matrix(), false);
    const DeviceCsr lower = laplacian(handle, harness.matrix(), true);
    const int n = a.rows;
    const DeviceArray factor{handle, f64_r, lower.nnz};
    const DeviceArray b = harness.random_array(f64_r, n, 1);
    const DeviceArray x{handle, f64_r, n}, r{handle, f64_r, n}, z{handle, f64_r, n},
        between{handle, f64_r, n};
    const VectorProduct product{harness, f64_r, n, n};
    const DeviceArray &p = product.x, &q = product.y;
    const DeviceArray every_index = [this] {
        Indices all(n);
        std::iota(all.begin(), all.end(), 0);
        return DeviceArray(handle, index32, all);
    }();

    /// The vector operations are the same code for both libraries: our level 1, on every index.
    void solve(const Steps& steps) const {
        constexpr double tolerance = 1e-11;
        constexpr int most_iterations = 1000;
        cudaMemsetAsync(x, 0, x.bytes(), harness.stream());
        copy(r, b);
        steps.precondition();
        copy(p, z);
        const double first_rz = dot(r, z);
        double rz = first_rz;
        for (int iteration = 0; !(rz <= tolerance * tolerance * first_rz); ++iteration) {
            if (iteration == most_iterations) throw std::runtime_error("CG does not converge");
            steps.multiply();
            const double length = rz / dot(p, q);
            axpby(length, p, 1, x);
            axpby(-length, q, 1, r);
            steps.precondition();
            const double previous = std::exchange(rz, dot(r, z));
            axpby(1, z, rz / previous, p);
        }
    }

    void copy(const DeviceArray& to, const DeviceArray& from) const {
        cudaMemcpyAsync(to, from, to.bytes(), cudaMemcpyDeviceToDevice, harness.stream());
    }

    double dot(const DeviceArray& u, const DeviceArray& v) const {
        double result = 0;
        check(rocsparse_ddoti(handle, n, u, every_index, v, &result, rocsparse_index_base_zero));
        return result;
    }

    void axpby(double alpha, const DeviceArray& u, double beta, const DeviceArray& v) const {
        const SpVec sparse(n, every_index, u, rocsparse_index_base_zero);
        check(rocsparse_axpby(handle, &alpha, sparse, &beta, DnVec(v)));
    }

    Work our_preconditioner() const {
        constexpr auto policy = rocsparse_solve_policy_auto;
        constexpr auto reuse = rocsparse_analysis_policy_reuse;
        const auto descr = std::make_shared<MatDescr>();
        const auto info = std::make_shared<MatInfo>();
        const auto factorise = [&](auto function, auto... last) {
            check(function(handle, n, lower.nnz, *descr, factor, lower.offsets, lower.columns,
                           *info, last...));
        };
        std::size_t bytes = 0;
        factorise(rocsparse_dcsric0_buffer_size, &bytes);
        void* const scratch = harness.buffer(bytes);
        factorise(rocsparse_dcsric0_analysis, reuse, policy, scratch);
        factorise(rocsparse_dcsric0, policy, scratch);

        const auto substitution = [&](rocsparse_operation operation, const DeviceArray& in,
                                      const DeviceArray& out) -> Work {
            const auto prepare = [&](auto function, auto... last) {
                check(function(handle, operation, n, lower.nnz, *descr, factor, lower.offsets,
                               lower.columns, *info, last...));
            };
            prepare(rocsparse_dcsrsv_buffer_size, &bytes);
            void* const buffer = harness.buffer(bytes);
            prepare(rocsparse_dcsrsv_analysis, reuse, policy, buffer);
            return [=, this, &in, &out] {
                check(rocsparse_dcsrsv_solve(handle, operation, n, lower.nnz, &one, *descr, factor,
                                             lower.offsets, lower.columns, *info, in, out, policy,
                                             buffer));
            };
        };
        return both(substitution(rocsparse_operation_none, r, between),
                    substitution(rocsparse_operation_transpose, between, z));
    }

    Work their_preconditioner(cusparseSolvePolicy_t policy) const {
        const auto descr = cusparse_make(cusparseCreateMatDescr, cusparseDestroyMatDescr);
        const auto info = cusparse_make(cusparseCreateCsric02Info, cusparseDestroyCsric02Info);
        const auto factorise = [&](auto function, auto... last) {
            cusparse_check(function(harness.cusparse(), n, lower.nnz, descr.get(), factor,
                                    lower.offsets, lower.columns, info.get(), last...));
        };
        int scratch_bytes = 0;
        factorise(cusparseDcsric02_bufferSize, &scratch_bytes);
        void* const scratch = harness.buffer(scratch_bytes);
        factorise(cusparseDcsric02_analysis, policy, scratch);
        factorise(cusparseDcsric02, policy, scratch);

        const auto matrix = cuda_matrix(lower);
        cusparse_check(cusparseSpMatSetValues(matrix.get(), factor));
        const auto substitution = [&](cusparseOperation_t operation, const DeviceArray& from,
                                      const DeviceArray& to) -> Work {
            const auto call = [=, this, in = cuda_vector(from), out = cuda_vector(to),
                               plan = cusparse_make(cusparseSpSV_createDescr,
                                                    cusparseSpSV_destroyDescr)](auto function,
                                                                                auto... last) {
                cusparse_check(function(harness.cusparse(), operation, &one, matrix.get(), in.get(),
                                        out.get(), CUDA_R_64F, CUSPARSE_SPSV_ALG_DEFAULT,
                                        plan.get(), last...));
            };
            std::size_t bytes = 0;
            call(cusparseSpSV_bufferSize, &bytes);
            call(cusparseSpSV_analysis, harness.buffer(bytes));
            return [=] { call(cusparseSpSV_solve); };
        };
        return both(substitution(CUSPARSE_OPERATION_NON_TRANSPOSE, r, between),
                    substitution(CUSPARSE_OPERATION_TRANSPOSE, between, z));
    }

    static Work both(const Work& first, const Work& second) {
        return [=] {
            first();
            second();
        };
    }

    /// `set_up` finds a fresh copy of the triangle in `factor`.
    Contender contender(const char* name, auto set_up) const {
        return {name, [=, this]() -> Work {
                    copy(factor, lower.values);
                    return [this, steps = set_up()] { solve(steps); };
                }};
    }

    Contender theirs(const char* name, cusparseSolvePolicy_t policy) const {
        return contender(name, [=, this] {
            return Steps{product.cusparse(cuda_matrix(a), CUSPARSE_SPMV_CSR_ALG1),
                         their_preconditioner(policy)};
        });
    }
};

std::optional<Outcome> compare(Harness& harness) {
    if (!is_symmetric(harness.matrix())) return {};
    const Solver s{harness};
    const auto ours = [&] { return Steps{s.product.generic(SpMat(s.a)), s.our_preconditioner()}; };
    return harness.play({.floor_bytes = s.a.bytes() + s.b.bytes() + s.x.bytes(),
                         .result = s.x,
                         .ours = s.contender("default", ours),
                         .theirs = {s.theirs("USE_LEVEL", CUSPARSE_SOLVE_POLICY_USE_LEVEL),
                                    s.theirs("NO_LEVEL", CUSPARSE_SOLVE_POLICY_NO_LEVEL)},
                         .includes_setup = true});
}

void add_cases() {
    cases().push_back({"jobs", "ic0-cg", Input::Kind::matrix, compare});
}

const Register added(add_cases);

}  // namespace
}  // namespace anysparse::bench
