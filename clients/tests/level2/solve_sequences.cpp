// Sequences of calls on triangles that are small enough to solve by hand.

#include "common/dense_layout.hpp"
#include "tests/suite.hpp"

#include <cmath>

namespace anysparse::clients {
namespace {

constexpr auto lower = rocsparse_fill_mode_lower, upper = rocsparse_fill_mode_upper;
constexpr auto reuse = rocsparse_analysis_policy_reuse, force = rocsparse_analysis_policy_force;
constexpr auto policy = rocsparse_solve_policy_auto;
constexpr auto success = rocsparse_status_success;
constexpr double one = 1;

/// | 2 1 0 |
/// | 1 4 2 |
/// | 0 3 1 |
HostMatrix tridiagonal() {
    return {3, 3, {0, 2, 5, 7}, {0, 1, 0, 1, 2, 1, 2}, {2, 1, 1, 4, 2, 3, 1}};
}

/// One matrix, descr and info, with room for any number of columns that a test uses.
struct Caller {
    explicit Caller(const HostMatrix& matrix, rocsparse_index_base base = rocsparse_index_base_zero)
        : a(handle, matrix, {f64_r, index32, index32, base}, matrix_values(matrix, f64_r, 0)),
          descr(base) {
        check(rocsparse_set_stream(handle, stream.get()));
    }

    Handle handle;
    GpuRuntime runtime{handle};
    GpuRuntime::Stream stream = runtime.create_stream();
    DeviceCsr a;
    MatDescr descr;
    MatInfo info;
    DeviceArray buffer{handle, 0};

    DeviceArray vector(const Values& values) const { return {handle, f64_r, values}; }

    void make_buffer(rocsparse_status query, const std::size_t& bytes) {
        check(query);
        buffer = DeviceArray(handle, bytes);
    }

    rocsparse_status analyse(rocsparse_operation op = op_n, rocsparse_analysis_policy how = force) {
        std::size_t bytes = 0;
        make_buffer(rocsparse_dcsrsv_buffer_size(handle, op, a.rows, a.nnz, descr, a.values,
                                                 a.offsets, a.columns, info, &bytes),
                    bytes);
        return rocsparse_dcsrsv_analysis(handle, op, a.rows, a.nnz, descr, a.values, a.offsets,
                                         a.columns, info, how, policy, buffer);
    }

    rocsparse_status solve_in_place(const DeviceArray& x, rocsparse_operation op = op_n) const {
        return rocsparse_dcsrsv_solve(handle, op, a.rows, a.nnz, &one, descr, a.values, a.offsets,
                                      a.columns, info, x, x, policy, buffer);
    }

    Values solution(const Values& b, rocsparse_operation op = op_n) const {
        const DeviceArray x = vector(b);
        check(solve_in_place(x, op));
        return x.read();
    }

    rocsparse_int pivot(rocsparse_mat_info of) const {
        rocsparse_int position = 12345;
        const rocsparse_status status = rocsparse_csrsv_zero_pivot(handle, nullptr, of, &position);
        EXPECT_EQ(status, position < 0 ? success : rocsparse_status_zero_pivot);
        return position;
    }
    rocsparse_int pivot() const { return pivot(info); }

    void set_value(i64 position, double value) {
        Values values = a.values.read();
        values[position] = value;
        a.values.write([&](i64 k) { return values[k]; });
    }
};

void one_info_holds_four_analyses() {
    Caller c(tridiagonal());
    for (const auto fill : {lower, upper}) {
        check(rocsparse_set_mat_fill_mode(c.descr, fill));
        check(c.analyse(op_t, reuse));
        check(c.analyse(op_n, reuse));
    }
    const Values expected{1, 2, 3};
    EXPECT_EQ(c.solution({2, 9, 7}, op_t), expected);
    EXPECT_EQ(c.solution({4, 14, 3}), expected);
    check(rocsparse_csrsv_clear(c.handle, c.descr, c.info));
    EXPECT_TRUE(refused(c.solve_in_place(c.vector(expected)), rocsparse_status_invalid_pointer,
                        "not been analysed"));

    check(rocsparse_set_mat_fill_mode(c.descr, lower));
    EXPECT_EQ(c.solution({2, 9, 9}), expected);
    EXPECT_EQ(c.solution({4, 17, 3}, op_t), expected);
    check(rocsparse_set_mat_diag_type(c.descr, rocsparse_diag_type_unit));
    EXPECT_EQ(c.solution({1, 3, 9}), expected);
}

void an_info_serves_another_matrix_after_analysis() {
    Caller c(tridiagonal());
    check(c.analyse());
    const HostMatrix smaller{2, 2, {0, 1, 3}, {0, 0, 1}, {1, 1, 2}};
    c.a = DeviceCsr(c.handle, smaller, {f64_r}, matrix_values(smaller, f64_r, 0));
    EXPECT_TRUE(
        refused(c.solve_in_place(c.vector({1, 5})), rocsparse_status_invalid_size, "other sizes"));
    check(c.analyse(op_n, reuse));
    EXPECT_EQ(c.solution({1, 5}), (Values{1, 2}));

    c.a.columns.write_indices(Indices{0, 1, 1}, rocsparse_index_base_zero);
    c.a.offsets.write_indices(Indices{0, 2, 3}, rocsparse_index_base_zero);
    check(c.analyse(op_n, force));
    EXPECT_EQ(c.solution({1, 4}), (Values{1, 2}));
}

void a_missing_diagonal_shows_after_analysis() {
    Caller c({4, 4, {0, 1, 2, 4, 4}, {0, 0, 0, 2}, {1, 1, 1, 1}}, rocsparse_index_base_one);
    EXPECT_EQ(c.pivot(), -1);
    check(c.analyse());
    EXPECT_EQ(c.pivot(), 2);
    const Values x = c.solution({1, 3, 4, 1});
    EXPECT_EQ(c.pivot(), 2);
    EXPECT_TRUE(std::isinf(x[1].real()));
    EXPECT_EQ(x[2], 3.0);

    check(rocsparse_set_pointer_mode(c.handle, rocsparse_pointer_mode_device));
    const DeviceArray position(c.handle, index32, Indices{7});
    EXPECT_EQ(rocsparse_csrsm_zero_pivot(c.handle, c.info, position), rocsparse_status_zero_pivot);
    EXPECT_EQ(position.read_indices(), Indices{2});
    check(rocsparse_set_pointer_mode(c.handle, rocsparse_pointer_mode_host));

    check(rocsparse_set_mat_diag_type(c.descr, rocsparse_diag_type_unit));
    EXPECT_EQ(c.solution({1, 3, 4, 1}), (Values{1, 2, 3, 1}));
    EXPECT_EQ(c.pivot(), -1);
}

void a_stored_zero_shows_after_the_solve() {
    Caller c(tridiagonal());
    c.set_value(3, 0);
    c.set_value(6, 0);
    check(c.analyse());
    EXPECT_EQ(c.pivot(), -1);
    c.solution({1, 1, 1});
    EXPECT_EQ(c.pivot(), 1);

    const MatInfo copy;
    check(rocsparse_copy_mat_info(copy, c.info));
    c.set_value(3, 4);
    c.solution({1, 1, 1});
    EXPECT_EQ(c.pivot(), 2);
    EXPECT_EQ(c.pivot(copy), 1);
}

void the_pivot_outlives_a_graph() {
    Caller c(tridiagonal());
    check(c.analyse());
    const DeviceArray x = c.vector({2, 9, 9});
    {
        const auto launch = c.runtime.capture(c.stream.get(), [&] { check(c.solve_in_place(x)); });
        launch();
        EXPECT_EQ(x.read(), (Values{1, 2, 3}));
        EXPECT_EQ(c.pivot(), -1);
        c.set_value(6, 0);
        launch();
        c.handle.synchronize();
    }
    EXPECT_EQ(c.pivot(), 2);
}

void a_pivot_is_a_row_of_blocks() {
    Caller c({2, 2, {0, 1, 2}, {0, 1}, {1, 1}});
    const DeviceArray blocks = c.vector({1, 0, 0, 1, 1, 0, 0, 0}), x = c.vector({1, 1, 1, 1});
    const DeviceArray buffer(c.handle, std::size_t{1} << 16);
    constexpr auto dir = rocsparse_direction_row;
    check(rocsparse_dbsrsv_analysis(c.handle, dir, op_n, 2, 2, c.descr, blocks, c.a.offsets,
                                    c.a.columns, 2, c.info, force, policy, buffer));
    check(rocsparse_dbsrsv_solve(c.handle, dir, op_n, 2, 2, &one, c.descr, blocks, c.a.offsets,
                                 c.a.columns, 2, c.info, x, x, policy, buffer));
    rocsparse_int position = 0;
    EXPECT_EQ(rocsparse_bsrsv_zero_pivot(c.handle, c.info, &position), rocsparse_status_zero_pivot);
    EXPECT_EQ(position, 1);
}

void bad_patterns_are_refused() {
    const auto analysed = [](const Indices& offsets, const Indices& columns) {
        return Caller({2, 2, offsets, columns, {1, 1, 1}}).analyse();
    };
    constexpr auto invalid = rocsparse_status_invalid_value;
    EXPECT_TRUE(refused(analysed({0, 1, 3}, {0, 1, 0}), rocsparse_status_requires_sorted_storage,
                        "unsorted"));
    EXPECT_TRUE(refused(analysed({0, 1, 3}, {0, 0, 2}), invalid, "out of range"));
    EXPECT_TRUE(refused(analysed({0, 1, 3}, {0, -1, 1}), invalid, "out of range"));
    EXPECT_TRUE(refused(analysed({0, 4, 3}, {0, 0, 1}), invalid, "offsets"));
    EXPECT_TRUE(refused(analysed({0, 1, 3}, {0, 1, 1}), invalid, "more than one diagonal"));

    Caller c(tridiagonal());
    std::size_t bytes = 0;
    EXPECT_TRUE(refused(rocsparse_dbsrsm_buffer_size(
                            c.handle, rocsparse_direction_row, op_n, op_n, INT32_MAX, INT32_MAX, 7,
                            c.descr, c.a.values, c.a.offsets, c.a.columns, 1000, c.info, &bytes),
                        rocsparse_status_invalid_size, "too many"));
    check(rocsparse_set_mat_type(c.descr, rocsparse_matrix_type_symmetric));
    EXPECT_TRUE(refused(c.solve_in_place(c.a.values), rocsparse_status_not_implemented, "type"));
}

/// Of the lower triangle of `tridiagonal`: from 0, the residuals are 9, 6.75, 0.75 and 0.
void iteration_stops_at_the_tolerance() {
    Caller c(tridiagonal());
    const DeviceCsr& a = c.a;
    std::size_t bytes = 0;
    c.make_buffer(rocsparse_dcsritsv_buffer_size(c.handle, op_n, 3, 7, c.descr, a.values, a.offsets,
                                                 a.columns, c.info, &bytes),
                  bytes);
    check(rocsparse_dcsritsv_analysis(c.handle, op_n, 3, 7, c.descr, a.values, a.offsets, a.columns,
                                      c.info, force, policy, c.buffer));
    using Outcome = std::tuple<rocsparse_int, std::vector<double>, Values>;
    const auto iterate = [&](rocsparse_int steps, int free_sweeps, double tolerance) {
        const DeviceArray x = c.vector({2, 9, 9}), y = c.vector({0, 0, 0});
        std::vector<double> history(steps, -1);
        check(rocsparse_dcsritsv_solve_ex(c.handle, &steps, free_sweeps, &tolerance, history.data(),
                                          op_n, 3, 7, &one, c.descr, a.values, a.offsets, a.columns,
                                          c.info, x, y, policy, c.buffer));
        return Outcome{steps, history, y.read()};
    };
    EXPECT_EQ(iterate(5, 0, 0), (Outcome{3, {9, 6.75, 0.75, 0, -1}, {1, 2, 3}}));
    EXPECT_EQ(iterate(4, 0, 1), (Outcome{2, {9, 6.75, 0.75, -1}, {1, 2, 2.25}}));
    EXPECT_EQ(iterate(1, 0, 0), (Outcome{1, {9}, {1, 2.25, 9}}));
    EXPECT_EQ(iterate(3, 1, 0), (Outcome{1, {6.75, 0, -1}, {1, 2, 3}}));

    c.set_value(3, 0);
    EXPECT_EQ(std::get<0>(iterate(6, 0, 1)), 6);
    EXPECT_EQ(c.pivot(), 1);
}

/// A generic solve with the upper triangle of `tridiagonal`.
struct GenericCaller : Caller {
    GenericCaller() : Caller(tridiagonal()) { matrix.set(rocsparse_spmat_fill_mode, upper); }

    SpMat matrix{a};

    rocsparse_status stage(rocsparse_spsm_stage which, rocsparse_operation op, const DnMat& b,
                           const DnMat& c, std::size_t* bytes = nullptr) const {
        return rocsparse_spsm(handle, op, op_n, &one, matrix, b, c, f64_r,
                              rocsparse_spsm_alg_default, which, bytes, buffer);
    }

    void preprocess(rocsparse_operation op) {
        const DnMat column({3, 1, by_columns}, Spoiler::unreadable(), f64_r);
        std::size_t bytes = 0;
        make_buffer(stage(rocsparse_spsm_stage_buffer_size, op, column, column, &bytes), bytes);
        check(stage(rocsparse_spsm_stage_preprocess, op, column, column));
    }
};

void generic_operands_are_checked() {
    GenericCaller c;
    const DeviceArray x(c.handle, f64_r, 9);
    const DnMat columns({3, 3, by_columns}, x), rows({3, 3, by_rows}, x), few({2, 3, by_rows}, x);
    const auto compute = [&](const DnMat& b) {
        return c.stage(rocsparse_spsm_stage_compute, op_n, b, columns);
    };
    c.preprocess(op_n);
    EXPECT_TRUE(refused(compute(rows), rocsparse_status_invalid_value, "layout"));
    EXPECT_TRUE(refused(compute(few), rocsparse_status_invalid_size, "matB"));
    EXPECT_TRUE(refused(compute(DnMat({3, 3, by_rows}, x, f32_r)), rocsparse_status_not_implemented,
                        "f32_r"));
    check(rocsparse_csr_set_pointers(c.matrix, c.a.offsets, c.a.columns, c.a.values));
    EXPECT_TRUE(refused(compute(columns), rocsparse_status_invalid_pointer, "not been analysed"));
}

SUITE(solve_sequences, level2) {
#define ADD(name) suite.add(quick, #name, name)
    ADD(one_info_holds_four_analyses);
    ADD(an_info_serves_another_matrix_after_analysis);
    ADD(a_missing_diagonal_shows_after_analysis);
    ADD(a_stored_zero_shows_after_the_solve);
    ADD(the_pivot_outlives_a_graph);
    ADD(a_pivot_is_a_row_of_blocks);
    ADD(bad_patterns_are_refused);
    ADD(iteration_stops_at_the_tolerance);
    ADD(generic_operands_are_checked);
}

}  // namespace
}  // namespace anysparse::clients
