// Sequences of calls on matrices that are small enough to factorise by hand.

#include "matrices/generators.hpp"
#include "tests/suite.hpp"

#include <algorithm>
#include <cmath>

namespace anysparse::clients {
namespace {

constexpr auto reuse = rocsparse_analysis_policy_reuse, force = rocsparse_analysis_policy_force;
constexpr auto policy = rocsparse_solve_policy_auto;
constexpr auto success = rocsparse_status_success;
constexpr auto one_based = rocsparse_index_base_one;

struct Method {
    const char* name;
    bool cholesky, blocked;
};

constexpr Method csrilu0{"csrilu0", false, false}, csric0{"csric0", true, false},
    bsrilu0{"bsrilu0", false, true}, bsric0{"bsric0", true, true};

/// | 4 2  2 |
/// | 2 5  . |   Both factorisations drop a 1 at each dot.
/// | 2 . 10 |
HostMatrix arrow(double scale = 1) {
    HostMatrix matrix{3, 3, {0, 3, 5, 7}, {0, 1, 2, 0, 1, 0, 2}, {4, 2, 2, 2, 5, 2, 10}};
    for (double& value : matrix.real)
        value *= scale;
    return matrix;
}

Values arrow_factors(Method method) {
    return method.cholesky ? Values{2, 2, 2, 1, 2, 1, 3} : Values{4, 2, 2, 0.5, 4, 0.5, 9};
}

/// The arrow with a zero pivot in row 2.
HostMatrix singular_arrow() {
    HostMatrix matrix = arrow();
    matrix.real.back() = 1;
    return matrix;
}

/// Calls the method's own function. BSR's take a direction and a block size too.
#define CALL(suffix, ...)                                                                          \
    (method.cholesky                                                                               \
         ? call(TYPED(csric0##suffix, type), TYPED(bsric0##suffix, type), __VA_ARGS__)             \
         : call(TYPED(csrilu0##suffix, type), TYPED(bsrilu0##suffix, type), __VA_ARGS__))
#define FUNCTION(suffix)                                                                           \
    (method.cholesky ? (method.blocked ? rocsparse_bsric0##suffix : rocsparse_csric0##suffix)      \
                     : (method.blocked ? rocsparse_bsrilu0##suffix : rocsparse_csrilu0##suffix))

/// One matrix, descr, info and buffer.
struct Caller {
    Caller(Method which, const HostMatrix& matrix,
           rocsparse_index_base base = rocsparse_index_base_zero)
        : method(which), type(matrix.imag.empty() ? f64_r : f64_c),
          a(handle, matrix, {type, index32, index32, base}, matrix_values(matrix, type, 0)),
          descr(base) {
        check(rocsparse_set_stream(handle, stream.get()));
    }

    Method method;
    rocsparse_datatype type;
    Handle handle;
    GpuRuntime runtime{handle};
    GpuRuntime::Stream stream = runtime.create_stream();
    DeviceCsr a;
    int block_dim = 1;
    MatDescr descr;
    MatInfo info;
    DeviceArray buffer{handle, 1};

    rocsparse_status call(auto csr, auto bsr, const auto&... last) const {
        return method.blocked
                   ? bsr(handle, rocsparse_direction_row, a.rows, a.nnz, descr, a.values, a.offsets,
                         a.columns, block_dim, last...)
                   : csr(handle, a.rows, a.nnz, descr, a.values, a.offsets, a.columns, last...);
    }

    void make_buffer(std::size_t bytes) { buffer = DeviceArray({handle, false, true}, bytes); }

    rocsparse_status analyse(rocsparse_analysis_policy how = force) {
        std::size_t bytes = 0;
        check(CALL(_buffer_size, info, &bytes));
        make_buffer(bytes);
        return analyse_only(how);
    }
    rocsparse_status analyse_only(rocsparse_analysis_policy how) const {
        return CALL(_analysis, info, how, policy, buffer);
    }

    rocsparse_status factorise(rocsparse_mat_info with) const {
        return CALL(, with, policy, buffer);
    }
    rocsparse_status factorise() const { return factorise(info); }

    void load(const HostMatrix& matrix) { a.values.write(matrix_values(matrix, type, 0)); }

    /// Of new values in the same array.
    Values factors(const HostMatrix& matrix) {
        load(matrix);
        check(factorise());
        return a.values.read();
    }

    rocsparse_status zero_pivot(rocsparse_int* position) const {
        return FUNCTION(_zero_pivot)(handle, info, position);
    }

    rocsparse_int pivot() const {
        rocsparse_int position = 12345;
        const rocsparse_status status = zero_pivot(&position);
        EXPECT_EQ(status, position < 0 ? success : rocsparse_status_zero_pivot);
        return position;
    }

    void clear() const { check(FUNCTION(_clear)(handle, info)); }

    void boost(const double* tolerance, const double* value) const {
        check(
            (method.blocked ? rocsparse_dbsrilu0_numeric_boost : rocsparse_dcsrilu0_numeric_boost)(
                handle, info, tolerance != nullptr, tolerance, value));
    }
};

void values_change_in_place(Method method) {
    Caller c(method, arrow(-7));
    check(c.analyse());
    EXPECT_EQ(c.factors(arrow()), arrow_factors(method));
    EXPECT_EQ(c.factors(arrow(4)),
              (method.cholesky ? Values{4, 8, 8, 2, 4, 2, 6} : Values{16, 8, 8, 0.5, 16, 0.5, 36}));
    c.a = DeviceCsr(c.handle, arrow(), {f64_r}, matrix_values(arrow(), f64_r, 0));
    EXPECT_EQ(c.factors(arrow()), arrow_factors(method));
}

void analysis_is_needed_and_may_be_repeated(Method method) {
    Caller c(method, arrow());
    const auto is_unanalysed = [&] {
        return refused(c.factorise(), rocsparse_status_invalid_pointer, "not been analysed");
    };
    EXPECT_TRUE(is_unanalysed());
    EXPECT_EQ(c.pivot(), -1);
    c.clear();
    for (const auto how : {reuse, reuse, force}) {
        check(c.analyse(how));
        EXPECT_EQ(c.factors(arrow()), arrow_factors(method));
    }

    const MatInfo copy;
    check(rocsparse_copy_mat_info(copy, c.info));
    c.clear();
    EXPECT_TRUE(is_unanalysed());
    c.load(arrow());
    check(c.factorise(copy));
    EXPECT_EQ(c.a.values.read(), arrow_factors(method));
}

void an_info_serves_another_matrix_after_analysis(Method method) {
    Caller c(method, arrow());
    check(c.analyse());
    const HostMatrix lower{2, 2, {0, 1, 3}, {0, 0, 1}, {4, 2, 10}};
    c.a = DeviceCsr(c.handle, lower, {f64_r}, matrix_values(lower, f64_r, 0));
    EXPECT_TRUE(refused(c.factorise(), rocsparse_status_invalid_size, "other sizes"));
    check(c.analyse(reuse));
    EXPECT_EQ(c.factors(lower), (method.cholesky ? Values{2, 1, 3} : Values{4, 0.5, 10}));

    const HostMatrix upper{2, 2, {0, 2, 3}, {0, 1, 1}, {4, 2, 9}};
    c.a = DeviceCsr(c.handle, upper, {f64_r}, matrix_values(upper, f64_r, 0));
    check(c.analyse(force));
    EXPECT_EQ(c.factors(upper), (method.cholesky ? Values{2, 2, 3} : Values{4, 2, 9}));
}

void diagonal_first_rows_are_refused_until_sorted(Method method) {
    HostMatrix diagonal_first = arrow();
    diagonal_first.columns = {0, 1, 2, 1, 0, 2, 0};
    Caller c(method, diagonal_first);
    EXPECT_TRUE(refused(c.analyse(), rocsparse_status_requires_sorted_storage, "unsorted"));
    EXPECT_TRUE(refused(c.factorise(), rocsparse_status_invalid_pointer, "not been analysed"));

    std::size_t bytes = 0;
    check(rocsparse_csrsort_buffer_size(c.handle, 3, 3, 7, c.a.offsets, c.a.columns, &bytes));
    c.make_buffer(bytes);
    check(
        rocsparse_csrsort(c.handle, 3, 3, 7, c.descr, c.a.offsets, c.a.columns, nullptr, c.buffer));
    c.handle.synchronize();
    check(c.analyse(reuse));
    EXPECT_EQ(c.factors(arrow()), arrow_factors(method));
}

void bad_matrices_are_refused(Method method) {
    const auto analysed = [&](const Indices& offsets, const Indices& columns) {
        return Caller(method, {2, 2, offsets, columns, {1, 1, 1, 1}}).analyse();
    };
    constexpr auto invalid = rocsparse_status_invalid_value;
    EXPECT_TRUE(refused(analysed({0, 1, 4}, {0, 0, 0, 1}), invalid, "row 1, counted from 0"));
    EXPECT_TRUE(refused(analysed({0, 2, 4}, {0, 1, 0, 2}), invalid, "out of range"));
    EXPECT_TRUE(refused(analysed({0, 5, 4}, {0, 1, 0, 1}), invalid, "offsets"));

    Caller c(method, arrow());
    check(rocsparse_set_mat_storage_mode(c.descr, rocsparse_storage_mode_unsorted));
    EXPECT_TRUE(refused(c.factorise(), rocsparse_status_requires_sorted_storage, "sorted"));
    check(rocsparse_set_mat_type(c.descr, rocsparse_matrix_type_symmetric));
    EXPECT_TRUE(refused(c.factorise(), rocsparse_status_not_implemented, "type"));
}

void a_missing_diagonal_shows_after_analysis(Method method) {
    const HostMatrix gaps{5, 5, {0, 1, 2, 4, 4, 5}, {0, 0, 1, 2, 4}, {4, 2, 1, 1, 1}};
    Caller c(method, gaps, one_based);
    check(c.analyse());
    EXPECT_EQ(c.pivot(), 2);
    const Values factors = c.factors(gaps);
    EXPECT_EQ(c.pivot(), 2);
    EXPECT_EQ(factors[1], method.cholesky ? 1 : 0.5);
    EXPECT_TRUE(std::isinf(factors[2].real()));
    EXPECT_EQ(factors[4], 1.0);

    Caller empty(method, {2, 2, {0, 0, 0}});
    check(empty.analyse());
    check(empty.factorise());
    EXPECT_EQ(empty.pivot(), 0);
}

void a_zero_pivot_shows_in_either_pointer_mode(Method method) {
    Caller c(method, singular_arrow(), one_based);
    check(c.analyse());
    EXPECT_EQ(c.pivot(), -1);
    check(c.factorise());
    EXPECT_EQ(c.pivot(), 3);

    check(rocsparse_set_pointer_mode(c.handle, rocsparse_pointer_mode_device));
    const DeviceArray position(c.handle, index32, Indices{7});
    EXPECT_EQ(rocsparse_csrsv_zero_pivot(c.handle, nullptr, c.info, position),
              rocsparse_status_zero_pivot);
    EXPECT_EQ(position.read_indices(), Indices{3});
    EXPECT_EQ(c.factors(arrow()), arrow_factors(method));
    EXPECT_EQ(c.zero_pivot(position), success);
    EXPECT_EQ(position.read_indices(), Indices{-1});
}

void the_pivot_outlives_a_graph(Method method) {
    Caller c(method, arrow());
    check(c.analyse());
    {
        const auto launch = c.runtime.capture(c.stream.get(), [&] { check(c.factorise()); });
        launch();
        EXPECT_EQ(c.a.values.read(), arrow_factors(method));
        EXPECT_EQ(c.pivot(), -1);
        c.load(singular_arrow());
        launch();
        c.handle.synchronize();
    }
    EXPECT_EQ(c.pivot(), 2);
}

/// The product of the factors is the arrow with ones at its dots.
void one_info_and_buffer_serve_two_solves(Method method) {
    Caller c(method, arrow());
    check(c.analyse(reuse));
    const MatDescr first, second;
    const rocsparse_operation second_op = method.cholesky ? op_t : op_n;
    if (!method.cholesky) {
        check(rocsparse_set_mat_diag_type(first, rocsparse_diag_type_unit));
        check(rocsparse_set_mat_fill_mode(second, rocsparse_fill_mode_upper));
    }
    const DeviceCsr& a = c.a;
    const std::array<std::pair<rocsparse_mat_descr, rocsparse_operation>, 2> solves{
        {{first, op_n}, {second, second_op}}};
    for (const auto& [descr, op] : solves) {
        std::size_t bytes = 0;
        check(rocsparse_dcsrsv_buffer_size(c.handle, op, 3, 7, descr, a.values, a.offsets,
                                           a.columns, c.info, &bytes));
        EXPECT_EQ(bytes, c.buffer.bytes());
        check(rocsparse_dcsrsv_analysis(c.handle, op, 3, 7, descr, a.values, a.offsets, a.columns,
                                        c.info, reuse, policy, c.buffer));
    }
    const auto solution = [&] {
        constexpr double one = 1;
        const DeviceArray x(c.handle, f64_r, Values{14, 15, 34});
        for (const auto& [descr, op] : solves)
            check(rocsparse_dcsrsv_solve(c.handle, op, 3, 7, &one, descr, a.values, a.offsets,
                                         a.columns, c.info, x, x, policy, c.buffer));
        return x.read();
    };
    const auto is_near = [](Number x, Number y) { return std::abs(x - y) < 1e-14; };
    c.factors(arrow());
    EXPECT_TRUE(std::ranges::equal(solution(), Values{1, 2, 3}, is_near));
    c.factors(arrow(4));
    c.clear();
    EXPECT_TRUE(std::ranges::equal(solution(), Values{0.25, 0.5, 0.75}, is_near));
}

void the_buffer_of_a_solve_is_not_overrun(Method method) {
    HostMatrix full = from_row_lengths(60, Indices(60, 60), 1);
    for (i64 k = 0; k < full.nnz(); ++k)
        full.real.push_back(k % 61 == 0);
    Caller c(method, full);
    std::size_t bytes = 0;
    check(rocsparse_dcsrsv_buffer_size(c.handle, op_n, c.a.rows, c.a.nnz, c.descr, c.a.values,
                                       c.a.offsets, c.a.columns, c.info, &bytes));
    c.make_buffer(bytes);
    check(c.analyse_only(force));
    EXPECT_EQ(c.factors(full), Values(full.real.begin(), full.real.end()));
    c.buffer.check_guards("the buffer");
}

/// Every pivot is 1, until one of them is a NaN with every bit set.
void nan_is_passed_along_a_chain(Method method, i64 rows) {
    HostMatrix chain = stencil_2d(rows, 1);
    for (i64 k = 0; k < chain.nnz(); ++k)
        chain.real.push_back(k > 0 && k % 3 == 0 ? 2 : 1);
    Caller c(method, chain);
    check(c.analyse());
    Bytes bytes = c.a.values.read_bytes();
    const i64 spoilt = rows / 2;
    std::fill_n(bytes.begin() + 3 * spoilt * sizeof(double), sizeof(double), std::byte{0xff});
    c.a.values.write_bytes(bytes);
    check(c.factorise());
    const Values factors = c.a.values.read();
    for (i64 row = 0; row < rows; ++row)
        ASSERT_TRUE(row < spoilt ? factors[3 * row] == 1.0 : std::isnan(factors[3 * row].real()))
            << row;
}

void a_boost_replaces_small_pivots(Method method) {
    HostMatrix matrix = arrow();
    matrix.real = {0, 2, 2, 2, 1.5, 2, 0.25};
    Caller c(method, matrix);
    double tolerance = 0.5, value = 4;
    c.boost(&tolerance, &value);
    tolerance = value = NAN;
    check(c.analyse());
    EXPECT_EQ(c.factors(matrix), (Values{4, 2, 2, 0.5, 4, 0.5, -0.75}));
    EXPECT_EQ(c.pivot(), -1);

    DeviceArray on_device(c.handle, f64_r, Values{NAN, NAN});
    const double* const scalars = on_device;
    check(rocsparse_set_pointer_mode(c.handle, rocsparse_pointer_mode_device));
    c.boost(scalars, scalars + 1);
    check(rocsparse_set_pointer_mode(c.handle, rocsparse_pointer_mode_host));
    on_device.write([](i64 k) { return k == 0 ? 0.5 : 2; });
    EXPECT_EQ(c.factors(matrix), (Values{2, 2, 2, 1, 2, 1, -1.75}));

    c.boost(nullptr, nullptr);
    c.factors(matrix);
    EXPECT_EQ(c.pivot(), 0);
}

/// A pivot of 3 + 4i, or of 5, is just within the tolerance.
void every_precision_has_a_boost() {
    const auto boosted = [](Method method, rocsparse_datatype type, auto boost, auto tolerance) {
        const HostMatrix two{2, 2, {0, 1, 2}, {0, 1}, {1, 1}};
        Caller c(method, two);
        c.type = type;
        const Number small = traits(type).is_complex ? Number(3, 4) : -5;
        c.a.values = DeviceArray(c.handle, type, Values{small, 6});
        check(boost(c.handle, c.info, 1, &tolerance, make_scalar(c.handle, type, 8)));
        check(c.analyse());
        check(c.factorise());
        EXPECT_EQ(c.a.values.read(), (Values{8, 6}));

        c.type = type == f64_r ? f32_r : f64_r;
        EXPECT_TRUE(refused(c.factorise(), rocsparse_status_invalid_value, "precision"));
    };
#define BOOSTED(prefix, type, tolerance)                                                           \
    boosted(csrilu0, type, rocsparse_##prefix##csrilu0_numeric_boost, tolerance);                  \
    boosted(bsrilu0, type, rocsparse_##prefix##bsrilu0_numeric_boost, tolerance)
    BOOSTED(s, f32_r, 5.0F);
    BOOSTED(d, f64_r, 5.0);
    BOOSTED(c, f32_c, 5.0F);
    BOOSTED(z, f64_c, 5.0);
    BOOSTED(ds, f32_r, 5.0);
    BOOSTED(dc, f32_c, 5.0);
}

void the_tolerance_decides_what_is_singular(Method method) {
#define CSR_FUNCTION(suffix)                                                                       \
    (method.cholesky ? rocsparse_csric0##suffix : rocsparse_csrilu0##suffix)
    HostMatrix matrix = arrow();
    matrix.real[4] = 2;  // a pivot of 1
    Caller c(method, matrix, one_based);
    const auto singular = [&](const HostMatrix& values) {
        rocsparse_int position = 12345;
        c.factors(values);
        check(CSR_FUNCTION(_singular_pivot)(c.handle, c.info, &position));
        return position;
    };
    double tolerance = -1;
    check(CSR_FUNCTION(_get_tolerance)(c.handle, c.info, &tolerance));
    EXPECT_EQ(tolerance, 0);
    check(c.analyse());
    EXPECT_EQ(singular(singular_arrow()), 3);
    for (const auto& [given, row] : {std::pair{0.5, -1}, {1, 2}, {4, 1}}) {
        check(CSR_FUNCTION(_set_tolerance)(c.handle, c.info, given));
        check(CSR_FUNCTION(_get_tolerance)(c.handle, c.info, &tolerance));
        EXPECT_EQ(tolerance, given);
        EXPECT_EQ(singular(matrix), row);
        EXPECT_EQ(c.pivot(), -1);
    }
}

void a_pivot_is_a_row_of_blocks(Method method) {
    Caller c(method, {2, 2, {0, 1, 2}, {0, 1}, {1, 1}});
    c.a.values = DeviceArray(c.handle, f64_r, Values{1, 0, 0, 1, 4, 2, 2, 1});
    check(c.analyse());
    c.block_dim = 2;
    EXPECT_TRUE(refused(c.factorise(), rocsparse_status_invalid_size, "block_dim"));
    check(c.analyse(reuse));
    check(c.factorise());
    EXPECT_EQ(c.pivot(), 1);
}

/// Where plain factorisations in double precision first fail on matrices of the SuiteSparse
/// collection: nowhere (-1), or at a row whose pivot is not positive.
void add_known_breakdowns(Suite& suite) {
    const std::map<std::string, rocsparse_int> cholesky_fails_at{
        {"jnlbrng1", -1}, {"mhd1280b", -1}, {"bcsstk15", 867}, {"t2dah_a", 0}, {"SiH4", 2872}};
    std::map<std::string, MatrixSource> files;
    for (const auto& set : suite.files.settings) {
        Arguments a;
        set(a);
        files[a.matrix.name.substr(0, a.matrix.name.find('.'))] = a.matrix;
    }
    for (const auto& [name, row] : cholesky_fails_at) {
        if (!files.contains(name)) continue;
        suite.add(pre_checkin, "breakdown_" + name, [source = files[name], expected = row] {
            for (const Method method : {csrilu0, csric0, bsrilu0, bsric0}) {
                Caller c(method, source.make());
                check(c.analyse());
                check(c.factorise());
                EXPECT_EQ(c.pivot(), method.cholesky ? expected : -1) << method.name;
            }
        });
    }
}

SUITE(factor_sequences, precond) {
    const auto add = [&](Tier tier, Method method, const std::string& name, auto body) {
        suite.add(tier, method.name + ("_" + name), [=] { body(method); });
    };
#define ADD(name) add(quick, method, #name, name)
    for (const Method method : {csrilu0, csric0, bsrilu0, bsric0}) {
        ADD(values_change_in_place);
        ADD(analysis_is_needed_and_may_be_repeated);
        ADD(an_info_serves_another_matrix_after_analysis);
        ADD(diagonal_first_rows_are_refused_until_sorted);
        ADD(bad_matrices_are_refused);
        ADD(a_missing_diagonal_shows_after_analysis);
        ADD(a_zero_pivot_shows_in_either_pointer_mode);
        ADD(the_pivot_outlives_a_graph);
        ADD(one_info_and_buffer_serve_two_solves);
        if (!method.cholesky) ADD(a_boost_replaces_small_pivots);
        if (method.blocked) {
            ADD(a_pivot_is_a_row_of_blocks);
            continue;
        }
        ADD(the_tolerance_decides_what_is_singular);
        ADD(the_buffer_of_a_solve_is_not_overrun);
        for (const auto& [tier, rows] : {std::pair{quick, 40}, {pre_checkin, 1000000}})
            add(tier, method, "nan_is_passed_along",
                [length = rows](Method with) { nan_is_passed_along_a_chain(with, length); });
    }
    suite.add(quick, "every_precision_has_a_boost", every_precision_has_a_boost);
    add_known_breakdowns(suite);
}

}  // namespace
}  // namespace anysparse::clients
