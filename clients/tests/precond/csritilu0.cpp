#include "tests/suite.hpp"

#include "matrices/generators.hpp"

#include <cmath>

namespace anysparse::clients {
namespace {

using Reals = std::vector<double>;

constexpr auto default_alg = rocsparse_itilu0_alg_default;
constexpr auto zero_based = rocsparse_index_base_zero;
constexpr int stops = rocsparse_itilu0_option_stopping_criteria;
constexpr int keeps_history = rocsparse_itilu0_option_convergence_history;

/// A tridiagonal matrix of three rows, whose sweeps are exact. The first gives D = (2, 8, 8), the
/// second (2, 4, 6), and the third the factors.
struct Small {
    rocsparse_itilu0_alg alg = default_alg;
    int option = stops | keeps_history;
    Reals entries{2, 2, 4, 8, 2, 8, 8};
    Indices stored_columns{0, 1, 0, 1, 2, 1, 2};
    int most_steps = 9;

    const Handle handle{};
    const DeviceArray offsets{handle, index32, Indices{0, 2, 5, 7}};
    const DeviceArray columns{handle, index32, stored_columns};
    const DeviceArray values{handle, f64_r, entries};
    const DeviceArray factors{handle, f64_r, Reals(7)};
    const std::size_t bytes = buffer_size();
    const DeviceArray buffer{handle, u8_r, static_cast<i64>(bytes), random_values(u8_r, 1)};
    int steps = -1;

    std::size_t buffer_size() const {
        std::size_t size = 0;
        check(rocsparse_csritilu0_buffer_size(handle, alg, option, most_steps, 3, 7, offsets,
                                              columns, zero_based, f64_r, &size));
        return size;
    }

    rocsparse_status preprocess() const {
        return rocsparse_csritilu0_preprocess(handle, alg, option, most_steps, 3, 7, offsets,
                                              columns, zero_based, f64_r, bytes, buffer);
    }

    rocsparse_status compute(int most, double tol = 0, int free_sweeps = 0) {
        steps = most;
        return rocsparse_dcsritilu0_compute_ex(handle, alg, option, &steps, free_sweeps, tol, 3, 7,
                                               offsets, columns, values, factors, zero_based, bytes,
                                               buffer);
    }

    rocsparse_status read_history(double* data) {
        return rocsparse_dcsritilu0_history(handle, alg, &steps, data, bytes, buffer);
    }

    Reals history() {
        Reals norms(2 * std::exchange(steps, -1));
        check(read_history(norms.data()));
        EXPECT_EQ(2 * steps, std::ssize(norms));
        return norms;
    }
};

Values exact_factors() {
    return {2, 2, 2, 4, 2, 2, 4};
}

void every_algorithm_and_option() {
    for (const auto alg :
         {default_alg, rocsparse_itilu0_alg_async_inplace, rocsparse_itilu0_alg_async_split,
          rocsparse_itilu0_alg_sync_split, rocsparse_itilu0_alg_sync_split_fusion}) {
        for (const int option : {0, 2, 4 + 8, 16, 32, 2 + 4 + 8 + 16 + 32}) {
            Small small{.alg = alg, .option = option};
            check(small.preprocess());
            check(small.compute(4));
            EXPECT_EQ(small.factors.read(), exact_factors());
            EXPECT_EQ(small.steps, option & stops ? 3 : 4);
        }
    }
}

void history_has_corrections_and_then_residuals() {
    Small small;
    check(rocsparse_set_pointer_mode(small.handle, rocsparse_pointer_mode_device));
    check(small.preprocess());
    check(small.compute(9));
    EXPECT_EQ(small.history(), (Reals{1, 0.5, 0.25, 0.5, 0.25, 0}));
}

void a_computation_goes_on_from_its_guess() {
    Small small;
    check(small.preprocess());
    check(small.compute(0));
    EXPECT_EQ(small.factors.read(), Values(7));
    EXPECT_EQ(small.history(), Reals{});
    check(small.compute(1));
    EXPECT_EQ(small.factors.read(), (Values{2, 2, 2, 8, 2, 1, 8}));
    check(small.compute(9, 0.25));
    EXPECT_EQ(small.factors.read(), (Values{2, 2, 2, 4, 2, 2, 6}));
    EXPECT_EQ(small.history(), (Reals{0.5, 0.25}));
    int steps = 9;
    check(rocsparse_dcsritilu0_compute(small.handle, default_alg, stops, &steps, 0, 3, 7,
                                       small.offsets, small.columns, small.values, small.factors,
                                       zero_based, small.bytes, small.buffer));
    EXPECT_EQ(steps, 1);
    EXPECT_EQ(small.factors.read(), exact_factors());
}

void free_sweeps_are_not_counted() {
    Small small;
    check(small.preprocess());
    check(small.compute(9, 0, 1));
    EXPECT_EQ(small.history(), (Reals{0.5, 0, 0.25, 0}));
}

void verbose_prints_each_step() {
    Small small{.option = rocsparse_itilu0_option_verbose};
    check(small.preprocess());
    testing::internal::CaptureStdout();
    const rocsparse_status status = small.compute(2);
    EXPECT_EQ(testing::internal::GetCapturedStdout(),
              "csritilu0 step 1: correction 1.000000e+00, residual 5.000000e-01\n"
              "csritilu0 step 2: correction 5.000000e-01, residual 2.500000e-01\n");
    check(status);
}

void only_a_lasting_zero_pivot_is_reported() {
    Small passing{.entries = {1, 1, 1, 0, 1, 1, 1}};
    check(passing.preprocess());
    check(passing.compute(9));
    EXPECT_EQ(passing.factors.read(), (Values{1, 1, 1, -1, 1, -1, 2}));
    for (const int option : {0, stops}) {
        Small lasting{.option = option, .entries = Reals(7, 1)};
        check(lasting.preprocess());
        EXPECT_TRUE(refused(lasting.compute(9), rocsparse_status_zero_pivot, "row 1"));
        EXPECT_EQ(lasting.factors.read(), (Values{1, 1, 1, 0, 1, 0, 1}));
    }
}

void nan_never_meets_the_tolerance() {
    Small small{.entries = {2, 2, 4, 8, 2, 8, NAN}};
    check(small.preprocess());
    check(small.compute(5, 1));
    EXPECT_EQ(small.steps, 5);
    EXPECT_TRUE(std::isnan(small.history().back()));
}

/// Gaussian elimination that drops what falls outside the pattern.
Reals eliminated(const HostMatrix& a) {
    std::map<std::pair<i64, i64>, double> lu;
    for (i64 row = 0; row < a.rows; ++row)
        for (i64 k = a.offsets[row]; k < a.offsets[row + 1]; ++k)
            lu[{row, a.columns[k]}] = a.real[k];
    Reals factors;
    for (auto& [at, value] : lu) {
        const auto [row, column] = at;
        for (i64 inner = 0; inner < std::min(row, column); ++inner)
            if (lu.contains({row, inner}) && lu.contains({inner, column}))
                value -= lu[{row, inner}] * lu[{inner, column}];
        if (column < row) value /= lu[{column, column}];
        factors.push_back(value);
    }
    return factors;
}

void sweeps_converge_to_the_eliminated_factors() {
    HostMatrix a = stencil_3d(4, 3, 3, 27);
    const ValueAt random = random_values(f64_r, 1);
    for (i64 row = 0; row < a.rows; ++row)
        for (i64 k = a.offsets[row]; k < a.offsets[row + 1]; ++k)
            a.real.push_back(a.columns[k] == row ? 27 : random(k).real());
    const Handle handle;
    const DeviceArray offsets(handle, index32, a.offsets), columns(handle, index32, a.columns);
    const DeviceArray values(handle, f64_r, a.real), factors(handle, f64_r, Reals(a.nnz()));
    int steps = 100;
    std::size_t bytes = 0;
    check(rocsparse_csritilu0_buffer_size(handle, default_alg, stops, steps, a.rows, a.nnz(),
                                          offsets, columns, zero_based, f64_r, &bytes));
    const DeviceArray buffer(handle, bytes);
    check(rocsparse_csritilu0_preprocess(handle, default_alg, stops, steps, a.rows, a.nnz(),
                                         offsets, columns, zero_based, f64_r, bytes, buffer));
    check(rocsparse_dcsritilu0_compute(handle, default_alg, stops, &steps, 1e-15, a.rows, a.nnz(),
                                       offsets, columns, values, factors, zero_based, bytes,
                                       buffer));
    EXPECT_LT(steps, 30);
    const Reals expected = eliminated(a);
    const Values found = factors.read();
    for (i64 k = 0; k < a.nnz(); ++k)
        ASSERT_NEAR(found[k].real(), expected[k], 1e-13) << k;
}

void bad_patterns_are_refused() {
    const auto preprocess = [](const Indices& columns) {
        Small small{.stored_columns = columns};
        return small.preprocess();
    };
    constexpr auto invalid = rocsparse_status_invalid_value;
    EXPECT_TRUE(refused(preprocess({0, 1, 1, 0, 2, 2, 1}), rocsparse_status_requires_sorted_storage,
                        "unsorted"));
    EXPECT_TRUE(refused(preprocess({0, 1, 0, 1, 2, 0, 1}), rocsparse_status_zero_pivot, "row 2"));
    EXPECT_TRUE(refused(preprocess({0, 1, 0, 0, 1, 1, 2}), invalid, "row 1"));
    EXPECT_TRUE(refused(preprocess({0, 3, 0, 1, 2, 1, 2}), invalid, "out of range"));
}

void misuse_is_refused() {
    constexpr auto invalid = rocsparse_status_invalid_value,
                   bad_size = rocsparse_status_invalid_size;
    Small small;
    EXPECT_TRUE(refused(small.compute(1), invalid, "preprocess"));
    check(small.preprocess());
    EXPECT_TRUE(refused(small.read_history(Spoiler::unreadable()), invalid, "no history"));
    EXPECT_TRUE(refused(small.compute(10), bad_size, "history of 9"));
    EXPECT_TRUE(refused(small.compute(-1), invalid, "nmaxiter"));
    EXPECT_TRUE(refused(small.compute(1, -1), invalid, "tol"));
    EXPECT_TRUE(refused(small.compute(1, NAN), invalid, "tol"));
    const auto compute = [&](int option, int nnz, double* factors, std::size_t bytes) {
        int steps = 1;
        return rocsparse_dcsritilu0_compute(small.handle, default_alg, option, &steps, 0, 3, nnz,
                                            small.offsets, small.columns, small.values, factors,
                                            zero_based, bytes, small.buffer);
    };
    EXPECT_TRUE(refused(compute(64, 7, small.factors, small.bytes), invalid, "option"));
    EXPECT_TRUE(refused(compute(0, 6, small.factors, small.bytes), bad_size, "preprocessed"));
    EXPECT_TRUE(
        refused(compute(0, 0, small.factors, small.bytes), rocsparse_status_zero_pivot, "nnz"));
    EXPECT_TRUE(refused(compute(0, 7, small.factors, small.bytes - 1), bad_size, "buffer_size"));
    EXPECT_TRUE(refused(compute(0, 7, small.values, small.bytes), rocsparse_status_invalid_pointer,
                        "overwrite"));
    check(small.compute(1));
    EXPECT_TRUE(refused(small.read_history(nullptr), rocsparse_status_invalid_pointer, "data"));
}

void bad_arguments(Spoiler& s) {
    constexpr std::size_t bytes = 1 << 20;
    const auto alg = [&] { return s.choice("alg", default_alg); };
    int steps = 5;
    s.each([&] {
        return rocsparse_csritilu0_buffer_size(
            s.handle(), alg(), 0, steps, s.size("m"), s.size("nnz"), s.array("csr_row_ptr"),
            s.array("csr_col_ind"), s.base(), s.choice("datatype", s.type), s.array("buffer_size"));
    });
    s.each([&] {
        return rocsparse_csritilu0_preprocess(
            s.handle(), alg(), 0, steps, s.size("m"), s.size("nnz"), s.array("csr_row_ptr"),
            s.array("csr_col_ind"), s.base(), s.choice("datatype", s.type), bytes,
            s.array("buffer"));
    });
    s.each([&] {
        return TYPED(csritilu0_compute_ex, s.type)(
            s.handle(), alg(), 0, s.pointer("nmaxiter", &steps), s.size("nfreeiter"), 0,
            s.size("m"), s.size("nnz"), s.array("csr_row_ptr"), s.array("csr_col_ind"),
            s.array("csr_val"), s.array("ilu0"), s.base(), bytes, s.array("buffer"));
    });
    s.each([&] {
        return TYPED(csritilu0_history, s.type)(s.handle(), alg(), s.array("niter"),
                                                Spoiler::unreadable(), bytes, s.array("buffer"));
    });
    const AnyPointer any = Spoiler::unreadable();
    EXPECT_TRUE(refused(rocsparse_csritilu0_buffer_size(s.valid_handle, default_alg, 0, 1, 1, 1,
                                                        any, any, zero_based, i32_r, any),
                        rocsparse_status_not_implemented, "i32_r"));
}

SUITE(csritilu0, precond) {
    suite.describe = [](const Arguments& a) { return label(a.types.a, a.base); };
    suite.add(quick, small_shape() * uniform() + mixed_shape() + empty_shapes(),
              {uniform(), bases(), alignments()});
    suite.add(quick, small_shape() * axis(&Arguments::repeats, {3}));
    suite.add(pre_checkin, awkward_shapes() + medium_shapes(), {uniform(), bases(), alignments()});
    suite.add(pre_checkin, suite.files, {bases()});
    suite.add(nightly, (awkward_shapes() + medium_shapes()) * uniform(), {bases()});
    suite.add(quick, "sweeps_converge_to_the_eliminated_factors",
              sweeps_converge_to_the_eliminated_factors);
    suite.add(quick, "every_algorithm_and_option", every_algorithm_and_option);
    suite.add(quick, "history_has_corrections_and_then_residuals",
              history_has_corrections_and_then_residuals);
    suite.add(quick, "a_computation_goes_on_from_its_guess", a_computation_goes_on_from_its_guess);
    suite.add(quick, "free_sweeps_are_not_counted", free_sweeps_are_not_counted);
    suite.add(quick, "verbose_prints_each_step", verbose_prints_each_step);
    suite.add(quick, "only_a_lasting_zero_pivot_is_reported",
              only_a_lasting_zero_pivot_is_reported);
    suite.add(quick, "nan_never_meets_the_tolerance", nan_never_meets_the_tolerance);
    suite.add(quick, "bad_patterns_are_refused", bad_patterns_are_refused);
    suite.add(quick, "misuse_is_refused", misuse_is_refused);
    suite.add_bad_arguments(bad_arguments);
}

}  // namespace
}  // namespace anysparse::clients
