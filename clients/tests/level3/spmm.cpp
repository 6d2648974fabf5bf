#include "common/dense_layout.hpp"
#include "matrices/generators.hpp"
#include "tests/level2/products.hpp"
#include "tests/level3/dense_products.hpp"

namespace anysparse::clients {
namespace {

constexpr auto query = rocsparse_spmm_stage_buffer_size,
               preprocess = rocsparse_spmm_stage_preprocess, compute = rocsparse_spmm_stage_compute;
constexpr i64 size = Spoiler::valid_size;

DnMat unreadable_dense(i64 rows, i64 cols, rocsparse_datatype type = f32_r, int batch_count = 1) {
    return {{rows, cols, by_columns, 0, batch_count}, Spoiler::unreadable(), type};
}

void bad_arguments(Spoiler& s) {
    const UnreadableProduct p(s.type);
    const DnMat b = unreadable_dense(size, size, s.type), c = unreadable_dense(size, size, s.type);
    const auto spmm = [&](rocsparse_spmm_stage stage, std::size_t* buffer_size) {
        return rocsparse_spmm(s.handle(), s.choice("trans_A", op_n), s.choice("trans_B", op_n),
                              s.scalar("alpha"), s.pointer("mat_A", p.matrix),
                              s.pointer("mat_B", b), s.scalar("beta"), s.pointer("mat_C", c),
                              s.choice("compute_type", s.type),
                              s.choice("alg", rocsparse_spmm_alg_default), s.choice("stage", stage),
                              buffer_size, nullptr);
    };
    s.each([&] { return spmm(query, s.array("buffer_size")); });
    s.each([&] { return spmm(preprocess, nullptr); });
    s.each([&] { return spmm(compute, nullptr); });
}

void mismatched_operands() {
    const Handle handle;
    const float one = 1;
    const AnyPointer array = Spoiler::unreadable();
    constexpr auto base = rocsparse_index_base_zero;
    const UnreadableProduct p(f32_r), wide(f64_r);
    const SpMat ell(rocsparse_create_ell_descr, size, size, array, array, 2, index32, base, f32_r);
    const SpMat ragged(rocsparse_create_bell_descr, size, size, rocsparse_direction_row, 3, 6,
                       array, array, index32, base, f32_r);
    const DnMat dense = unreadable_dense(size, 8);
    for (const auto stage : {query, preprocess, compute}) {
        const auto spmm = [&](const SpMat& a, const DnMat& b, const DnMat& c,
                              rocsparse_datatype type = f32_r,
                              rocsparse_spmm_alg alg = rocsparse_spmm_alg_default) {
            std::size_t bytes = 0;
            return rocsparse_spmm(handle, op_n, op_n, &one, a, b, &one, c, type, alg, stage, &bytes,
                                  nullptr);
        };
        constexpr auto bad_size = rocsparse_status_invalid_size,
                       bad_value = rocsparse_status_invalid_value,
                       missing = rocsparse_status_not_implemented;
        EXPECT_TRUE(
            refused(spmm(p.matrix, unreadable_dense(99, 8), dense), bad_size, "mat_B is 99 x 8"));
        EXPECT_TRUE(refused(spmm(p.matrix, unreadable_dense(size, 7), dense), bad_size,
                            "mat_B is 100 x 7"));
        EXPECT_TRUE(
            refused(spmm(p.matrix, dense, unreadable_dense(99, 8)), bad_size, "mat_C is 99 x 8"));
        EXPECT_TRUE(refused(spmm(ragged, dense, dense), bad_size, "multiples"));
        EXPECT_TRUE(refused(spmm(p.matrix, unreadable_dense(size, 8, f32_r, 2), dense), bad_value,
                            "1, 2 and 1"));
        EXPECT_TRUE(refused(spmm(p.matrix, dense, unreadable_dense(size, 8, f32_r, 2)), bad_value,
                            "1, 1 and 2"));
        EXPECT_TRUE(refused(spmm(p.matrix, dense, dense, f32_r, rocsparse_spmm_alg_bell), bad_value,
                            "algorithm"));
        EXPECT_TRUE(refused(spmm(wide.matrix, dense, dense), missing, "f64_r"));
        EXPECT_TRUE(refused(spmm(p.matrix, dense, dense, f64_r), missing, "f64_r"));
        EXPECT_TRUE(refused(spmm(ell, dense, dense), missing, "ELL"));
    }
}

/// One stage of C = A * B for a B of ones, after which each column of C must hold the row sums.
class OnesProduct {
public:
    OnesProduct(const Handle& handle, const SpMat& a, i64 rows, i64 cols, i64 width)
        : handle_(handle), a_(a), b_(handle, f32_r, Values(cols * width, 1)),
          c_(handle, f32_r, Values(rows * width)), b_descr_({cols, width, by_columns}, b_),
          c_descr_({rows, width, by_columns}, c_) {}

    std::size_t run(rocsparse_spmm_stage stage, void* buffer = nullptr) const {
        const float one = 1, zero = 0;
        std::size_t bytes = SIZE_MAX;
        check(rocsparse_spmm(handle_, op_n, op_n, &one, a_, b_descr_, &zero, c_descr_, f32_r,
                             rocsparse_spmm_alg_default, stage, &bytes, buffer));
        return bytes;
    }

    void expect_columns(const Values& sums) const {
        const Values result = c_.read();
        for (std::size_t k = 0; k < result.size(); ++k)
            ASSERT_EQ(result[k], sums[k % sums.size()]) << "at " << k;
    }

private:
    const Handle& handle_;
    const SpMat& a_;
    DeviceArray b_, c_;
    DnMat b_descr_, c_descr_;
};

void wider_product_after_preprocessing() {
    const Handle handle;
    const RowCounter a(handle, {2, 700, 0, 30});
    const OnesProduct narrow(handle, a.matrix_descr, 4, 700, 2),
        wide(handle, a.matrix_descr, 4, 700, 40);
    const std::size_t bytes = narrow.run(query);
    ASSERT_LT(bytes, 20000);
    constexpr std::size_t guard = 200000;
    const DeviceArray buffer(handle, u8_r, bytes + guard, random_values(u8_r, 1));
    const Bytes before = buffer.read_bytes();
    narrow.run(preprocess, buffer);
    for (const OnesProduct* product : {&wide, &narrow}) {
        product->run(compute, buffer);
        product->expect_columns(a.lengths);
    }
    const Bytes after = buffer.read_bytes();
    EXPECT_TRUE(std::equal(before.begin() + bytes, before.end(), after.begin() + bytes));
}

/// Pins the layout down apart from the routine's own conversion.
void blocks_are_stored_slot_by_slot() {
    const Handle handle;
    const DeviceArray columns(handle, index32, Indices{0, 1, 1, -1});
    const DeviceArray values(handle, f32_r,
                             Values{1, 2, 3, 4, 10, 20, 30, 40, 100, 200, 300, 400, 7, 7, 7, 7});
    const SpMat a(rocsparse_create_bell_descr, 4, 4, rocsparse_direction_row, 2, 4, columns, values,
                  index32, rocsparse_index_base_zero, f32_r);
    const OnesProduct product(handle, a, 4, 4, 3);
    product.run(compute);
    product.expect_columns({303, 707, 30, 70});
}

Axis narrow_precisions() {
    return precisions({{i8_r, i8_r, i32_r, i32_r},
                       {i8_r, i8_r, f32_r, f32_r},
                       {f16_r, f16_r, f32_r, f32_r},
                       {bf16_r, bf16_r, f32_r, f32_r}});
}

Axis spmm_precisions() {
    return uniform() + narrow_precisions();
}

Axis algorithms(std::initializer_list<rocsparse_spmm_alg> own) {
    return axis(&Arguments::spmm_alg, {rocsparse_spmm_alg_default}) +
           axis(&Arguments::spmm_alg, own);
}

/// Adds the axes of the generic call to `form`, and the tables that every format has.
DenseProductForm add_cases(Suite& suite, DenseProductForm form, const Axis& indices,
                           const Axis& own_algorithms) {
    // Without an analysis, the buffer is null too.
    const Axis analyses = axis(&Arguments::analysis, {Analysis::none, Analysis::unused_info,
                                                      Analysis::done, Analysis::then_changed});
    form.own.insert(form.own.end(),
                    {indices, spmm_precisions(), own_algorithms, analyses, orders_b(), orders_c()});
    add_dense_product_cases(suite, form);
    const Axis all_batches =
        form.blocked ? batches(1, 3) : batches(1, 3) + batches(3, 1) + batches(2, 2);
    suite.add(quick, small_shape() * all_batches, form.cycled());
    const Axis shape = form.padded ? small_shape() : uneven_shape();
    suite.add(pre_checkin, shape * all_batches * form.both_ways() * orders_c() * widths({4, 7}),
              form.cycled());
    suite.add(pre_checkin, shape * orders_b() * orders_c() * operations_b() * form.both_ways(),
              form.cycled());
    suite.add(pre_checkin, shape * spmm_precisions() * form.both_ways(), form.cycled());
    return form;
}

/// Aligned row-major operands, which the kernels read and write in place.
Axis in_place() {
    return orders_b({by_rows}) * orders_c({by_rows}) * operations_b({op_n}) * paddings({0}) *
           axis(&Arguments::misaligned, {false});
}

Axis compressed_algorithms() {
    return algorithms({rocsparse_spmm_alg_csr, rocsparse_spmm_alg_csr_row_split,
                       rocsparse_spmm_alg_csr_nnz_split, rocsparse_spmm_alg_csr_merge_path});
}

/// Large real blocks, which a GPU multiplies in patches, reading B in either order.
void add_patch_cases(Suite& suite, const DenseProductForm& form, const Axis& indices) {
    const Axis real = uniform({f32_r, f64_r}) +
                      precisions({{f16_r, f16_r, f32_r, f32_r}, {bf16_r, bf16_r, f32_r, f32_r}});
    const Axis aligned = form.gathering * axis(&Arguments::misaligned, {false});
    const Axis tiny =
        axis(&Arguments::matrix, {{"rand5x7", [] { return uniform_random(5, 7, 3, 1); }}});
    const Axis layouts = directions() * orders_b() * operations_b({op_n}) * paddings({0});
    suite.add(quick, tiny * aligned * real * indices * block_dims({8}), form.cycled());
    suite.add(pre_checkin,
              tiny * aligned * real * layouts * block_dims({8, 16, 40}) * widths({4, 70}),
              form.cycled());
    suite.add(pre_checkin, small_shape() * aligned * real * block_dims({16}) * batches(1, 2),
              form.cycled());
    suite.add(pre_checkin,
              small_shape() * aligned * uniform({f32_r}) * block_dims({8}) * special_scalars(),
              form.cycled());
    if (form.padded) return;
    suite.add(quick, uneven_shape() * aligned * uniform({f64_r}) * block_dims({4}) * widths({3}),
              form.cycled());
    suite.add(pre_checkin, uneven_shape() * aligned * real * block_dims({8}) * widths({5, 36}),
              form.cycled());
}

void add_coo_cases(Suite& suite) {
    const DenseProductForm form = add_cases(
        suite, {}, index_types(),
        algorithms({rocsparse_spmm_alg_coo_segmented, rocsparse_spmm_alg_coo_segmented_atomic}));
    const Axis any_order = axis(&Arguments::storage_mode, {rocsparse_storage_mode_unsorted}) +
                           axis(&Arguments::spmm_alg, {rocsparse_spmm_alg_coo_atomic});
    suite.add(quick, small_shape() * any_order * form.gathering, form.cycled());
    const Axis kinds = batches(1, 1) + batches(2, 1) +
                       axis(&Arguments::matrix_type, {rocsparse_matrix_type_symmetric});
    suite.add(pre_checkin, uneven_shape() * any_order * kinds * operations(), form.cycled());
}

SUITE(spmm_csr, level3) {
    const DenseProductForm form = add_cases(suite, {}, index_pairs(), compressed_algorithms());
    const auto add = [&](Tier tier, const Axis& cases) { suite.add(tier, cases, form.cycled()); };
    // A GPU has a kernel for wide rows in B and C, one for B alone, and one that strides through B.
    const Axis to_columns = in_place() * orders_c({by_columns});
    const Axis kernels =
        form.gathering * (in_place() + to_columns + orders_b({by_columns}) * operations_b({op_n}));
    const Axis tiny = small_shape() * index_pairs(), odd = widths({3});
    add(quick, tiny * uniform() * kernels * widths({4}));
    add(quick, tiny * narrow_precisions() * form.gathering * odd);
    add(quick, tiny * spmm_precisions() * operations({op_c}) * odd);
    add(quick, uneven_shape() * kernels * uniform({f32_r}) * widths({4, 32}));
    add(quick, small_shape() * form.gathering * orders_b() * operations_b({op_n}) * widths({67}));
    add(quick, small_shape() * kernels * orders_b() * operations_b({op_c}) * uniform({f32_c}) *
                   widths({4}));

    // A small product of more than 64 bytes to a row is cut into slices, unless it is a batch.
    const Axis slices = form.gathering * in_place() * (widths({20}) + widths({19}) * paddings({1}));
    add(quick, tiny * uniform() * slices);
    add(quick, uneven_shape() * slices * uniform({f32_r}));
    add(quick, uneven_shape() * kernels * uniform({f32_r}) * widths({32}) * batches(1, 2));
    add(pre_checkin, (awkward_shapes() + disordered_shapes()) * slices * orders_c());
    add(pre_checkin, small_shape() * slices * special_scalars());
    add(pre_checkin, uneven_shape() * kernels * uniform() * widths({36, 132}) * batches(1, 2));

    add(pre_checkin, (awkward_shapes() + disordered_shapes()) * kernels * widths({8}));
    add(pre_checkin, uneven_shape() * kernels * uniform() * widths({8, 36, 132}));
    add(pre_checkin, small_shape() * kernels * special_scalars() * widths({4}));
    add(pre_checkin, medium_shapes() * form.gathering * in_place() * widths({4}));
    add(nightly, large_shapes() * form.gathering * in_place() * widths({4, 16}));
    suite.add_bad_arguments(bad_arguments);
    suite.add(quick, "mismatched_operands", mismatched_operands);
    suite.add(quick, "wider_product_after_preprocessing", wider_product_after_preprocessing);
}

SUITE(spmm_csc, level3) {
    add_cases(suite,
              {.own = {}, .gathering = operations({op_t, op_c}), .scattering = operations({op_n})},
              index_pairs(), compressed_algorithms());
}

SUITE(spmm_coo, level3) {
    add_coo_cases(suite);
}

SUITE(spmm_coo_aos, level3) {
    add_coo_cases(suite);
}

SUITE(spmm_bsr, level3) {
    const DenseProductForm form =
        add_cases(suite, {.own = {block_dims({2, 3, 5}), directions()}, .blocked = true},
                  index_pairs(), algorithms({rocsparse_spmm_alg_bsr}));
    suite.add(quick,
              small_shape() * index_pairs() * spmm_precisions() * form.gathering * widths({4}) *
                  block_dims({3}),
              form.cycled());
    add_patch_cases(suite, form, index_pairs());
    // Slices that stride through B.
    suite.add(quick,
              small_shape() * index_pairs() * uniform({f64_c}) * form.gathering *
                  orders_b({by_columns}) * operations_b({op_n}) * widths({6}),
              form.cycled());
    const Axis single = form.gathering * uniform({f32_r});
    suite.add(quick, small_shape() * index_pairs() * single * block_dims({7}) * widths({4}),
              form.cycled());
    suite.add(quick, uneven_shape() * single * block_dims({2}) * widths({3}), form.cycled());
    suite.add(pre_checkin,
              uneven_shape() * form.gathering * uniform({f32_r, f64_c}) * block_dims({5, 9, 13}) *
                  widths({4, 18}),
              form.cycled());
}

SUITE(spmm_bell, level3) {
    const DenseProductForm form = add_cases(
        suite, {.own = {block_dims({2, 1, 5}), directions()}, .blocked = true, .padded = true},
        index_types(), algorithms({rocsparse_spmm_alg_bell}));
    add_patch_cases(suite, form, index_types());
    suite.add(quick, "blocks_are_stored_slot_by_slot", blocks_are_stored_slot_by_slot);
}

}  // namespace
}  // namespace anysparse::clients
