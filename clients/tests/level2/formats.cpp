#include "tests/level2/formats.hpp"

#include "matrices/generators.hpp"

namespace anysparse::clients {
namespace {

Axis shape(const char* name, std::function<HostMatrix()> make) {
    return axis(&Arguments::matrix, {{name, std::move(make)}});
}

}  // namespace

Axis sparse_rows(const char* name, i64 rows, i64 cols, const std::map<i64, i64>& lengths) {
    return shape(name, [=] {
        Indices all(rows);
        for (const auto& [row, length] : lengths)
            all[row] = length;
        return from_row_lengths(cols, all, 1);
    });
}

Axis even_shapes() {
    return shape("L2D23x19", [] { return stencil_2d(23, 19); }) +
           shape("rand41x300", [] { return uniform_random(41, 300, 90, 1); }) +
           sparse_rows("3x1500", 3, 1500, {{0, 1400}, {2, 1100}}) +
           sparse_rows("1x1", 1, 1, {{0, 1}});
}

Axis medium_even_shapes() {
    return shape("L3D17x16x15", [] { return stencil_3d(17, 16, 15, 27); }) +
           shape("rand300007x3001", [] { return uniform_random(300007, 3001, 2, 1); }) +
           shape("rand1100x2500", [] { return uniform_random(1100, 2500, 750, 1); });
}

ProductForm typed_form(Suite& suite, const Axis& options) {
    suite.describe = [](const Arguments& a) {
        return label(a.types.a, a.alpha, a.beta, a.operation, a.base);
    };
    return {axis(&Arguments::index_type, {index32}), uniform(), options};
}

ProductForm generic_form(Suite& suite, const Axis& indices,
                         std::initializer_list<rocsparse_spmv_alg> algorithms) {
    suite.describe = [](const Arguments& a) {
        return label(a.offset_type, a.index_type, a.types.a, a.types.x, a.types.y, a.alpha, a.beta,
                     a.operation, a.base, a.row_block_dim, a.direction, a.spmv_alg, a.analysis);
    };
    return {indices, spmv_precisions(), axis(&Arguments::spmv_alg, algorithms)};
}

Axis repeated(int calls) {
    return axis(&Arguments::repeats, {calls}) * uniform({f32_r}) * operations({op_n});
}

void add_format_cases(Suite& suite, const ProductForm& form, const Axis& shapes,
                      const std::vector<Axis>& cycled) {
    const Axis both_ways = operations({op_n, op_c});
    suite.add(quick, small_shape() * uniform({f32_c}) * both_ways * axis(&Arguments::graph, {true}),
              cycled);
    suite.add(quick, empty_shapes(), cycled);

    suite.add(pre_checkin, small_shape() * form.indices * form.types * operations(), cycled);
    suite.add(pre_checkin, small_shape() * form.options * both_ways, cycled);
    suite.add(pre_checkin, small_shape() * special_scalars() * both_ways * uniform({f32_r, f64_c}),
              cycled);
    suite.add(pre_checkin, empty_shapes() * both_ways * ordinary_scalars(), cycled);
    suite.add(pre_checkin, shapes * both_ways, cycled);
    suite.add(nightly, shapes * form.types * both_ways, cycled);
}

void expect_plain_descr_only(const std::function<rocsparse_status(rocsparse_mat_descr)>& call) {
    EXPECT_TRUE(refused(call(MatDescr(rocsparse_index_base_zero, rocsparse_matrix_type_symmetric)),
                        rocsparse_status_not_implemented, "general"));
    const MatDescr unsorted;
    check(rocsparse_set_mat_storage_mode(unsorted, rocsparse_storage_mode_unsorted));
    EXPECT_TRUE(refused(call(unsorted), rocsparse_status_requires_sorted_storage, "unsorted"));
}

}  // namespace anysparse::clients
