#include "matrices/generators.hpp"
#include "tests/extra/sparse_results.hpp"

#include <algorithm>

namespace anysparse::clients {
namespace {

Axis terms(const std::string& name, i64 length_a, i64 length_b) {
    const auto rows_of = [](i64 length) {
        return [=] { return from_row_lengths(64, Indices(32, length), length); };
    };
    return axis(&Arguments::matrix, {{name, rows_of(length_a)}}) *
           axis(&Arguments::matrix_b, {{name + "B", rows_of(length_b)}});
}

Axis special_sums() {
    return terms("emptyA", 0, 3) + terms("emptyB", 3, 0) + terms("alike", 32, 32) +
           terms("inside", 1, 64);
}

/// The cases that every form gets.
void add_cases(Suite& suite, const std::vector<Axis>& cycled) {
    suite.add(quick, small_shape() * captured(), cycled);
    suite.add(pre_checkin, (empty_shapes() + special_sums() + awkward_shapes()) * uniform(),
              cycled);
    suite.add(pre_checkin, small_shape() * special_scalars(), cycled);
}

/// `head` gives the arguments up to the sizes.
void spoil_steps(Spoiler& s, bool blocked, auto head, auto counter, auto compute) {
    const SpoiltMatrices m(s, blocked);
    s.each([&] {
        return m.call(counter, head(), m.pattern('A'), m.pattern('B'),
                      std::tuple{m.descr('C'), m.array("row_ptr", 'C'), m.count('C')});
    });
    s.each([&] {
        return m.call(compute, head(), std::tuple{s.scalar("alpha")}, m.whole('A'),
                      std::tuple{s.scalar("beta")}, m.whole('B'),
                      std::tuple{m.descr('C'), m.array("val", 'C'), m.array("row_ptr", 'C'),
                                 m.array("col_ind", 'C')});
    });
}

void csr_bad_arguments(Spoiler& s) {
    const auto head = [&] { return std::tuple{s.handle(), s.size("m"), s.size("n")}; };
    spoil_steps(s, false, head, rocsparse_csrgeam_nnz, TYPED(csrgeam, s.type));
}

void bsr_bad_arguments(Spoiler& s) {
    const auto head = [&] {
        return std::tuple{s.handle(), s.choice("dir", rocsparse_direction_row), s.size("mb"),
                          s.size("nb"), s.size("block_dim")};
    };
    spoil_steps(s, true, head, rocsparse_bsrgeam_nnzb, TYPED(bsrgeam, s.type));
}

void diagonal_first_rows_are_refused() {
    const Handle handle;
    const MatDescr descr;
    const DeviceCsr sorted = float_matrix(handle, {2, 2, {0, 1, 3}, {0, 0, 1}});
    const DeviceCsr other = float_matrix(handle, {2, 2, {0, 1, 3}, {0, 1, 0}});
    const DeviceArray offsets(handle, index32, Indices(3));
    for (const auto& [a, b] : {std::pair{&sorted, &other}, std::pair{&other, &sorted}}) {
        int count = 0;
        EXPECT_TRUE(
            refused(rocsparse_csrgeam_nnz(handle, 2, 2, descr, 3, a->offsets, a->columns, descr, 3,
                                          b->offsets, b->columns, descr, offsets, &count),
                    rocsparse_status_requires_sorted_storage, "not sorted"));
        EXPECT_TRUE(refused(rocsparse_bsrgeam_nnzb(handle, rocsparse_direction_row, 2, 2, 3, descr,
                                                   3, a->offsets, a->columns, descr, 3, b->offsets,
                                                   b->columns, descr, offsets, &count),
                            rocsparse_status_requires_sorted_storage, "not sorted"));
    }
}

/// Generic calls with no buffer, and with the default for every input that has one.
struct PlainSum {
    const Handle handle{};
    const SpgeamDescr descr{};
    const float one = 1;

    rocsparse_status run(rocsparse_spgeam_stage stage, const SpMat& a, const SpMat& b,
                         rocsparse_spmat_descr c = nullptr) const {
        return rocsparse_spgeam(handle, descr, a, b, c, stage, 0, nullptr, nullptr);
    }
};

constexpr auto analysis = rocsparse_spgeam_stage_analysis, compute = rocsparse_spgeam_stage_compute;

void repeats_keep_their_sum() {
    const PlainSum sum;
    const DeviceCsr a = float_matrix(sum.handle, {1, 9, {0, 4}, {1, 3, 3, 5}, {1, 2, 4, 8}});
    const DeviceCsr b = float_matrix(sum.handle, {1, 9, {0, 4}, {3, 3, 4, 4}, {16, 32, 64, 128}});
    const DeviceCsr c = float_matrix(sum.handle, {1, 9, {0, 0}, Indices(7)});
    const SpMat mat_a(a), mat_b(b), mat_c(c);
    sum.descr.set_scalars(sum.handle, &sum.one, &sum.one);
    check(sum.run(analysis, mat_a, mat_b, mat_c));
    EXPECT_EQ(c.offsets.read_indices(), (Indices{0, 7}));
    check(sum.run(compute, mat_a, mat_b, mat_c));
    EXPECT_EQ(c.columns.read_indices(), (Indices{1, 3, 3, 3, 4, 4, 5}));
    EXPECT_EQ(c.values.read(), (Values{1, 2, 20, 32, 64, 128, 8}));
}

/// Long enough for several tiles, whose edges then fall at every place among the repeats.
void long_runs_of_repeats_keep_their_sum() {
    HostMatrix a{1, 5000}, b{1, 5000};
    Indices columns;
    Values values;
    for (i64 column = 0; column < 1500; ++column) {
        const i64 in_a = 1 + column % 3, in_b = 1 + column % 2;
        a.columns.insert(a.columns.end(), in_a, column);
        b.columns.insert(b.columns.end(), in_b, column);
        columns.insert(columns.end(), in_a + in_b - 1, column);
        values.insert(values.end(), in_a - 1, 1);
        values.emplace_back(3);
        values.insert(values.end(), in_b - 1, 2);
    }
    a.offsets = {0, std::ssize(a.columns)};
    b.offsets = {0, std::ssize(b.columns)};
    a.real.assign(a.columns.size(), 1);
    b.real.assign(b.columns.size(), 2);
    const PlainSum sum;
    const DeviceCsr of_a = float_matrix(sum.handle, a), of_b = float_matrix(sum.handle, b);
    const DeviceCsr c = float_matrix(sum.handle, {1, a.cols, {0, 0}, Indices(columns.size())});
    const SpMat mat_a(of_a), mat_b(of_b), mat_c(c);
    sum.descr.set_scalars(sum.handle, &sum.one, &sum.one);
    check(sum.run(analysis, mat_a, mat_b, mat_c));
    check(sum.run(compute, mat_a, mat_b, mat_c));
    EXPECT_EQ(c.columns.read_indices(), columns);
    EXPECT_EQ(c.values.read(), values);
}

void any_exchange_in_a_row_is_refused() {
    const PlainSum sum;
    const HostMatrix sorted = from_row_lengths(3000, Indices{3, 0, 1000, 2}, 1);
    const DeviceCsr other = float_matrix(sum.handle, sorted);
    for (i64 k = 1; k < sorted.nnz(); ++k) {
        if (std::ranges::binary_search(sorted.offsets, k)) continue;
        HostMatrix exchanged = sorted;
        std::swap(exchanged.columns[k - 1], exchanged.columns[k]);
        const DeviceCsr spoilt = float_matrix(sum.handle, exchanged);
        const SpMat good(other), bad(spoilt);
        ASSERT_EQ(sum.run(analysis, good, bad), rocsparse_status_requires_sorted_storage) << k;
        ASSERT_EQ(sum.run(analysis, bad, good), rocsparse_status_requires_sorted_storage) << k;
    }
}

void misuse_is_refused() {
    const PlainSum sum;
    const DeviceCsr sorted = float_matrix(sum.handle, {2, 3, {0, 2, 3}, {1, 2, 0}});
    const DeviceCsr unsorted = float_matrix(sum.handle, {2, 3, {0, 1, 3}, {1, 2, 0}});
    const SpMat good(sorted), bad(unsorted), small = unreadable_csr(2, 3);
    constexpr auto must_sort = rocsparse_status_requires_sorted_storage;
    constexpr auto invalid_value = rocsparse_status_invalid_value;
    constexpr auto invalid_size = rocsparse_status_invalid_size;
    EXPECT_TRUE(refused(sum.run(analysis, good, bad), must_sort, "not sorted"));
    EXPECT_TRUE(refused(sum.run(analysis, bad, good), must_sort, "not sorted"));
    EXPECT_TRUE(refused(sum.run(analysis, good, unreadable_csr(3, 2)), invalid_size, "mat_B"));
    EXPECT_TRUE(refused(sum.run(compute, good, good, bad), invalid_value, "analysis"));
    check(sum.run(analysis, good, good));
    EXPECT_TRUE(refused(sum.run(compute, good, good), rocsparse_status_invalid_pointer, "mat_C"));
    EXPECT_TRUE(refused(sum.run(compute, good, good, small), invalid_size, "the sum has 3"));
    EXPECT_TRUE(refused(sum.run(compute, good, good, bad), invalid_value, "scalar_alpha"));
    EXPECT_TRUE(refused(sum.descr.set(sum.handle, rocsparse_spgeam_input_alg, i64{0}), invalid_size,
                        "size"));
    check(sum.descr.set(sum.handle, rocsparse_spgeam_input_operation_B, op_t));
    EXPECT_TRUE(
        refused(sum.run(analysis, good, good), rocsparse_status_not_implemented, "transposed"));
}

void generic_bad_arguments(Spoiler& s) {
    const SpgeamDescr descr;
    const SpMat matrix = unreadable_csr(3, 3);
    std::size_t bytes = 0;
    const auto spoil = [&](auto function, auto... last) {
        return function(s.handle(), s.pointer("descr", descr), s.pointer("mat_A", matrix),
                        s.pointer("mat_B", matrix), nullptr, s.choice("stage", analysis), last...,
                        nullptr);
    };
    s.each([&] { return spoil(rocsparse_spgeam_buffer_size, s.pointer("buffer_size", &bytes)); });
    s.each([&] { return spoil(rocsparse_spgeam, 8, s.array("temp_buffer")); });
    s.each([&] {
        return rocsparse_spgeam_set_input(s.handle(), s.pointer("descr", descr),
                                          s.choice("input", rocsparse_spgeam_input_scalar_alpha),
                                          s.array("data"), sizeof(void*), nullptr);
    });
    s.each([&] {
        return rocsparse_spgeam_get_output(s.handle(), s.pointer("descr", descr),
                                           s.choice("output", rocsparse_spgeam_output_nnz),
                                           s.array("data"), sizeof(i64), nullptr);
    });
    s.each([&] { return rocsparse_create_spgeam_descr(s.array("descr")); });
    EXPECT_EQ(rocsparse_destroy_spgeam_descr(nullptr), rocsparse_status_success);
}

SUITE(csrgeam, extra) {
    const std::vector<Axis> cycled = start_sparse_result(suite);
    add_cases(suite, cycled);
    suite.add(quick, empty_shapes() + special_sums() + mixed_shape() * alignments(), cycled);
    suite.add(pre_checkin, medium_shapes() + suite.files, cycled);
    suite.add(nightly, large_shapes(), cycled);
    suite.add_bad_arguments(csr_bad_arguments);
    suite.add(quick, "diagonal_first_rows_are_refused", diagonal_first_rows_are_refused);
}

SUITE(bsrgeam, extra) {
    add_cases(suite,
              start_sparse_result(suite, typed_indices(), block_dims({3, 1, 2}) * directions()));
    suite.add_bad_arguments(bsr_bad_arguments);
}

SUITE(spgeam_csr, extra) {
    const std::vector<Axis> cycled = start_sparse_result(suite, index_pairs());
    add_cases(suite, cycled);
    suite.add(quick, small_shape() * index_pairs() * uniform(), cycled);
    suite.add(quick, small_shape() * uniform({f64_c}) * axis(&Arguments::own_scalar_type, {f32_r}),
              cycled);
    suite.add(pre_checkin, medium_shapes(), cycled);
    suite.add_bad_arguments(generic_bad_arguments, {f32_r});
    suite.add(quick, "repeats_keep_their_sum", repeats_keep_their_sum);
    suite.add(quick, "long_runs_of_repeats_keep_their_sum", long_runs_of_repeats_keep_their_sum);
    suite.add(pre_checkin, "any_exchange_in_a_row_is_refused", any_exchange_in_a_row_is_refused);
    suite.add(quick, "misuse_is_refused", misuse_is_refused);
}

SUITE(spgeam_reuse_csr, extra) {
    add_cases(suite, start_sparse_result(suite, index_pairs()));
}

SUITE(spgeam_bsr, extra) {
    add_cases(suite, start_sparse_result(suite, index_pairs(), block_dims({2, 3})));
}

}  // namespace
}  // namespace anysparse::clients
