#include "common/dense_layout.hpp"
#include "matrices/generators.hpp"
#include "tests/level3/dense_products.hpp"

namespace anysparse::clients {
namespace {

Axis orders_a(std::initializer_list<rocsparse_order> values = {by_rows, by_columns}) {
    return axis(&Arguments::order_a, values);
}

/// The type of C comes first, then that of A and B.
Axis all_precisions() {
    return uniform() + precisions({{f32_r, f16_r, f32_r, f32_r},
                                   {f32_r, bf16_r, f32_r, f32_r},
                                   {f16_r, f16_r, f16_r, f32_r},
                                   {bf16_r, bf16_r, bf16_r, f32_r},
                                   Precision::uniform(f16_r)});
}

std::vector<Axis> options(const Axis& indices) {
    return {indices, ordinary_scalars(), bases(),
            axis(&Arguments::analysis,
                 {Analysis::done, Analysis::none, Analysis::then_changed, Analysis::unused_info}),
            axis(&Arguments::sddmm_alg, {rocsparse_sddmm_alg_default, rocsparse_sddmm_alg_dense})};
}

/// The cases of every format. `uneven` are the larger shapes that suit it.
void add_cases(Suite& suite, const Axis& indices, const Axis& uneven) {
    suite.describe = [](const Arguments& a) {
        return label(a.offset_type, a.index_type, a.types.x, a.types.a, a.types.compute, a.width,
                     a.padding, a.alpha, a.beta, a.operation, a.operation_b, a.order_a, a.order_b,
                     a.base, a.sddmm_alg, a.analysis, a.batch_count_a, a.batch_count_b);
    };
    std::vector<Axis> cycled = options(indices);
    suite.add(quick, empty_shapes(), cycled);
    suite.add(quick, small_shape() * axis(&Arguments::graph, {true}) * orders_a(), cycled);
    cycled.insert(cycled.end(), {operations(), operations_b(), orders_a(), orders_b()});
    suite.add(quick, small_shape() * uniform({f32_c}) * widths({0, 1, 4, 7, 20}), cycled);

    cycled.push_back(paddings());
    suite.add(pre_checkin, small_shape() * all_precisions() * widths({3, 16, 50, 100, 301}),
              cycled);
    cycled.push_back(widths({8, 5, 40}));
    suite.add(pre_checkin, uneven * uniform({f32_r, f64_c}), cycled);
}

void add_unpadded_cases(Suite& suite, const Axis& indices) {
    add_cases(suite, indices, awkward_shapes() + disordered_shapes() + medium_shapes());
    suite.add(quick, mixed_shape() * widths({4}), options(indices));
    const Axis all_batches = batches(1, 3) + batches(3, 1) + batches(2, 2);
    suite.add(quick, small_shape() * all_batches * orders_a(), options(indices));
    suite.add(pre_checkin, uneven_shape() * all_batches * all_precisions(), options(indices));
    suite.add(pre_checkin, suite.files, options(indices));
    suite.add(nightly, large_shapes() * widths({12}), options(indices));
}

/// A 2 x 3 by 3 x 4 product, whose arrays fault if they are read.
struct Operands {
    void* const array = Spoiler::unreadable();
    DnMat a{{2, 3, by_rows}, array, f32_r}, b{{3, 4, by_rows}, array, f32_r};
    SpMat c{rocsparse_create_csr_descr, 2,    4, 5, array, array, array, index32, index32,
            rocsparse_index_base_zero,  f32_r};
};

void bad_arguments(Spoiler& s) {
    const Operands valid;
    const auto spoil = [&](auto function, auto last) {
        return function(s.handle(), s.choice("opA", op_n), s.choice("opB", op_n), s.scalar("alpha"),
                        s.pointer("mat_A", valid.a), s.pointer("mat_B", valid.b), s.scalar("beta"),
                        s.pointer("mat_C", valid.c), s.choice("compute_type", f32_r),
                        s.choice("alg", rocsparse_sddmm_alg_default), last);
    };
    std::size_t bytes = 0;
    s.each([&] { return spoil(rocsparse_sddmm_buffer_size, s.pointer("buffer_size", &bytes)); });
    s.each([&] { return spoil(rocsparse_sddmm_preprocess, nullptr); });
    s.each([&] { return spoil(rocsparse_sddmm, nullptr); });
}

void mismatches_are_refused() {
    const Handle handle;
    const Operands valid;
    const auto multiply = [&](const DnMat& a, const DnMat& b, const SpMat& c) {
        const float one = 1;
        return rocsparse_sddmm(handle, op_n, op_n, &one, a, b, &one, c, f32_r,
                               rocsparse_sddmm_alg_default, nullptr);
    };
    const auto with_b = [&](const DenseLayout& layout, rocsparse_datatype type) {
        return multiply(valid.a, {layout, valid.array, type}, valid.c);
    };
    constexpr auto invalid_size = rocsparse_status_invalid_size;
    constexpr auto invalid_value = rocsparse_status_invalid_value;
    constexpr auto not_implemented = rocsparse_status_not_implemented;
    EXPECT_TRUE(refused(multiply(valid.b, valid.b, valid.c), invalid_size, "mat_A"));
    EXPECT_TRUE(refused(with_b({2, 4, by_rows}, f32_r), invalid_size, "mat_B"));
    EXPECT_TRUE(refused(with_b({3, 5, by_rows}, f32_r), invalid_size, "mat_B"));
    EXPECT_TRUE(refused(with_b({3, 4, by_rows}, f64_r), not_implemented, "f64_r"));
    EXPECT_TRUE(refused(with_b({3, 4, by_rows, 0, 2}, f32_r), invalid_value, "1, 2 and 1"));
    const Operands overlapping;
    check(rocsparse_csr_set_strided_batch(overlapping.c, 2, 0, 4));
    EXPECT_TRUE(refused(multiply(valid.a, valid.b, overlapping.c), invalid_value, "overlap"));
    const SpMat blocked(rocsparse_create_bsr_descr, 2, 4, 5, rocsparse_direction_row, 1,
                        valid.array, valid.array, valid.array, index32, index32,
                        rocsparse_index_base_zero, f32_r);
    EXPECT_TRUE(refused(multiply(valid.a, valid.b, blocked), not_implemented, "blocked"));
}

SUITE(sddmm_csr, level3) {
    add_unpadded_cases(suite, index_pairs());
    const std::vector<Axis> cycled = options(index_pairs());

    // The kernels are the same for every format, so `quick` reaches them all only here.
    suite.add(quick, small_shape() * index_pairs() * all_precisions() * widths({3, 72}),
              {ordinary_scalars(), bases()});
    const Axis half_wide =
        uniform({f32_r}) * widths({50}) +
        precisions({{f32_r, f16_r, f32_r, f32_r}, {bf16_r, bf16_r, bf16_r, f32_r}}) * widths({12});
    suite.add(quick, small_shape() * index_pairs() * half_wide, {ordinary_scalars(), bases()});
    suite.add(quick, (awkward_shapes() + disordered_shapes()) * widths({4}), cycled);
    suite.add(quick, small_shape() * uniform({f32_c}) * operations() * operations_b(),
              {orders_a(), orders_b(), paddings()});
    suite.add(quick, small_shape() * special_scalars(), {uniform({f32_r, f16_r})});
    suite.add(quick, small_shape() * alignments() * widths({16}) * axis(&Arguments::repeats, {3}));
    suite.add(pre_checkin, small_shape() * uniform({f32_r, f32_c}) * operations() * operations_b() *
                               orders_a() * orders_b() * paddings());

    suite.add_bad_arguments(bad_arguments, {f32_r});
    suite.add(quick, "mismatches_are_refused", mismatches_are_refused);
}

SUITE(sddmm_csc, level3) {
    add_unpadded_cases(suite, index_pairs());
}

SUITE(sddmm_coo, level3) {
    add_unpadded_cases(suite, index_types());
}

SUITE(sddmm_coo_aos, level3) {
    add_unpadded_cases(suite, index_types());
}

SUITE(sddmm_ell, level3) {
    add_cases(suite, index_types(), disordered_shapes());
    const Axis ragged = axis(&Arguments::matrix, {{"powerlaw6", [] { return rmat(6, 300, 1); }}});
    suite.add(quick, ragged * index_types() * bases());
}

}  // namespace
}  // namespace anysparse::clients
