#include "tests/level2/products.hpp"

namespace anysparse::clients {
namespace {

void bad_arguments(Spoiler& s) {
    const MatDescr descr;
    const MatInfo info;
    s.each([&] {
        return TYPED(csrmv, s.type)(s.handle(), s.choice("trans", op_n), s.size("m"), s.size("n"),
                                    s.size("nnz"), s.scalar("alpha"), s.pointer("descr", descr),
                                    s.array("csr_val"), s.array("csr_row_ptr"),
                                    s.array("csr_col_ind"), info, s.array("x"), s.scalar("beta"),
                                    s.array("y"));
    });
    s.each([&] {
        return TYPED(csrmv_analysis, s.type)(s.handle(), s.choice("trans", op_n), s.size("m"),
                                             s.size("n"), s.size("nnz"), s.pointer("descr", descr),
                                             s.array("csr_val"), s.array("csr_row_ptr"),
                                             s.array("csr_col_ind"), s.pointer("info", info));
    });
    s.each([&] { return rocsparse_csrmv_clear(s.handle(), s.pointer("info", info)); });
}

/// One info and one descr, for use with several matrices.
struct Caller {
    Handle handle;
    MatDescr descr;
    MatInfo info;

    rocsparse_status analyse(const DeviceCsr& a) const {
        return rocsparse_scsrmv_analysis(handle, op_n, a.rows, a.cols, a.nnz, descr, a.values,
                                         a.offsets, a.columns, info);
    }

    rocsparse_status multiply(const RowCounter& p, rocsparse_mat_descr with) const {
        const float one = 1;
        const DeviceCsr& a = p.matrix;
        return rocsparse_scsrmv(handle, op_n, a.rows, a.cols, a.nnz, &one, with, a.values,
                                a.offsets, a.columns, info, p.x, &one, p.y);
    }
};

void descr_is_checked() {
    const Caller c;
    const RowCounter wide(c.handle, {3, 1});
    for (const auto type : {rocsparse_matrix_type_symmetric, rocsparse_matrix_type_hermitian,
                            rocsparse_matrix_type_triangular})
        EXPECT_TRUE(refused(c.multiply(wide, MatDescr(rocsparse_index_base_zero, type)),
                            rocsparse_status_invalid_size, "square"));
    check(rocsparse_set_mat_storage_mode(c.descr, rocsparse_storage_mode_unsorted));
    EXPECT_TRUE(
        refused(c.multiply(wide, c.descr), rocsparse_status_requires_sorted_storage, "unsorted"));
    EXPECT_TRUE(
        refused(c.analyse(wide.matrix), rocsparse_status_requires_sorted_storage, "unsorted"));
    EXPECT_TRUE(wide.holds(0));
}

void info_belongs_to_one_matrix() {
    const Caller c;
    const RowCounter first(c.handle, {3000, 1, 2}), same_sizes(c.handle, {2, 1, 3000}),
        other(c.handle, {4, 5});
    check(c.analyse(first.matrix));
    EXPECT_TRUE(refused(c.multiply(other, c.descr), rocsparse_status_invalid_size, "analysed"));
    EXPECT_TRUE(refused(c.multiply(first, MatDescr()), rocsparse_status_invalid_value, "descr"));
    EXPECT_TRUE(
        refused(c.multiply(same_sizes, c.descr), rocsparse_status_invalid_pointer, "arrays"));
    check(c.multiply(first, c.descr));

    check(c.analyse(same_sizes.matrix));  // replaces the analysis
    check(c.multiply(same_sizes, c.descr));
    check(rocsparse_csrmv_clear(c.handle, c.info));
    check(c.multiply(other, c.descr));
    EXPECT_TRUE(first.holds(1));
    EXPECT_TRUE(same_sizes.holds(1));
    EXPECT_TRUE(other.holds(1));
}

SUITE(csrmv, level2) {
    suite.describe = [](const Arguments& a) {
        return label(a.types.a, a.alpha, a.beta, a.operation, a.base, a.matrix_type, a.analysis);
    };
    const Axis analyses = axis(&Arguments::analysis, {Analysis::none, Analysis::unused_info,
                                                      Analysis::done, Analysis::then_changed});
    const ProductForm form{axis(&Arguments::index_type, {index32}), uniform(), analyses};
    add_product_cases(suite, form);

    // The kernels are the same for every form, so the awkward inputs are in `quick` only here.
    const Axis shapes = awkward_shapes() + disordered_shapes();
    const Axis with_and_without = axis(&Arguments::analysis, {Analysis::none, Analysis::done});
    const Axis mirrored = axis(&Arguments::matrix_type,
                               {rocsparse_matrix_type_symmetric, rocsparse_matrix_type_hermitian});
    suite.add(quick, shapes * (operations({op_n}) * with_and_without + operations({op_t})),
              form.cycled());
    suite.add(quick, mixed_shape() * mirrored * operations() * uniform({f32_c}), form.cycled());
    suite.add(quick, small_shape() * special_scalars() * operations({op_n, op_t}), form.cycled());
    suite.add(quick, mixed_shape() * axis(&Arguments::repeats, {3}));
    suite.add(quick, mixed_shape() * axis(&Arguments::graph, {true}) * with_and_without);

    suite.add_bad_arguments(bad_arguments);
    suite.add(quick, "descr_is_checked", descr_is_checked);
    suite.add(quick, "info_belongs_to_one_matrix", info_belongs_to_one_matrix);
}

}  // namespace
}  // namespace anysparse::clients
