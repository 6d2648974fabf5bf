#include "tests/level3/dense_products.hpp"

#include "matrices/generators.hpp"

namespace anysparse::clients {
namespace {

std::string describe(const Arguments& a) {
    return label(a.offset_type, a.index_type, a.types.a, a.types.x, a.types.y, a.width, a.padding,
                 a.batch_count_a, a.batch_count_b, a.row_block_dim, a.col_block_dim, a.direction,
                 a.alpha, a.beta, a.operation, a.operation_b, a.order_b, a.order_c, a.base,
                 a.matrix_type, a.spmm_alg, a.analysis) +
           (a.storage_mode == rocsparse_storage_mode_unsorted ? "_unsorted" : "");
}

void add_scalar_cases(Suite& suite, const DenseProductForm& form) {
    const std::vector<Axis> cycled = form.cycled();
    const Axis mirrors = axis(&Arguments::matrix_type,
                              {rocsparse_matrix_type_symmetric, rocsparse_matrix_type_hermitian});
    const Axis all_ways = form.gathering + form.scattering;
    suite.add(quick, uneven_shape() * mirrors * uniform({f32_c}) * widths({3}), cycled);
    suite.add(pre_checkin, uneven_shape() * mirrors * all_ways * uniform({f64_r, f32_c}), cycled);
    suite.add(pre_checkin, medium_shapes() * widths({5}), cycled);
    suite.add(pre_checkin, suite.files * widths({3}), cycled);
    // So much work that a transposed matrix is sorted, not scattered.
    const Axis dense_rows = axis(
        &Arguments::matrix, {{"rand700x900", [] { return uniform_random(700, 900, 100, 1); }}});
    suite.add(pre_checkin,
              dense_rows * form.scattering * orders_c({by_columns}) * widths({125}) *
                  uniform({f32_c}),
              cycled);
    // Enough for a column-major C to be copied.
    suite.add(pre_checkin, dense_rows * form.scattering * orders_c({by_columns}) * widths({9, 35}),
              cycled);

    suite.add(nightly, medium_shapes() * form.both_ways() * widths({16, 33}), cycled);
    suite.add(nightly, large_shapes() * form.both_ways() * widths({9}), cycled);
    // B is too large to be copied at once.
    const Axis very_wide = axis(
        &Arguments::matrix, {{"rand50x900000", [] { return uniform_random(50, 900000, 900, 1); }}});
    suite.add(nightly, very_wide * widths({35}) * uniform({f64_r}), cycled);
}

}  // namespace

Axis batches(int of_a, int of_b) {
    return axis(&Arguments::batch_count_a, {of_a}) * axis(&Arguments::batch_count_b, {of_b});
}

Axis uneven_shape() {
    const auto make = [] {
        constexpr i64 size = 1200;
        Indices lengths(size);
        for (i64 row = 0; row < 90; ++row)
            lengths[row] = row % 7;
        lengths[20] = 60;
        lengths[45] = size - 10;
        lengths[70] = 300;
        lengths.back() = 2;
        return from_row_lengths(size, lengths, 1);
    };
    return axis(&Arguments::matrix, {{"uneven", make}});
}

std::vector<Axis> DenseProductForm::cycled() const {
    std::vector<Axis> all{uniform(),  operations(),       operations_b(), widths({4, 1, 12, 7, 18}),
                          paddings(), ordinary_scalars(), bases(),        alignments(),
                          graphs()};
    all.insert(all.end(), own.begin(), own.end());
    return all;
}

Axis DenseProductForm::both_ways() const {
    return {{gathering.settings.back(), scattering.settings.back()}};
}

void add_dense_product_cases(Suite& suite, const DenseProductForm& form) {
    suite.describe = describe;
    const std::vector<Axis> cycled = form.cycled();
    const Axis plain = form.padded ? small_shape() : uneven_shape();
    const Axis all_widths = widths({0, 1, 2, 3, 4, 5, 8, 16, 31, 32, 33, 64, 100, 128, 129, 260});

    suite.add(quick, small_shape() * form.both_ways() * uniform({f32_c}), cycled);
    suite.add(quick, empty_shapes(), cycled);

    suite.add(pre_checkin, small_shape() * uniform({f64_c}) * operations() * operations_b(),
              cycled);
    suite.add(pre_checkin, small_shape() * all_widths * form.both_ways(), cycled);
    suite.add(pre_checkin, small_shape() * special_scalars() * form.both_ways(), cycled);
    suite.add(pre_checkin, empty_shapes() * form.both_ways() * ordinary_scalars(), cycled);
    suite.add(pre_checkin,
              plain * form.gathering * uniform({f32_r}) * widths({4}) *
                  axis(&Arguments::repeats, {200}),
              cycled);
    suite.add(nightly, plain * all_widths * form.gathering * uniform({f32_r}), cycled);
    if (form.padded) return;

    const Axis shapes = awkward_shapes() + disordered_shapes();
    suite.add(pre_checkin, shapes * form.both_ways() * widths({form.blocked ? 2 : 6}), cycled);
    suite.add(nightly, shapes * uniform() * form.both_ways(), cycled);
    if (!form.blocked) add_scalar_cases(suite, form);
}

}  // namespace anysparse::clients
