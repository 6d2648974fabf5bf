#include "matrices/generators.hpp"
#include "routines/utility/matrix_check.hpp"
#include "tests/suite.hpp"

#include <cmath>

namespace anysparse::clients {
namespace {

constexpr auto sorted = rocsparse_storage_mode_sorted, unsorted = rocsparse_storage_mode_unsorted;
constexpr auto valid = rocsparse_data_status_success;
constexpr auto bad_offsets = rocsparse_data_status_invalid_offset_ptr;
constexpr auto bad_index = rocsparse_data_status_invalid_index;
constexpr auto bad_order = rocsparse_data_status_invalid_sorting;
constexpr auto duplicate = rocsparse_data_status_duplicate_entry;

/// One way to check one format.
struct Subject {
    Layout layout;
    Checker checker = Checker::typed;
    CsrTypes types{f32_c};

    /// A 4 x 4 matrix whose rows have 1, 0, 3 and 2 entries, or its transpose.
    DeviceMatrix make(const Handle& handle, const Indices& columns) const {
        return {handle, {4, 4, {0, 1, 1, 4, 6}, columns}, layout, types, [](i64) { return 1; }};
    }

    rocsparse_data_status check(const Handle& handle, const DeviceMatrix& matrix,
                                Arguments a = {}) const {
        a.base = types.base;
        a.partition = rocsparse_hyb_partition_user;
        a.ell_width = 1;
        return check_matrix(handle, matrix, a, checker);
    }

    bool transposes() const {
        return layout.format == rocsparse_format_csc || checker == Checker::gebsc;
    }
    bool lists_rows() const {
        return layout.format == rocsparse_format_coo || layout.format == rocsparse_format_coo_aos;
    }
};

Indices lower_columns() {
    return {0, 0, 1, 2, 1, 3};
}

void finds_bad_columns(const Subject& subject) {
    struct Row {
        Indices columns;
        rocsparse_data_status if_sorted, if_unsorted;
    };
    const Handle handle;
    for (const Row& row : std::vector<Row>{{lower_columns(), valid, valid},
                                           {{0, 0, 1, 2, 1, 4}, bad_index, bad_index},
                                           {{-3, 0, 1, 2, 1, 3}, bad_index, bad_index},
                                           {{0, 0, 2, 1, 1, 3}, bad_order, valid},
                                           {{0, 0, 1, 1, 1, 3}, duplicate, duplicate},
                                           {{0, 0, 1, 2, 3, 3}, duplicate, duplicate},
                                           {{0, 1, 2, 1, 1, 3}, bad_order, duplicate},
                                           {{0, 1, 2, 1, 1, 9}, bad_index, bad_index}}) {
        SCOPED_TRACE(testing::PrintToString(row.columns));
        const DeviceMatrix matrix = subject.make(handle, row.columns);
        Arguments a;
        EXPECT_EQ(subject.check(handle, matrix, a), row.if_sorted);
        a.storage = unsorted;
        EXPECT_EQ(subject.check(handle, matrix, a), row.if_unsorted);
    }
}

void compares_the_first_two_entries(const Subject& subject) {
    const Handle handle;
    const auto with = [&](const Indices& columns) {
        return subject.check(
            handle, {handle, {2, 2, {0, 2, 2}, columns}, subject.layout, subject.types, [](i64) {
                         return 1;
                     }});
    };
    EXPECT_EQ(with({0, 0}), duplicate);
    if (subject.checker == Checker::hyb) return;  // the two lie in different parts
    EXPECT_EQ(with({1, 0}), bad_order);
}

void finds_wrong_triangle(const Subject& subject) {
    const Handle handle;
    const DeviceMatrix matrix = subject.make(handle, lower_columns());
    Arguments a;
    a.matrix_type = rocsparse_matrix_type_triangular;
    for (const auto fill_mode : {rocsparse_fill_mode_lower, rocsparse_fill_mode_upper}) {
        a.fill_mode = fill_mode;
        const bool fits = (fill_mode == rocsparse_fill_mode_upper) == subject.transposes();
        EXPECT_EQ(subject.check(handle, matrix, a),
                  fits ? valid : rocsparse_data_status_invalid_fill);
    }
}

void finds_bad_values(const Subject& subject) {
    const Handle handle;
    DeviceMatrix matrix = subject.make(handle, lower_columns());
    i64 last = 0;
    each_entry({4, 4, {0, 1, 1, 4, 6}, lower_columns()}, subject.layout,
               [&](i64, i64, i64 position) { last = std::max(last, position); });
    const auto with = [&](double at_first, double at_last) {
        const Number final_part =
            traits(matrix.values.type()).is_complex ? Number(1, at_last) : at_last;
        matrix.values.write([&](i64 k) { return k == 0 ? at_first : k == last ? final_part : 1; });
        return subject.check(handle, matrix);
    };
    EXPECT_EQ(with(-HUGE_VAL, 1), rocsparse_data_status_inf);
    EXPECT_EQ(with(1, HUGE_VAL), rocsparse_data_status_inf);
    EXPECT_EQ(with(HUGE_VAL, NAN), rocsparse_data_status_nan);
}

void finds_bad_rows(const Subject& subject) {
    const Handle handle;
    DeviceMatrix matrix = subject.make(handle, lower_columns());
    const auto with = [&](const Indices& outer) {
        matrix.outer.write_indices(outer, matrix.base);
        return subject.check(handle, matrix);
    };
    if (subject.layout.format == rocsparse_format_coo) {
        EXPECT_EQ(with({0, 2, 2, 2, 3, 4}), bad_index);
        EXPECT_EQ(with({-1, 2, 2, 2, 3, 3}), bad_index);
        EXPECT_EQ(with({0, 2, 2, 2, 1, 1}), bad_order);
        return;
    }
    for (const Indices& offsets : std::vector<Indices>{{1, 1, 1, 4, 6},
                                                       {-1, 1, 1, 4, 6},
                                                       {0, 2, 1, 4, 6},
                                                       {0, 1, 1, 4, 5},
                                                       {0, 1, 1, 4, 7},
                                                       {0, 1, 1 << 30, 4, 6}})
        EXPECT_EQ(with(offsets), bad_offsets) << testing::PrintToString(offsets);
}

void survives_garbage(const Subject& subject) {
    const Handle handle;
    DeviceMatrix matrix = subject.make(handle, lower_columns());
    Arguments a;
    for (int seed = 0; seed < 4; ++seed) {
        for (DeviceArray* array : {&matrix.outer, &matrix.inner}) {
            Bytes bytes(array->bytes());
            for (std::size_t k = 0; k < bytes.size(); ++k)
                bytes[k] = static_cast<std::byte>(random_bits(seed, k));
            array->write_bytes(bytes);
        }
        a.storage = seed % 2 ? sorted : unsorted;
        const bool has_offsets = matrix.outer.size() > 0 && !subject.lists_rows();
        EXPECT_EQ(subject.check(handle, matrix, a), has_offsets ? bad_offsets : bad_index);
    }
}

/// A few of a larger matrix's indices become the numbers that are likeliest to overflow.
void survives_extremes(const Subject& subject) {
    const Handle handle;
    const HostMatrix pattern = uniform_random(90, 70, 5, 1);
    DeviceMatrix matrix(handle, pattern, subject.layout, subject.types, [](i64) { return 1; });
    std::uint64_t seed = 0;
    for (DeviceArray* array : {&matrix.outer, &matrix.inner}) {
        if (array->size() == 0) continue;
        const Indices right = array->read_indices();
        const i64 most = array->index_type() == index32 ? INT32_MAX : INT64_MAX;
        const bool are_offsets = array == &matrix.outer && !subject.lists_rows();
        for (const i64 extreme : {most, -most - 1, most / 2 + 1, pattern.nnz() + 2, i64{-2}}) {
            Indices spoilt = right;
            for (int turn = 0; turn < 3; ++turn)
                spoilt[random_bits(seed, turn) % spoilt.size()] = extreme;
            array->write_indices(spoilt, rocsparse_index_base_zero);
            Arguments a;
            a.storage = ++seed % 2 ? sorted : unsorted;
            EXPECT_EQ(subject.check(handle, matrix, a), are_offsets ? bad_offsets : bad_index)
                << extreme;
        }
        array->write_indices(right, rocsparse_index_base_zero);
    }
}

void add_fault_cases(Suite& suite, const std::string& name, const Subject& subject) {
    suite.add(quick, name, [=] {
        finds_bad_columns(subject);
        compares_the_first_two_entries(subject);
        finds_wrong_triangle(subject);
        finds_bad_values(subject);
        if (subject.checker == Checker::hyb) return;  // the conversion needs right offsets
        const rocsparse_format format = subject.layout.format;
        if (format != rocsparse_format_ell && format != rocsparse_format_coo_aos)
            finds_bad_rows(subject);
        survives_garbage(subject);
        survives_extremes(subject);
    });
}

/// Matrices that must pass, and for a typed routine the faults.
void add_cases(Suite& suite, const Subject& subject, const Axis& options = bases()) {
    suite.describe = [](const Arguments& a) {
        return label(a.offset_type, a.index_type, a.types.a, a.row_block_dim, a.col_block_dim,
                     a.base) +
               (a.storage == sorted ? "_sorted" : "_unsorted");
    };
    const std::vector<Axis> cycled{uniform(), bases(),
                                   axis(&Arguments::storage, {sorted, unsorted}), options};
    suite.add(quick, small_shape(), cycled);
    suite.add(subject.layout.format == rocsparse_format_csr ? quick : pre_checkin, empty_shapes(),
              cycled);
    suite.add(pre_checkin, awkward_shapes(), cycled);
    if (subject.layout.format != rocsparse_format_ell)
        suite.add(pre_checkin, medium_shapes(), cycled);
    add_fault_cases(suite, "faults", subject);
}

/// `matrix` spoils the arguments between the handle and the index base, and calls its first
/// argument with them.
void spoil_check(Spoiler& s, auto measure, auto run, auto matrix) {
    const auto call = [&](auto function, auto... last) {
        return matrix([&](auto... arguments) {
            return function(s.handle(), arguments..., s.base(),
                            s.choice("matrix_type", rocsparse_matrix_type_general),
                            s.choice("uplo", rocsparse_fill_mode_lower),
                            s.choice("storage", sorted), last...);
        });
    };
    std::size_t bytes = 0;
    auto status = valid;
    s.each([&] { return call(measure, s.pointer("buffer_size", &bytes)); });
    s.each([&] { return call(run, s.pointer("data_status", &status), s.array("temp_buffer")); });
}

/// For a format with three sizes and three arrays.
void spoil_plain(Spoiler& s, auto measure, auto run, std::array<const char*, 3> arrays) {
    spoil_check(s, measure, run, [&](auto call) {
        return call(s.size("m"), s.size("n"), s.size("nnz"), s.array(arrays[0]), s.array(arrays[1]),
                    s.array(arrays[2]));
    });
}

void spoil_blocked(Spoiler& s, auto measure, auto run, std::array<const char*, 3> arrays) {
    spoil_check(s, measure, run, [&](auto call) {
        return call(s.choice("dir", rocsparse_direction_row), s.size("mb"), s.size("nb"),
                    s.size("nnzb"), s.size("row_block_dim"), s.size("col_block_dim"),
                    s.array(arrays[0]), s.array(arrays[1]), s.array(arrays[2]));
    });
}

#define STEPS(format)                                                                              \
    TYPED(check_matrix_##format##_buffer_size, s.type), TYPED(check_matrix_##format, s.type)

constexpr auto one_based = rocsparse_index_base_one;

SUITE(check_matrix_csr, util) {
    add_cases(suite, {{rocsparse_format_csr}});
    suite.add(quick, mixed_shape() * axis(&Arguments::storage, {sorted, unsorted}));
    suite.add(nightly, large_shapes() * axis(&Arguments::storage, {sorted, unsorted}));
    suite.add_bad_arguments(
        [](Spoiler& s) { spoil_plain(s, STEPS(csr), {"csr_val", "csr_row_ptr", "csr_col_ind"}); },
        {f32_r});
}

SUITE(check_matrix_csc, util) {
    add_cases(suite,
              {{rocsparse_format_csc}, Checker::typed, {f64_r, index32, index32, one_based}});
    suite.add_bad_arguments(
        [](Spoiler& s) { spoil_plain(s, STEPS(csc), {"csc_val", "csc_col_ptr", "csc_row_ind"}); },
        {f64_r});
}

SUITE(check_matrix_coo, util) {
    add_cases(suite,
              {{rocsparse_format_coo}, Checker::typed, {f64_c, index32, index32, one_based}});
    suite.add_bad_arguments(
        [](Spoiler& s) { spoil_plain(s, STEPS(coo), {"coo_val", "coo_row_ind", "coo_col_ind"}); },
        {f32_c});
}

SUITE(check_matrix_ell, util) {
    add_cases(suite,
              {{rocsparse_format_ell}, Checker::typed, {f32_c, index32, index32, one_based}});
    suite.add_bad_arguments(
        [](Spoiler& s) {
            spoil_check(s, STEPS(ell), [&](auto call) {
                return call(s.size("m"), s.size("n"), s.size("ell_width"), s.array("ell_val"),
                            s.array("ell_col_ind"));
            });
        },
        {f64_c});
}

SUITE(check_matrix_gebsr, util) {
    add_cases(suite, {{rocsparse_format_bsr, 2, 2}}, block_shapes({{2, 3}, {1, 1}}));
    suite.add_bad_arguments(
        [](Spoiler& s) {
            spoil_blocked(s, STEPS(gebsr), {"bsr_val", "bsr_row_ptr", "bsr_col_ind"});
        },
        {f32_r});
}

SUITE(check_matrix_gebsc, util) {
    add_cases(suite, {{rocsparse_format_bsr, 3, 3}, Checker::gebsc},
              block_shapes({{2, 3}, {1, 1}}));
    suite.add_bad_arguments(
        [](Spoiler& s) {
            spoil_blocked(s, STEPS(gebsc), {"bsc_val", "bsc_col_ptr", "bsc_row_ind"});
        },
        {f32_r});
}

SUITE(check_matrix_hyb, util) {
    add_cases(suite, {{rocsparse_format_csr}, Checker::hyb});
    suite.add_bad_arguments(
        [](Spoiler& s) {
            const DeviceMatrix csr =
                Subject{{rocsparse_format_csr}}.make(s.valid_handle, lower_columns());
            const HybMat hyb;
            check(rocsparse_ccsr2hyb(s.valid_handle, 4, 4, MatDescr(), csr.values, csr.outer,
                                     csr.inner, hyb, 0, rocsparse_hyb_partition_auto));
            spoil_check(s, rocsparse_check_matrix_hyb_buffer_size, rocsparse_check_matrix_hyb,
                        [&](auto call) { return call(s.pointer("hyb", hyb)); });
        },
        {f32_c});
}

void spmat_bad_arguments(Spoiler& s) {
    const DeviceMatrix csr = Subject{{rocsparse_format_csr}}.make(s.valid_handle, lower_columns());
    const SpMat mat(csr);
    auto status = valid;
    s.each([&] {
        return rocsparse_check_spmat(s.handle(), s.pointer("mat", mat),
                                     s.pointer("data_status", &status),
                                     s.choice("stage", rocsparse_check_spmat_stage_compute),
                                     nullptr, s.array("temp_buffer"));
    });
    EXPECT_TRUE(
        refused(rocsparse_check_spmat(s.valid_handle, mat, &status,
                                      rocsparse_check_spmat_stage_buffer_size, nullptr, nullptr),
                rocsparse_status_invalid_pointer, "buffer_size"));
}

SUITE(check_spmat, util) {
    constexpr auto generic = Checker::generic;
    constexpr CsrTypes mixed{f64_r, index64, index32}, wide{f32_r, index64, index64, one_based};
    add_cases(suite, {{rocsparse_format_csr}, generic, mixed}, index_pairs());
    add_fault_cases(suite, "csc_faults", {{rocsparse_format_csc}, generic, wide});
    add_fault_cases(suite, "coo_faults", {{rocsparse_format_coo}, generic, wide});
    add_fault_cases(suite, "coo_aos_faults", {{rocsparse_format_coo_aos}, generic});
    add_fault_cases(suite, "ell_faults", {{rocsparse_format_ell}, generic, wide});
    add_fault_cases(suite, "bsr_faults", {{rocsparse_format_bsr, 2, 2}, generic, mixed});
    suite.add_bad_arguments(spmat_bad_arguments, {f32_c});
}

}  // namespace
}  // namespace anysparse::clients
