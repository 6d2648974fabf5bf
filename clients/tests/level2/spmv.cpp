#include "tests/level2/products.hpp"

namespace anysparse::clients {
namespace {

constexpr auto preprocess = rocsparse_spmv_stage_preprocess, compute = rocsparse_spmv_stage_compute;

void bad_arguments(Spoiler& s) {
    const UnreadableProduct p(s.type);
    const auto spmv = [&](rocsparse_spmv_stage stage, std::size_t* buffer_size) {
        return rocsparse_spmv(s.handle(), s.choice("trans", op_n), s.scalar("alpha"),
                              s.pointer("mat", p.matrix), s.pointer("x", p.x), s.scalar("beta"),
                              s.pointer("y", p.y), s.choice("compute_type", s.type),
                              s.choice("alg", rocsparse_spmv_alg_default), s.choice("stage", stage),
                              buffer_size, nullptr);
    };
    s.each([&] { return spmv(rocsparse_spmv_stage_buffer_size, s.array("buffer_size")); });
    s.each([&] { return spmv(preprocess, nullptr); });
    s.each([&] { return spmv(compute, nullptr); });
}

void mismatched_operands() {
    const Handle handle;
    const float one = 1;
    const UnreadableProduct p(f32_r), wide(f64_r), narrow_offsets(f32_r, index32, index64);
    const DnVec too_short(Spoiler::valid_size - 1, Spoiler::unreadable(), f32_r);
    for (const auto stage : {rocsparse_spmv_stage_buffer_size, preprocess, compute}) {
        const auto spmv = [&](const SpMat& a, const DnVec& x, const DnVec& y,
                              rocsparse_datatype type = f32_r,
                              rocsparse_spmv_alg alg = rocsparse_spmv_alg_default) {
            std::size_t bytes = 0;
            return rocsparse_spmv(handle, op_n, &one, a, x, &one, y, type, alg, stage, &bytes,
                                  nullptr);
        };
        EXPECT_TRUE(refused(spmv(p.matrix, too_short, p.y), rocsparse_status_invalid_size,
                            "x has size 99"));
        EXPECT_TRUE(refused(spmv(p.matrix, p.x, too_short), rocsparse_status_invalid_size,
                            "y has size 99"));
        EXPECT_TRUE(
            refused(spmv(wide.matrix, p.x, p.y), rocsparse_status_not_implemented, "f64_r"));
        EXPECT_TRUE(
            refused(spmv(p.matrix, p.x, p.y, f64_r), rocsparse_status_not_implemented, "f64_r"));
        EXPECT_TRUE(refused(spmv(narrow_offsets.matrix, p.x, p.y), rocsparse_status_not_implemented,
                            "i32 i64"));
        EXPECT_TRUE(refused(spmv(p.matrix, p.x, p.y, f32_r, rocsparse_spmv_alg_coo),
                            rocsparse_status_invalid_value, "algorithm"));
    }
}

void one_buffer_serves_two_matrices() {
    const Handle handle;
    const RowCounter a(handle, {2, 5000, 0, 3000}), b(handle, {4500, 7});
    DeviceArray buffer(handle, 4096);
    check(a.spmv(handle, preprocess, buffer));
    check(b.spmv(handle, preprocess, buffer));
    for (const RowCounter* product : {&a, &b, &a}) {
        buffer.write(random_values(u8_r, 1));
        check(product->spmv(handle, compute, buffer));
    }
    EXPECT_TRUE(a.holds(2));
    EXPECT_TRUE(b.holds(1));
}

void arrays_are_swapped_after_analysis() {
    const Handle handle;
    const RowCounter p(handle, {3000, 1, 2}), reversed(handle, {2, 1, 3000});
    const DeviceArray twos(handle, f32_r, Values(p.matrix.nnz, 2));
    check(reversed.spmv(handle, preprocess));
    check(rocsparse_csr_set_pointers(reversed.matrix_descr, p.matrix.offsets, p.matrix.columns,
                                     p.matrix.values));
    check(rocsparse_dnvec_set_values(reversed.y_descr, p.y));
    check(reversed.spmv(handle, compute));
    EXPECT_TRUE(p.holds(1));

    check(reversed.spmv(handle, preprocess));
    check(rocsparse_spmat_set_values(reversed.matrix_descr, twos));
    check(reversed.spmv(handle, compute));
    EXPECT_TRUE(p.holds(3));
}

/// hipSPARSE passes on a null row pointer if there are no entries.
void no_entries_and_null_offsets() {
    constexpr i64 rows = 5000;  // several tiles on every backend
    const Handle handle;
    const SpMat matrix(rocsparse_create_csr_descr, rows, 1, 0, nullptr, nullptr, nullptr, index32,
                       index32, rocsparse_index_base_zero, f32_r);
    const DeviceArray x(handle, f32_r, Values(1, 1)), y(handle, f32_r, Values(rows, 3));
    const float two = 2;
    for (const auto stage : {preprocess, compute})
        check(rocsparse_spmv(handle, op_n, &two, matrix, DnVec(x), &two, DnVec(y), f32_r,
                             rocsparse_spmv_alg_default, stage, nullptr, nullptr));
    EXPECT_EQ(y.read(), Values(rows, 6));
}

void withdrawn_promise_drops_the_analysis() {
    const Handle handle;
    RowCounter p(handle, {2});
    p.x.write([](i64 i) { return i == 0 ? 1 : 10; });
    check(anysparse_spmat_set_fixed_pattern(p.matrix_descr, 1));
    check(p.spmv(handle, preprocess));
    check(anysparse_spmat_set_fixed_pattern(p.matrix_descr, 0));
    p.matrix.columns.write_indices(Indices{1, 1}, p.matrix.base);
    check(p.spmv(handle, compute));
    EXPECT_EQ(p.y.read(), Values{20});
    EXPECT_EQ(anysparse_spmat_set_fixed_pattern(nullptr, 1), rocsparse_status_invalid_pointer);
    EXPECT_EQ(anysparse_set_mat_fixed_pattern(nullptr, 1), rocsparse_status_invalid_pointer);
}

void withdrawn_promise_drops_the_typed_analysis() {
    const Handle handle;
    const DeviceArray offsets(handle, index32, Indices{0, 2}), values(handle, f32_r, Values{1, 1});
    const DeviceArray x(handle, f32_r, Values{1, 10}), y(handle, f32_r, Values{0});
    DeviceArray columns(handle, index32, Indices{0, 1});
    const MatDescr descr;
    const MatInfo info;
    const float one = 1;
    check(anysparse_set_mat_fixed_pattern(descr, 1));
    check(rocsparse_scsrmv_analysis(handle, op_n, 1, 2, 2, descr, values, offsets, columns, info));
    check(anysparse_set_mat_fixed_pattern(descr, 0));
    columns.write_indices(Indices{1, 1}, rocsparse_index_base_zero);
    check(rocsparse_scsrmv(handle, op_n, 1, 2, 2, &one, descr, values, offsets, columns, info, x,
                           &one, y));
    EXPECT_EQ(y.read(), Values{20});
}

/// Two long rows, analysed with other lengths than their offsets now give.
struct StaleAnalysis : RowCounter {
    explicit StaleAnalysis(const Handle& handle) : RowCounter(handle, {3000, 9000}) {
        matrix.offsets.write_indices(Indices{0, 6000, 12000}, matrix.base);
        check(spmv(handle, preprocess));
        matrix.offsets.write_indices(Indices{0, 3000, 12000}, matrix.base);
    }
};

void stale_analysis_harms_no_later_call() {
    const Handle handle;
    StaleAnalysis stale(handle);
    check(stale.spmv(handle, compute));

    const RowCounter other(handle, {7000, 5000});
    check(other.spmv(handle, compute));
    EXPECT_TRUE(other.holds(1));

    stale.y.write([](i64) { return 0; });
    check(stale.spmv(handle, preprocess));
    check(stale.spmv(handle, compute));
    EXPECT_TRUE(stale.holds(1));
}

void captured_preprocess_replaces_an_analysis() {
    const Handle handle;
    const GpuRuntime runtime(handle);
    const GpuRuntime::Stream stream = runtime.create_stream();
    check(rocsparse_set_stream(handle, stream.get()));
    const StaleAnalysis p(handle);
    const auto replay = runtime.capture(stream.get(), [&] {
        check(p.spmv(handle, preprocess));
        check(p.spmv(handle, compute));
    });
    replay();
    EXPECT_TRUE(p.holds(1));
}

/// Split rows need scratch memory, which the two streams must not share.
void two_streams_on_one_handle() {
    const Handle handle;
    const GpuRuntime runtime(handle);
    const GpuRuntime::Stream streams[]{runtime.create_stream(), runtime.create_stream()};
    const RowCounter products[]{{handle, {6000, 2, 4000}}, {handle, {5, 7000, 2500}}};
    constexpr int rounds = 8;
    for (int call = 0; call < 2 * rounds; ++call) {
        check(rocsparse_set_stream(handle, streams[call % 2].get()));
        check(products[call % 2].spmv(handle, compute));
    }
    for (const int i : {0, 1}) {
        check(rocsparse_set_stream(handle, streams[i].get()));
        EXPECT_TRUE(products[i].holds(rounds));
    }
}

/// A graph must not hold on to scratch memory that a later, larger call replaces.
void graph_outlives_a_larger_call() {
    const Handle handle;
    const GpuRuntime runtime(handle);
    const GpuRuntime::Stream stream = runtime.create_stream();
    check(rocsparse_set_stream(handle, stream.get()));
    const RowCounter small(handle, {3000, 2}), large(handle, Indices(6, 5000));
    check(small.spmv(handle, compute));
    const auto replay = runtime.capture(stream.get(), [&] { check(small.spmv(handle, compute)); });
    replay();
    check(large.spmv(handle, compute));
    replay();
    EXPECT_TRUE(small.holds(3));
    EXPECT_TRUE(large.holds(1));
}

ProductForm add_cases(Suite& suite, rocsparse_operation reproducible) {
    suite.describe = [](const Arguments& a) {
        return label(a.offset_type, a.index_type, a.types.a, a.types.x, a.types.y, a.types.compute,
                     a.alpha, a.beta, a.operation, a.base, a.matrix_type, a.spmv_alg, a.analysis);
    };
    const Axis options =
        axis(&Arguments::analysis, {Analysis::none, Analysis::then_changed}) + csr_algorithms();
    const ProductForm form{index_pairs(), spmv_precisions(), options, reproducible};
    add_product_cases(suite, form);
    return form;
}

SUITE(spmv_csr, level2) {
    const ProductForm form = add_cases(suite, op_n);
    suite.add(quick, mixed_shape() * form.indices * form.types * operations({op_n, op_c}),
              form.cycled());
    suite.add(quick,
              mixed_shape() * form.indices * uniform() * operations({op_n, op_c}) *
                  axis(&Arguments::analysis, {Analysis::fixed_pattern}),
              form.cycled());
    suite.add(quick, "withdrawn_promise_drops_the_typed_analysis",
              withdrawn_promise_drops_the_typed_analysis);
    suite.add(quick, "withdrawn_promise_drops_the_analysis", withdrawn_promise_drops_the_analysis);
    suite.add_bad_arguments(bad_arguments);
    suite.add(quick, "mismatched_operands", mismatched_operands);
    suite.add(quick, "one_buffer_serves_two_matrices", one_buffer_serves_two_matrices);
    suite.add(quick, "arrays_are_swapped_after_analysis", arrays_are_swapped_after_analysis);
    suite.add(quick, "no_entries_and_null_offsets", no_entries_and_null_offsets);
    // Not quick: the invalid call in it reads memory that sanitizers rightly object to.
    suite.add(pre_checkin, "stale_analysis_harms_no_later_call",
              stale_analysis_harms_no_later_call);
    suite.add(quick, "captured_preprocess_replaces_an_analysis",
              captured_preprocess_replaces_an_analysis);
    suite.add(quick, "two_streams_on_one_handle", two_streams_on_one_handle);
    suite.add(quick, "graph_outlives_a_larger_call", graph_outlives_a_larger_call);
}

SUITE(spmv_csc, level2) {
    add_cases(suite, op_t);
}

}  // namespace
}  // namespace anysparse::clients
