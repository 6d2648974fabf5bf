#include "matrices/generators.hpp"
#include "tests/level2/formats.hpp"

namespace anysparse::clients {
namespace {

constexpr auto row_major = rocsparse_direction_row;

/// Few blocks, so that they can be large: rows that are empty, short, and split among tiles.
Axis few_blocks() {
    return sparse_rows("fewblocks", 7, 40, {{0, 2}, {2, 37}, {3, 1}, {5, 3}});
}

Axis long_rows_in_many_lanes() {
    return axis(&Arguments::matrix,
                {{"thirteenlongrows", [] { return with_long_rows(610, 200, 1, 13, 200, 1); }}});
}

Axis uneven_shapes() {
    return awkward_shapes() + disordered_shapes();
}

std::vector<Axis> with_blocks(const ProductForm& form, const Axis& blocks) {
    std::vector<Axis> cycled = form.cycled();
    cycled.insert(cycled.end(), {blocks, directions()});
    return cycled;
}

ProductForm blocked_form(Suite& suite, const Axis& options) {
    const ProductForm form = typed_form(suite, options);
    suite.describe = [](const Arguments& a) {
        return label(a.types.a, a.alpha, a.beta, a.direction, a.operation, a.row_block_dim,
                     a.col_block_dim, a.base, a.analysis);
    };
    return form;
}

void bad_bsrmv(Spoiler& s) {
    const MatDescr descr;
    const MatInfo info;
    const auto multiply = [&](auto with, int dim) {
        return TYPED(bsrmv, s.type)(s.handle(), s.choice("dir", row_major), s.choice("trans", op_n),
                                    s.size("mb"), s.size("nb"), s.size("nnzb"), s.scalar("alpha"),
                                    with, s.array("bsr_val"), s.array("bsr_row_ptr"),
                                    s.array("bsr_col_ind"), dim, info, s.array("x"),
                                    s.scalar("beta"), s.array("y"));
    };
    s.each([&] { return multiply(s.pointer("descr", descr), s.size("block_dim")); });
    expect_plain_descr_only([&](rocsparse_mat_descr with) { return multiply(with, 2); });
    for (const int dim : {0, 16385})
        EXPECT_TRUE(refused(multiply(rocsparse_mat_descr(descr), dim),
                            rocsparse_status_invalid_size, "block"));
    s.each([&] {
        return TYPED(bsrmv_analysis,
                     s.type)(s.handle(), s.choice("dir", row_major), s.choice("trans", op_n),
                             s.size("mb"), s.size("nb"), s.size("nnzb"), s.pointer("descr", descr),
                             s.array("bsr_val"), s.array("bsr_row_ptr"), s.array("bsr_col_ind"),
                             s.size("block_dim"), s.pointer("info", info));
    });
    s.each([&] { return rocsparse_bsrmv_clear(s.handle(), s.pointer("info", info)); });
}

void bad_gebsrmv(Spoiler& s) {
    const MatDescr descr;
    s.each([&] {
        return TYPED(gebsrmv,
                     s.type)(s.handle(), s.choice("dir", row_major), s.choice("trans", op_n),
                             s.size("mb"), s.size("nb"), s.size("nnzb"), s.scalar("alpha"),
                             s.pointer("descr", descr), s.array("bsr_val"), s.array("bsr_row_ptr"),
                             s.array("bsr_col_ind"), s.size("row_block_dim"),
                             s.size("col_block_dim"), s.array("x"), s.scalar("beta"), s.array("y"));
    });
}

void bad_bsrxmv(Spoiler& s) {
    const MatDescr descr;
    const auto multiply = [&](rocsparse_operation trans) {
        return TYPED(bsrxmv, s.type)(
            s.handle(), s.choice("dir", row_major), s.choice("trans", trans),
            s.size("size_of_mask"), s.size("mb"), s.size("nb"), s.size("nnzb"), s.scalar("alpha"),
            s.pointer("descr", descr), s.array("bsr_val"), s.array("bsr_mask_ptr"),
            s.array("bsr_row_ptr"), s.array("bsr_end_ptr"), s.array("bsr_col_ind"),
            s.size("block_dim"), s.array("x"), s.scalar("beta"), s.array("y"));
    };
    s.each([&] { return multiply(op_n); });
    EXPECT_TRUE(refused(multiply(op_t), rocsparse_status_not_implemented, "transposed"));
}

void info_belongs_to_one_matrix() {
    const Handle handle;
    const MatDescr descr;
    const MatInfo info;
    const RowCounter first(handle, {30, 1}), other(handle, {4, 5, 6});
    const auto multiply = [&](const RowCounter& p) {
        const float one = 1;
        const DeviceCsr& a = p.matrix;
        return rocsparse_sbsrmv(handle, row_major, op_n, a.rows, a.cols, a.nnz, &one, descr,
                                a.values, a.offsets, a.columns, 1, info, p.x, &one, p.y);
    };
    const DeviceCsr& a = first.matrix;
    check(rocsparse_sbsrmv_analysis(handle, row_major, op_n, a.rows, a.cols, a.nnz, descr, a.values,
                                    a.offsets, a.columns, 1, info));
    EXPECT_TRUE(refused(multiply(other), rocsparse_status_invalid_size, "analysed"));
    check(multiply(first));
    check(rocsparse_bsrmv_clear(handle, info));
    check(multiply(other));
    EXPECT_TRUE(first.holds(1));
    EXPECT_TRUE(other.holds(1));
}

/// Each row keeps a spare block, whose column is far outside x. The first row is empty.
void blocks_outside_the_ranges_are_not_read() {
    const Handle handle;
    const DeviceArray mask(handle, index32, Indices{0, 1}), starts(handle, index32, Indices{0, 1}),
        ends(handle, index32, Indices{0, 2});
    const DeviceArray columns(handle, index32, Indices{INT32_MAX, 0, INT32_MAX});
    const DeviceArray values(handle, f32_r, Values{7, 7, 7, 7, 1, 2, 3, 4, 7, 7, 7, 7});
    const DeviceArray x(handle, f32_r, Values{1, 10}), y(handle, f32_r, Values(4, 100));
    const float one = 1;
    check(rocsparse_sbsrxmv(handle, row_major, op_n, 2, 2, 1, 3, &one, MatDescr(), values, mask,
                            starts, ends, columns, 2, x, &one, y));
    EXPECT_EQ(y.read(), (Values{100, 100, 121, 143}));
}

void generic_operands_are_checked() {
    const Handle handle;
    const auto unreadable = Spoiler::unreadable();
    const SpMat matrix(rocsparse_create_bsr_descr, 5, 5, 9, row_major, 3, unreadable, unreadable,
                       unreadable, index32, index32, rocsparse_index_base_zero, f32_r);
    const auto spmv = [&](i64 size, rocsparse_spmv_alg alg) {
        const float one = 1;
        const DnVec vector(size, unreadable, f32_r);
        return rocsparse_spmv(handle, op_n, &one, matrix, vector, &one, vector, f32_r, alg,
                              rocsparse_spmv_stage_compute, nullptr, nullptr);
    };
    EXPECT_TRUE(
        refused(spmv(14, rocsparse_spmv_alg_bsr), rocsparse_status_invalid_size, "15 x 15"));
    for (const auto alg :
         {rocsparse_spmv_alg_coo, rocsparse_spmv_alg_ell, rocsparse_spmv_alg_csr_lrb})
        EXPECT_TRUE(refused(spmv(15, alg), rocsparse_status_invalid_value, "algorithm"));
    matrix.set(rocsparse_spmat_matrix_type, rocsparse_matrix_type_symmetric);
    EXPECT_TRUE(
        refused(spmv(15, rocsparse_spmv_alg_bsr), rocsparse_status_not_implemented, "general"));
}

SUITE(bsrmv, level2) {
    const ProductForm form =
        blocked_form(suite, axis(&Arguments::analysis, {Analysis::none, Analysis::unused_info,
                                                        Analysis::done, Analysis::then_changed}));
    const std::vector<Axis> cycled = with_blocks(form, block_dims({2, 3, 1, 4}));
    const Axis plain = operations({op_n});
    add_format_cases(suite, form, uneven_shapes() + medium_shapes(), cycled);
    suite.add(quick, mixed_shape() * block_dims({2}) * form.options * plain, cycled);
    suite.add(quick, few_blocks() * block_dims({5, 8, 13}) * directions() * plain, cycled);
    // Each packing, with blocks that are staged and blocks that are not.
    const Axis packed =
        (uniform({f32_r}) * block_dims({2, 4, 10, 12}) + uniform({f64_r}) * block_dims({4, 8})) *
        directions() * axis(&Arguments::misaligned, {false}) * plain;
    suite.add(quick, few_blocks() * packed, cycled);
    suite.add(pre_checkin, (mixed_shape() + small_shape()) * packed, cycled);
    suite.add(pre_checkin, uneven_shapes() * block_dims({5, 8, 9}) * plain, cycled);
    suite.add(pre_checkin,
              few_blocks() * block_dims({6, 7, 16, 33, 130}) * directions() *
                  operations({op_n, op_c}),
              cycled);
    suite.add(pre_checkin, few_blocks() * block_dims({7, 12}) * repeated(100));
    suite.add(pre_checkin, suite.files * block_dims({2}), cycled);
    suite.add(nightly, large_shapes() * block_dims({2}) * plain, cycled);
    suite.add(nightly, medium_shapes() * block_dims({8, 11}) * plain, cycled);
    suite.add_bad_arguments(bad_bsrmv);
    suite.add(quick, "info_belongs_to_one_matrix", info_belongs_to_one_matrix);
}

SUITE(gebsrmv, level2) {
    const ProductForm form = blocked_form(suite, bases());
    const Axis small = block_shapes({{2, 3}, {1, 4}, {5, 1}}),
               large = block_shapes({{37, 2}, {3, 29}, {70, 1}, {1, 300}});
    const std::vector<Axis> cycled = with_blocks(form, small);
    add_format_cases(suite, form, uneven_shapes(), cycled);
    suite.add(quick, few_blocks() * (small + large) * operations({op_n}), cycled);
    suite.add(pre_checkin,
              few_blocks() * (small + large + block_shapes({{60, 1}, {1, 60}})) * directions() *
                  operations(),
              cycled);
    suite.add_bad_arguments(bad_gebsrmv);
}

SUITE(bsrxmv, level2) {
    const ProductForm form = blocked_form(suite, bases());
    const std::vector<Axis> cycled = with_blocks(form, block_dims({2, 3, 1, 4}));
    const Axis plain = operations({op_n});
    suite.add(quick, small_shape() * uniform() * plain, cycled);
    suite.add(quick, mixed_shape() * block_dims({2}) * axis(&Arguments::graph, {true}) * plain,
              cycled);
    suite.add(quick, few_blocks() * block_dims({13}) * directions() * plain, cycled);
    suite.add(quick, long_rows_in_many_lanes() * block_dims({1}) * plain, cycled);
    suite.add(quick, empty_shapes() * plain, cycled);
    suite.add(pre_checkin, (uneven_shapes() + medium_shapes()) * plain, cycled);
    suite.add(pre_checkin, small_shape() * special_scalars() * plain, cycled);
    suite.add(pre_checkin, few_blocks() * block_dims({5, 8, 33, 130}) * directions() * plain,
              cycled);
    suite.add(pre_checkin, mixed_shape() * block_dims({3}) * repeated(50));
    suite.add_bad_arguments(bad_bsrxmv);
    suite.add(quick, "blocks_outside_the_ranges_are_not_read",
              blocks_outside_the_ranges_are_not_read);
}

SUITE(spmv_bsr, level2) {
    const ProductForm form =
        generic_form(suite, index_pairs(), {rocsparse_spmv_alg_default, rocsparse_spmv_alg_bsr});
    std::vector<Axis> cycled = with_blocks(form, block_dims({2, 3}));
    cycled.push_back(axis(&Arguments::analysis, {Analysis::none, Analysis::then_changed}));
    add_format_cases(suite, form, uneven_shapes(), cycled);
    const Axis both_kernels = form.types * block_dims({9}) + uniform() * block_dims({3});
    suite.add(quick,
              sparse_rows("3x9", 3, 9, {{0, 2}, {2, 9}}) * form.indices * both_kernels *
                  operations({op_n}),
              cycled);
    suite.add(quick, "generic_operands_are_checked", generic_operands_are_checked);
}

SUITE(v2_spmv_bsr, level2) {
    const ProductForm form = generic_form(suite, index_pairs(), {rocsparse_spmv_alg_bsr});
    suite.add(quick, small_shape() * operations({op_n, op_t}), with_blocks(form, block_dims({3})));
}

}  // namespace
}  // namespace anysparse::clients
