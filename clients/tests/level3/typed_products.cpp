#include "tests/level3/dense_products.hpp"

namespace anysparse::clients {
namespace {

constexpr int size = Spoiler::valid_size;

/// `call(descr)` must refuse a matrix that is marked as unsorted.
void expect_sorted_only(const std::function<rocsparse_status(const MatDescr&)>& call) {
    const MatDescr unsorted;
    check(rocsparse_set_mat_storage_mode(unsorted, rocsparse_storage_mode_unsorted));
    EXPECT_TRUE(refused(call(unsorted), rocsparse_status_requires_sorted_storage, "unsorted"));
}

void csrmm_bad_arguments(Spoiler& s) {
    const MatDescr descr;
    s.each([&] {
        return TYPED(csrmm, s.type)(
            s.handle(), s.choice("trans_A", op_n), s.choice("trans_B", op_n), s.size("m"),
            s.size("n"), s.size("k"), s.size("nnz"), s.scalar("alpha"), s.pointer("descr", descr),
            s.array("csr_val"), s.array("csr_row_ptr"), s.array("csr_col_ind"), s.array("B"),
            s.size("ldb"), s.scalar("beta"), s.array("C"), s.size("ldc"));
    });
}

void csrmm_short_leading_dimensions() {
    const Handle handle;
    const float one = 1;
    const AnyPointer array = Spoiler::unreadable();
    // A is 30 x 20, and C has 10 columns.
    const auto csrmm = [&](rocsparse_operation on_a, rocsparse_operation on_b, int ldb, int ldc,
                           const MatDescr& descr = MatDescr()) {
        return rocsparse_scsrmm(handle, on_a, on_b, 30, 10, 20, 5, &one, descr, array, array, array,
                                array, ldb, &one, array, ldc);
    };
    constexpr auto invalid = rocsparse_status_invalid_size;
    EXPECT_TRUE(refused(csrmm(op_n, op_n, 19, 30), invalid, "ldb is 19"));
    EXPECT_TRUE(refused(csrmm(op_n, op_n, 20, 29), invalid, "ldc is 29"));
    EXPECT_TRUE(refused(csrmm(op_t, op_n, 29, 20), invalid, "ldb is 29"));
    EXPECT_TRUE(refused(csrmm(op_t, op_t, 10, 19), invalid, "ldc is 19"));
    EXPECT_TRUE(refused(csrmm(op_n, op_t, 9, 30), invalid, "ldb is 9"));
    expect_sorted_only([&](const MatDescr& descr) { return csrmm(op_n, op_n, 20, 30, descr); });
}

/// `form` is bsrmm or gebsrmm, and `sides` name its block dimensions.
void blocked_bad_arguments(Spoiler& s, auto form, auto... sides) {
    const MatDescr descr;
    const auto leading = [&](const char* name) { return s.size(name) * size; };
    s.each([&] {
        return form(s.handle(), s.choice("dir", rocsparse_direction_row), s.choice("trans_A", op_n),
                    s.choice("trans_B", op_n), s.size("mb"), s.size("n"), s.size("kb"),
                    s.size("nnzb"), s.scalar("alpha"), s.pointer("descr", descr),
                    s.array("bsr_val"), s.array("bsr_row_ptr"), s.array("bsr_col_ind"),
                    s.size(sides)..., s.array("B"), leading("ldb"), s.scalar("beta"), s.array("C"),
                    leading("ldc"));
    });
}

void bsrmm_unsupported_matrices() {
    const Handle handle;
    const float one = 1;
    const AnyPointer array = Spoiler::unreadable();
    const auto bsrmm = [&](const MatDescr& descr, int dim = 2) {
        return rocsparse_sbsrmm(handle, rocsparse_direction_row, op_n, op_n, 1, 1, 1, 1, &one,
                                descr, array, array, array, dim, array, dim, &one, array, dim);
    };
    const MatDescr symmetric(rocsparse_index_base_zero, rocsparse_matrix_type_symmetric);
    EXPECT_TRUE(refused(bsrmm(symmetric), rocsparse_status_not_implemented, "general"));
    EXPECT_TRUE(refused(bsrmm(MatDescr(), 0), rocsparse_status_invalid_size, "block_dim is 0"));
    EXPECT_TRUE(
        refused(bsrmm(MatDescr(), (1 << 20) + 1), rocsparse_status_invalid_size, "1048576"));
    expect_sorted_only(bsrmm);
}

void gemmi_bad_arguments(Spoiler& s) {
    const MatDescr descr;
    s.each([&] {
        return TYPED(gemmi, s.type)(
            s.handle(), s.choice("trans_A", op_n), s.choice("trans_B", op_t), s.size("m"),
            s.size("n"), s.size("k"), s.size("nnz"), s.scalar("alpha"), s.array("A"), s.size("lda"),
            s.pointer("descr", descr), s.array("csr_val"), s.array("csr_row_ptr"),
            s.array("csr_col_ind"), s.scalar("beta"), s.array("C"), s.size("ldc"));
    });
}

SUITE(csrmm, level3) {
    const DenseProductForm form;
    add_dense_product_cases(suite, form);
    suite.add(quick, small_shape() * form.gathering * uniform(), form.cycled());
    suite.add_bad_arguments(csrmm_bad_arguments);
    suite.add(quick, "short_leading_dimensions", csrmm_short_leading_dimensions);
}

SUITE(bsrmm, level3) {
    const DenseProductForm form{.own = {block_dims({2, 3, 5}), directions()}, .blocked = true};
    add_dense_product_cases(suite, form);
    const Axis dims = block_dims({1, 2, 4, 7, 8, 16, 33});
    suite.add(pre_checkin, small_shape() * dims * directions() * form.both_ways(), form.cycled());
    suite.add(nightly, medium_shapes() * block_dims({2}) * widths({8}), form.cycled());
    suite.add_bad_arguments(
        [](Spoiler& s) { blocked_bad_arguments(s, TYPED(bsrmm, s.type), "block_dim"); });
    suite.add(quick, "unsupported_matrices", bsrmm_unsupported_matrices);
}

SUITE(gebsrmm, level3) {
    const DenseProductForm form{.own = {block_shapes({{2, 3}, {5, 1}, {1, 4}}), directions()},
                                .blocked = true};
    add_dense_product_cases(suite, form);
    const Axis shapes = block_shapes({{1, 70}, {70, 1}, {9, 4}, {4, 9}, {8, 4}, {24, 12}});
    suite.add(quick, small_shape() * form.gathering * shapes * widths({3}), form.cycled());
    suite.add(pre_checkin, small_shape() * shapes * directions() * form.both_ways(), form.cycled());
    suite.add_bad_arguments([](Spoiler& s) {
        blocked_bad_arguments(s, TYPED(gebsrmm, s.type), "row_block_dim", "col_block_dim");
    });
}

SUITE(gemmi, level3) {
    add_dense_product_cases(
        suite,
        {.own = {}, .gathering = operations_b({op_t, op_c}), .scattering = operations_b({op_n})});
    suite.add_bad_arguments(gemmi_bad_arguments);
}

}  // namespace
}  // namespace anysparse::clients
