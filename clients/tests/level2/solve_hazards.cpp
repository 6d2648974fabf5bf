// Sequences that break triangular solves, through every direct solver and format.

#include "common/dense_layout.hpp"
#include "matrices/generators.hpp"
#include "tests/suite.hpp"

#include <algorithm>
#include <cmath>

namespace anysparse::clients {
namespace {

constexpr auto force = rocsparse_analysis_policy_force;
constexpr auto policy = rocsparse_solve_policy_auto;
constexpr auto dir = rocsparse_direction_row;
constexpr double one = 1;

enum class Routine { csrsv, csrsm, bsrsv, bsrsm, spsv, spsm };

struct Form {
    const char* name;
    Routine routine;
    rocsparse_format format;

    bool is_generic() const { return routine == Routine::spsv || routine == Routine::spsm; }
    bool takes_columns() const {
        return routine == Routine::csrsm || routine == Routine::bsrsm || routine == Routine::spsm;
    }
};

/// Solves in place with the lower triangle of a symmetric matrix. Blocks hold one value.
class Solver {
public:
    Solver(const Form& form, const HostMatrix& matrix)
        : form_(form), a_(handle, matrix, {form.format}, {f64_r}, matrix_values(matrix, f64_r, 0)) {
        check(rocsparse_set_stream(handle, stream.get()));
    }

    const Handle handle;
    const GpuRuntime runtime{handle};
    const GpuRuntime::Stream stream = runtime.create_stream();

    void analyse(rocsparse_operation op = op_n) {
        const DeviceArray x = ones();
        check(stage(Stage::analysis, op, x, buffer_for(op, x)));
    }

    DeviceArray ones(i64 columns = 1) const {
        return {handle, f64_r, a_.rows * columns, [](i64) { return 1; }};
    }

    /// Each solve has a buffer of its own.
    Step solve(const DeviceArray& x, rocsparse_operation op = op_n) {
        return [this, &x, op, buffer = std::make_shared<DeviceArray>(buffer_for(op, x))] {
            check(stage(Stage::solve, op, x, *buffer));
        };
    }

    /// Of a typed routine.
    rocsparse_int pivot() const {
        rocsparse_int at = 12345;
        const rocsparse_status status =
            form_.routine == Routine::csrsv ? rocsparse_csrsv_zero_pivot(handle, descr_, info_, &at)
            : form_.routine == Routine::csrsm ? rocsparse_csrsm_zero_pivot(handle, info_, &at)
            : form_.routine == Routine::bsrsv ? rocsparse_bsrsv_zero_pivot(handle, info_, &at)
                                              : rocsparse_bsrsm_zero_pivot(handle, info_, &at);
        EXPECT_EQ(status, at < 0 ? rocsparse_status_success : rocsparse_status_zero_pivot);
        return at;
    }

private:
    enum class Stage { size = 1, analysis, solve };  // as the generic routines number them

    DeviceArray buffer_for(rocsparse_operation op, const DeviceArray& x) {
        check(stage(Stage::size, op, x, nullptr));
        return {handle, bytes_};
    }

    rocsparse_status stage(Stage which, rocsparse_operation op, const DeviceArray& x,
                           void* buffer) {
        const int m = a_.rows, n = x.size() / m, nnz = a_.nnz;
        const DeviceArray &val = a_.values, &ptr = a_.outer, &ind = a_.inner;
        const auto prepare = [&](auto size, auto analyse, const auto&... head) {
            return which == Stage::size ? size(handle, head..., info_, &bytes_)
                                        : analyse(handle, head..., info_, force, policy, buffer);
        };
        const auto csrsm = [&](auto function, const auto&... tail) {
            return function(handle, op, op_n, m, n, nnz, &one, descr_, val, ptr, ind, x, m, info_,
                            tail...);
        };
        const bool solves = which == Stage::solve;
        switch (form_.routine) {
        case Routine::csrsv:
            return solves ? rocsparse_dcsrsv_solve(handle, op, m, nnz, &one, descr_, val, ptr, ind,
                                                   info_, x, x, policy, buffer)
                          : prepare(rocsparse_dcsrsv_buffer_size, rocsparse_dcsrsv_analysis, op, m,
                                    nnz, descr_, val, ptr, ind);
        case Routine::csrsm:
            return solves                 ? csrsm(rocsparse_dcsrsm_solve, policy, buffer)
                   : which == Stage::size ? csrsm(rocsparse_dcsrsm_buffer_size, policy, &bytes_)
                                          : csrsm(rocsparse_dcsrsm_analysis, force, policy, buffer);
        case Routine::bsrsv:
            return solves ? rocsparse_dbsrsv_solve(handle, dir, op, m, nnz, &one, descr_, val, ptr,
                                                   ind, 1, info_, x, x, policy, buffer)
                          : prepare(rocsparse_dbsrsv_buffer_size, rocsparse_dbsrsv_analysis, dir,
                                    op, m, nnz, descr_, val, ptr, ind, 1);
        case Routine::bsrsm:
            return solves
                       ? rocsparse_dbsrsm_solve(handle, dir, op, op_n, m, n, nnz, &one, descr_, val,
                                                ptr, ind, 1, info_, x, m, x, m, policy, buffer)
                       : prepare(rocsparse_dbsrsm_buffer_size, rocsparse_dbsrsm_analysis, dir, op,
                                 op_n, m, n, nnz, descr_, val, ptr, ind, 1);
        case Routine::spsv:
            return rocsparse_spsv(handle, op, &one, matrix_, DnVec(x), DnVec(x), f64_r,
                                  rocsparse_spsv_alg_default,
                                  static_cast<rocsparse_spsv_stage>(which), &bytes_, buffer);
        case Routine::spsm: break;
        }
        const DnMat dense({m, n, by_columns}, x);
        return rocsparse_spsm(handle, op, op_n, &one, matrix_, dense, dense, f64_r,
                              rocsparse_spsm_alg_default, static_cast<rocsparse_spsm_stage>(which),
                              &bytes_, buffer);
    }

    Form form_;
    DeviceMatrix a_;
    SpMat matrix_{a_};
    MatDescr descr_;
    MatInfo info_;
    std::size_t bytes_ = 0;
};

/// With ones on the right, each unknown is 1 more than the one that it waits for.
HostMatrix chain(i64 rows) {
    HostMatrix matrix = stencil_2d(rows, 1);
    for (i64 k = 0; k < matrix.nnz(); ++k)
        matrix.real.push_back(k % 3 == 0 ? 1 : -1);
    return matrix;
}

void one_factor_serves_both_operations_and_any_width(const Form& form) {
    constexpr i64 rows = 5;
    Solver solver(form, chain(rows));
    solver.analyse(op_t);
    solver.analyse(op_n);
    for (const i64 columns : {1, form.takes_columns() ? 40 : 1, 1}) {
        for (const auto op : {op_t, op_n}) {
            const DeviceArray x = solver.ones(columns);
            solver.solve(x, op)();
            Values expected;
            for (i64 k = 0; k < x.size(); ++k)
                expected.emplace_back(op == op_n ? k % rows + 1 : rows - k % rows);
            EXPECT_EQ(x.read(), expected) << word(op);
        }
    }
}

/// The NaN has every bit set, as an unknown that is still awaited has.
void nan_is_passed_along(const Form& form, i64 rows) {
    Solver solver(form, chain(rows));
    solver.analyse();
    DeviceArray x = solver.ones();
    Bytes bytes = x.read_bytes();
    const i64 spoilt = rows / 2;
    std::fill_n(bytes.begin() + spoilt * sizeof(double), sizeof(double), std::byte{0xff});
    x.write_bytes(bytes);
    solver.solve(x)();
    const Values result = x.read();
    const auto is_wrong = [&](const Number& value) {
        const i64 row = &value - result.data();
        return row < spoilt ? value != row + 1.0 : !std::isnan(value.real());
    };
    EXPECT_EQ(std::ranges::find_if(result, is_wrong) - result.begin(), rows);
}

void a_missing_diagonal_is_reported_after_its_graph_is_gone(const Form& form) {
    Solver solver(form, {3, 3, {0, 2, 4, 6}, {0, 1, 0, 2, 1, 2}, {2, 1, 1, 1, 1, 1}});
    solver.analyse();
    DeviceArray x = solver.ones();
    const Step solve = solver.solve(x);
    {
        const Step launch = solver.runtime.capture(solver.stream.get(), solve);
        for (int replay = 0; replay < 2; ++replay) {
            x.write([](i64) { return 1; });
            launch();
            const Values result = x.read();
            EXPECT_EQ(result[0], 0.5);
            EXPECT_FALSE(std::isfinite(result[1].real()) || std::isfinite(result[2].real()));
        }
    }
    if (form.is_generic()) return;  // they have no query
    EXPECT_EQ(solver.pivot(), 1);
}

void repeated_entries_add_up(const Form& form) {
    Solver solver(form, {3, 3, {0, 3, 6, 7}, {0, 1, 1, 0, 0, 1, 2}, {1, 3, 10, 3, 10, 1, 1}});
    solver.analyse();
    const DeviceArray x = solver.ones();
    solver.solve(x)();
    EXPECT_EQ(x.read(), (Values{1, -12, 1}));
}

SUITE(solve_hazards, level2) {
    constexpr auto csr = rocsparse_format_csr, csc = rocsparse_format_csc,
                   coo = rocsparse_format_coo, bsr = rocsparse_format_bsr;
    using enum Routine;
    for (const Form& form : std::initializer_list<Form>{{"csrsv", csrsv, csr},
                                                        {"csrsm", csrsm, csr},
                                                        {"bsrsv", bsrsv, bsr},
                                                        {"bsrsm", bsrsm, bsr},
                                                        {"spsv_csr", spsv, csr},
                                                        {"spsv_csc", spsv, csc},
                                                        {"spsv_coo", spsv, coo},
                                                        {"spsv_bsr", spsv, bsr},
                                                        {"spsm_csr", spsm, csr},
                                                        {"spsm_csc", spsm, csc},
                                                        {"spsm_coo", spsm, coo},
                                                        {"spsm_bsr", spsm, bsr}}) {
        const std::string name = form.name;
        suite.add(quick, name + "_one_factor_many_solves",
                  [=] { one_factor_serves_both_operations_and_any_width(form); });
        suite.add(quick, name + "_missing_diagonal_in_a_graph",
                  [=] { a_missing_diagonal_is_reported_after_its_graph_is_gone(form); });
        suite.add(quick, name + "_repeated_entries", [=] { repeated_entries_add_up(form); });
        suite.add(quick, name + "_nan_in_a_chain", [=] { nan_is_passed_along(form, 40); });
        suite.add(form.format == csr ? pre_checkin : nightly, name + "_nan_in_a_chain",
                  [=] { nan_is_passed_along(form, 1'000'000); });
    }
}

}  // namespace
}  // namespace anysparse::clients
