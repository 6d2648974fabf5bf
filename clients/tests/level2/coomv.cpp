#include "tests/level2/formats.hpp"

namespace anysparse::clients {
namespace {

Axis all_shapes() {
    return awkward_shapes() + disordered_shapes() + medium_shapes();
}

/// More empty rows than one block takes: before, between and after the entries of one tile, and
/// next to rows that are split.
Axis gapped_shapes() {
    return sparse_rows("fewentries", 41000, 9, {{17000, 3}, {24575, 2}, {24576, 4}, {33000, 1}}) +
           sparse_rows("splitgaps", 33000, 2000, {{3, 1900}, {16384, 2000}, {32999, 700}});
}

void bad_arguments(Spoiler& s) {
    const auto call = [&](auto descr) {
        return TYPED(coomv, s.type)(s.handle(), s.choice("trans", op_n), s.size("m"), s.size("n"),
                                    s.size("nnz"), s.scalar("alpha"), descr, s.array("coo_val"),
                                    s.array("coo_row_ind"), s.array("coo_col_ind"), s.array("x"),
                                    s.scalar("beta"), s.array("y"));
    };
    const MatDescr descr;
    s.each([&] { return call(s.pointer("descr", descr)); });
    expect_plain_descr_only(call);
}

void entries_in_any_order() {
    const Handle handle;
    const DeviceArray rows(handle, index32, Indices{2, 0, 2, 1, 0, 2}),
        columns(handle, index32, Indices{0, 1, 1, 0, 0, 0});
    const DeviceArray values(handle, f32_r, Values{1, 2, 3, 4, 5, 6}),
        x(handle, f32_r, Values{1, 10});
    enum Told { by_algorithm, by_storage_mode, not_told };
    for (const Told told : {by_algorithm, by_storage_mode, not_told}) {
        const DeviceArray y(handle, f32_r, Values{100, 200, 300});
        const SpMat matrix(rocsparse_create_coo_descr, 3, 2, 6, rows, columns, values, index32,
                           rocsparse_index_base_zero, f32_r);
        if (told == by_storage_mode)
            matrix.set(rocsparse_spmat_storage_mode, rocsparse_storage_mode_unsorted);
        const float one = 1;
        const auto stage = [&](rocsparse_spmv_stage which) {
            return rocsparse_spmv(handle, op_n, &one, matrix, DnVec(x), &one, DnVec(y), f32_r,
                                  told == by_algorithm ? rocsparse_spmv_alg_coo_atomic
                                                       : rocsparse_spmv_alg_default,
                                  which, nullptr, nullptr);
        };
        if (told == not_told) check(stage(rocsparse_spmv_stage_preprocess));
        check(stage(rocsparse_spmv_stage_compute));
        EXPECT_EQ(y.read(), (Values{125, 204, 337}));
    }
}

void a_second_preprocess_replaces_the_first() {
    const Handle handle;
    DeviceArray rows(handle, index32, Indices{0, 0, 1});
    const DeviceArray columns(handle, index32, Indices(3)), ones(handle, f32_r, Values(3, 1));
    const DeviceArray x(handle, f32_r, Values{1, 1}), y(handle, f32_r, Values(2));
    const SpMat matrix(rocsparse_create_coo_descr, 2, 2, 3, rows, columns, ones, index32,
                       rocsparse_index_base_zero, f32_r);
    const float one = 1;
    const auto run = [&](rocsparse_spmv_alg alg, rocsparse_spmv_stage stage) {
        check(rocsparse_spmv(handle, op_n, &one, matrix, DnVec(x), &one, DnVec(y), f32_r, alg,
                             stage, nullptr, nullptr));
    };
    run(rocsparse_spmv_alg_default, rocsparse_spmv_stage_preprocess);
    rows.write_indices(Indices{0, 1, 1}, rocsparse_index_base_zero);
    run(rocsparse_spmv_alg_coo_atomic, rocsparse_spmv_stage_preprocess);
    run(rocsparse_spmv_alg_default, rocsparse_spmv_stage_compute);
    EXPECT_EQ(y.read(), (Values{1, 2}));
}

/// Long runs of the last row and of the first take turns, and are passed as sorted.
void unsorted_rows_harm_no_later_call() {
    const Handle handle;
    constexpr i64 size = 40000, nnz = 20000;
    Indices runs(nnz);
    for (i64 k = 0; k < nnz; ++k)
        runs[k] = k / 3000 % 2 == 0 ? size - 1 : 0;
    const DeviceArray rows(handle, index32, runs), columns(handle, index32, Indices(nnz));
    const DeviceArray values(handle, f32_r, Values(nnz, 1)), y(handle, f32_r, Values(size));
    const float one = 1;
    check(rocsparse_scoomv(handle, op_n, size, 1, nnz, &one, MatDescr(), values, rows, columns,
                           values, &one, y));
    const RowCounter other(handle, {7000, 5000, 9000});
    check(other.spmv(handle, rocsparse_spmv_stage_compute));
    EXPECT_TRUE(other.holds(1));
}

SUITE(coomv, level2) {
    const ProductForm form = typed_form(suite, bases());
    const std::vector<Axis> cycled = form.cycled();
    add_format_cases(suite, form, all_shapes() + gapped_shapes(), cycled);
    suite.add(quick, (awkward_shapes() + gapped_shapes()) * operations({op_n}), cycled);
    suite.add(quick, mixed_shape() * repeated(3));
    suite.add(pre_checkin, mixed_shape() * repeated(200));
    suite.add(pre_checkin, suite.files, cycled);
    suite.add(nightly, large_shapes() * operations({op_n, op_c}), cycled);
    suite.add(quick, "unsorted_rows_harm_no_later_call", unsorted_rows_harm_no_later_call);
    suite.add_bad_arguments(bad_arguments);
}

ProductForm add_generic_cases(Suite& suite) {
    const ProductForm form = generic_form(
        suite, index_types(),
        {rocsparse_spmv_alg_default, rocsparse_spmv_alg_coo, rocsparse_spmv_alg_coo_atomic});
    std::vector<Axis> cycled = form.cycled();
    cycled.push_back(axis(&Arguments::analysis, {Analysis::none, Analysis::done}));
    add_format_cases(suite, form, all_shapes(), cycled);
    return form;
}

SUITE(spmv_coo, level2) {
    const ProductForm form = add_generic_cases(suite);
    const Axis both_kernels = axis(&Arguments::spmv_alg, {rocsparse_spmv_alg_coo}) *
                              operations({op_n, op_c}) *
                              axis(&Arguments::analysis, {Analysis::none});
    const Axis analysed = axis(&Arguments::spmv_alg, {rocsparse_spmv_alg_default}) *
                          axis(&Arguments::analysis, {Analysis::then_changed});
    suite.add(quick, mixed_shape() * form.indices * analysed * operations({op_n, op_c}),
              form.cycled());
    ProductForm sorted = form;
    sorted.options = analysed;
    add_fixed_pattern_cases(suite, sorted);
    suite.add(quick, small_shape() * form.indices * form.types * both_kernels, form.cycled());
    suite.add(quick, "a_second_preprocess_replaces_the_first",
              a_second_preprocess_replaces_the_first);
    suite.add(quick, "entries_in_any_order", entries_in_any_order);
}

SUITE(spmv_coo_aos, level2) {
    const ProductForm form = add_generic_cases(suite);
    suite.add(quick, mixed_shape() * form.options * operations({op_n}), form.cycled());
}

SUITE(v2_spmv_coo, level2) {
    const ProductForm form =
        generic_form(suite, index_types(), {rocsparse_spmv_alg_coo, rocsparse_spmv_alg_coo_atomic});
    suite.add(quick, small_shape() * form.options, form.cycled());
}

SUITE(v2_spmv_coo_aos, level2) {
    const ProductForm form = generic_form(suite, index_types(), {rocsparse_spmv_alg_default});
    suite.add(quick, small_shape() * operations({op_n, op_t}), form.cycled());
}

}  // namespace
}  // namespace anysparse::clients
