#include "tests/level2/products.hpp"

#include "matrices/generators.hpp"

#include <algorithm>

namespace anysparse::clients {
namespace {

Number one(i64 /*position*/) {
    return 1;
}

Axis matrix_types() {
    return axis(&Arguments::matrix_type,
                {rocsparse_matrix_type_symmetric, rocsparse_matrix_type_hermitian,
                 rocsparse_matrix_type_triangular});
}

}  // namespace

std::vector<Axis> ProductForm::cycled() const {
    return {indices, types,        options, operations(), ordinary_scalars(),
            bases(), alignments(), graphs()};
}

void add_product_cases(Suite& suite, const ProductForm& form) {
    const std::vector<Axis> cycled = form.cycled();
    const Axis shapes = awkward_shapes() + disordered_shapes();
    const Axis both_ways = operations({op_n, op_c});
    const Axis reproducible = uniform({f32_r}) * operations({form.reproducible});

    suite.add(quick, mixed_shape() * uniform({f32_c}) * operations(), cycled);
    suite.add(quick, small_shape() * form.options, cycled);
    suite.add(quick, empty_shapes(), cycled);

    suite.add(pre_checkin, mixed_shape() * form.types * operations(), cycled);
    suite.add(pre_checkin, mixed_shape() * matrix_types() * operations() * uniform({f64_r, f32_c}),
              cycled);
    suite.add(pre_checkin, mixed_shape() * special_scalars() * both_ways * uniform({f32_r, f64_c}),
              cycled);
    suite.add(pre_checkin, mixed_shape() * reproducible * axis(&Arguments::repeats, {200}), cycled);
    suite.add(pre_checkin, empty_shapes() * both_ways * alignments() * ordinary_scalars(), cycled);
    suite.add(pre_checkin, shapes * operations(), cycled);
    suite.add(pre_checkin, medium_shapes() * both_ways, cycled);
    suite.add(pre_checkin, suite.files, cycled);

    suite.add(nightly, shapes * form.types * operations(), cycled);
    suite.add(nightly, medium_shapes() * form.options * both_ways, cycled);
    suite.add(nightly, medium_shapes() * reproducible * axis(&Arguments::repeats, {20}), cycled);
    suite.add(nightly, large_shapes() * both_ways, cycled);

    suite.add(pre_checkin,
              mixed_shape() * matrix_types() * both_ways *
                  axis(&Arguments::analysis, {Analysis::fixed_pattern}),
              cycled);
    add_fixed_pattern_cases(suite, form);
}

void add_fixed_pattern_cases(Suite& suite, const ProductForm& form) {
    const Axis fixed = axis(&Arguments::analysis, {Analysis::fixed_pattern});
    const Axis both_ways = fixed * operations({op_n, op_c}) * axis(&Arguments::repeats, {3});
    // Columns pass 65536 in both. A tile's are near enough for 16 bits only in the first.
    const Axis wide = axis(&Arguments::matrix,
                           {{"L2D9x7500", [] { return stencil_2d(9, 7500); }},
                            {"rand40x70000", [] { return uniform_random(40, 70000, 90, 1); }}});
    ProductForm reproducible = form;
    reproducible.types = uniform();
    reproducible.options = fixed;
    const std::vector<Axis> cycled = reproducible.cycled();
    suite.add(quick, small_shape() * both_ways * uniform({f32_r, f64_c}), cycled);
    for (const i64 gap : {65535, 65536}) {  // the last that 16 bits span, and the first past them
        const auto make = [gap] { return HostMatrix{1, gap + 8, {0, 2}, {7, gap + 7}}; };
        suite.add(quick,
                  both_ways * axis(&Arguments::matrix, {{"gap" + std::to_string(gap), make}}),
                  cycled);
    }
    suite.add(pre_checkin, (wide + awkward_shapes() + empty_shapes()) * both_ways, cycled);
    suite.add(pre_checkin, mixed_shape() * form.types * fixed * operations({op_n, op_c}), cycled);
    suite.add(nightly, (medium_shapes() + large_shapes()) * both_ways, cycled);
}

Axis spmv_precisions() {
    return uniform() + precisions({{i8_r, i8_r, i32_r, i32_r},
                                   {i8_r, i8_r, f32_r, f32_r},
                                   {f16_r, f16_r, f32_r, f32_r},
                                   {bf16_r, bf16_r, f32_r, f32_r},
                                   {f32_r, f64_r, f64_r, f64_r},
                                   {f32_c, f64_c, f64_c, f64_c},
                                   {f32_r, f32_c, f32_c, f32_c},
                                   {f64_r, f64_c, f64_c, f64_c}});
}

Axis csr_algorithms() {
    return axis(&Arguments::spmv_alg,
                {rocsparse_spmv_alg_default, rocsparse_spmv_alg_csr_adaptive,
                 rocsparse_spmv_alg_csr_rowsplit, rocsparse_spmv_alg_csr_lrb});
}

UnreadableProduct::UnreadableProduct(rocsparse_datatype type, rocsparse_indextype offset_type,
                                     rocsparse_indextype index_type)
    : matrix(rocsparse_create_csr_descr, Spoiler::valid_size, Spoiler::valid_size,
             Spoiler::valid_size, Spoiler::unreadable(), Spoiler::unreadable(),
             Spoiler::unreadable(), offset_type, index_type, rocsparse_index_base_zero, type),
      x(Spoiler::valid_size, Spoiler::unreadable(), type),
      y(Spoiler::valid_size, Spoiler::unreadable(), type) {}

RowCounter::RowCounter(const Handle& handle, const Indices& row_lengths)
    : lengths(row_lengths.begin(), row_lengths.end()),
      matrix(handle, from_row_lengths(std::ranges::max(row_lengths), row_lengths, 1), {f32_r}, one),
      x(handle, f32_r, matrix.cols, one), y(handle, f32_r, Values(matrix.rows)) {}

rocsparse_status RowCounter::spmv(rocsparse_handle handle, rocsparse_spmv_stage stage,
                                  void* buffer) const {
    const float scalar = 1;
    return rocsparse_spmv(handle, op_n, &scalar, matrix_descr, x_descr, &scalar, y_descr, f32_r,
                          rocsparse_spmv_alg_default, stage, nullptr, buffer);
}

testing::AssertionResult RowCounter::holds(double count) const {
    const Values result = y.read();
    for (std::size_t i = 0; i < result.size(); ++i)
        if (result[i] != count * lengths[i])
            return testing::AssertionFailure()
                   << "y[" << i << "] is " << result[i] << ", not " << count * lengths[i];
    return testing::AssertionSuccess();
}

}  // namespace anysparse::clients
