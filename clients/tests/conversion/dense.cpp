#include "common/dense_layout.hpp"
#include "tests/conversion/dense_shapes.hpp"
#include "tests/suite.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace anysparse::clients {
namespace {

constexpr auto zero_based = rocsparse_index_base_zero;

Axis orders() {
    return axis(&Arguments::order_a, {by_rows, by_columns});
}

Axis all_types() {
    return uniform({f32_r, f64_r, f32_c, f64_c, f16_r, bf16_r});
}

/// The kernels are the same for every routine, so most get only `quick_shapes` in that tier.
void add_cases(Suite& suite, const Axis& quick_shapes, std::vector<Axis> cycled) {
    suite.describe = [](const Arguments& a) {
        return label(a.offset_type, a.index_type, a.types.a, a.direction, a.order_a, a.padding,
                     a.base);
    };
    cycled.insert(cycled.end(), {bases(), paddings(), alignments()});
    suite.add(quick, quick_shapes, cycled);
    suite.add(pre_checkin, (empty_shapes() + awkward_dense_shapes()) * bases(), cycled);
    suite.add(pre_checkin, medium_dense_shapes(), cycled);
    suite.add(nightly, dense_shape(2500, 2100, 100), cycled);
}

void add_to_dense_cases(Suite& suite, const Axis& quick_shapes, const std::vector<Axis>& cycled) {
    add_cases(suite, quick_shapes + small_shape() * axis(&Arguments::graph, {true}), cycled);
    suite.add(pre_checkin, disordered_shapes() * uniform({f32_r, f64_c}), cycled);
}

/// Rows that span several windows: one sorted, one reversed, and one whose ends are exchanged.
Axis wide_disordered_shape() {
    const auto make = [] {
        HostMatrix matrix = from_row_lengths(17'000, Indices(3, 90), 1);
        std::reverse(matrix.columns.begin() + 90, matrix.columns.begin() + 180);
        std::swap(matrix.columns[180], matrix.columns[269]);
        matrix.columns[200] = matrix.columns[250];
        return matrix;
    };
    return axis(&Arguments::matrix, {{"widedisordered", make}});
}

void nnz_bad_arguments(Spoiler& s) {
    const MatDescr descr;
    s.each([&] {
        return TYPED(nnz, s.type)(s.handle(), s.choice("dir", rocsparse_direction_row), s.size("m"),
                                  s.size("n"), s.pointer("descr", descr), s.array("A"),
                                  s.size("ld"), s.array("nnz_per_row_columns"),
                                  s.array("nnz_total_dev_host_ptr"));
    });
}

/// Only a matrix that has been read shows that the arrays of its entries are needed.
void spoil_to_sparse(Spoiler& s, auto function, std::array<const char*, 4> names) {
    constexpr i64 size = Spoiler::valid_size;
    const MatDescr descr;
    const DeviceArray dense(s.valid_handle, s.type, size * size, [](i64) { return 1; });
    s.each([&] {
        return function(s.handle(), s.size("m"), s.size("n"), s.pointer("descr", descr),
                        s.pointer("A", dense), s.size("ld"), s.array(names[0]), s.array(names[1]),
                        s.array(names[2]), s.array(names[3]));
    });
}

void spoil_to_dense(Spoiler& s, auto function, std::array<const char*, 3> names, auto... sizes) {
    const MatDescr descr;
    s.each([&] {
        return function(s.handle(), s.size("m"), s.size("n"), s.size(sizes)...,
                        s.pointer("descr", descr), s.array(names[0]), s.array(names[1]),
                        s.array(names[2]), s.array("A"), s.size("ld"));
    });
}

/// NaN, infinity and subnormal numbers go both ways unchanged.
void special_values_survive() {
    const Handle handle;
    const MatDescr descr;
    const std::vector<double> values{NAN, 0, std::numeric_limits<float>::denorm_min(), -HUGE_VAL};
    const DeviceArray dense(handle, f32_r, values), back(handle, f32_r, 4);
    const DeviceArray kept(handle, f32_r, 3), offsets(handle, i32_r, 3), columns(handle, i32_r, 3);
    const DeviceArray lengths(handle, index32, Indices{2, 1});
    check(rocsparse_sdense2csr(handle, 2, 2, descr, dense, 2, lengths, kept, offsets, columns));
    EXPECT_EQ(offsets.read_indices(), (Indices{0, 2, 3}));
    check(rocsparse_scsr2dense(handle, 2, 2, descr, kept, offsets, columns, back, 2));
    EXPECT_EQ(back.read_bytes(), dense.read_bytes());
}

void repeated_entries_add_up() {
    const Handle handle;
    const DeviceArray offsets(handle, index32, Indices{0, 3}),
        columns(handle, index32, Indices{1, 0, 1});
    for (const auto type : {f64_c, f32_r, f16_r, bf16_r}) {
        const DeviceArray values(handle, type, Values{3, 5, 10}), dense(handle, type, 3);
        const SpMat sparse(rocsparse_create_csr_descr, 1, 3, 3, offsets, columns, values, index32,
                           index32, zero_based, type);
        check(rocsparse_sparse_to_dense(handle, sparse, DnMat({1, 3, by_rows}, dense),
                                        rocsparse_sparse_to_dense_alg_default, nullptr,
                                        Spoiler::unreadable()));
        EXPECT_EQ(dense.read(), (Values{5, 13, 0}));
    }
}

/// From a few entries to 46341 x 46341 elements of 16 bits, and back.
void size_product_overflows(rocsparse_order order) {
    constexpr i64 n = 46341;
    const Handle handle;
    const HostMatrix pattern = with_long_rows(n, n, 2, 1, n, 1);
    const DeviceCsr from(handle, pattern, {bf16_r}, random_values(bf16_r, 1));
    DeviceCsr to(handle, pattern, {bf16_r}, random_values(bf16_r, 2));
    to.offsets.write_indices(Indices(n + 1), zero_based);
    to.columns.write_indices(Indices(to.nnz), zero_based);
    const DeviceArray elements(handle, bf16_r, n * n);
    const DnMat dense({n, n, order}, elements);
    check(rocsparse_sparse_to_dense(handle, SpMat(from), dense,
                                    rocsparse_sparse_to_dense_alg_default, nullptr,
                                    Spoiler::unreadable()));
    const SpMat result(to);
    const auto step = [&](std::size_t* bytes, void* buffer) {
        check(rocsparse_dense_to_sparse(handle, dense, result,
                                        rocsparse_dense_to_sparse_alg_default, bytes, buffer));
    };
    std::size_t bytes = 0;
    step(&bytes, nullptr);
    const DeviceArray buffer(handle, bytes);
    step(nullptr, buffer);
    step(&bytes, buffer);
    EXPECT_EQ(to.offsets.read_indices(), pattern.offsets);
    EXPECT_EQ(to.columns.read_indices(), pattern.columns);
    EXPECT_EQ(to.values.read_bytes(), from.values.read_bytes());
}

void generic_bad_arguments(Spoiler& s) {
    void* const array = Spoiler::unreadable();
    const DnMat dense({2, 4, by_rows}, array, s.type);
    const SpMat sparse(rocsparse_create_csr_descr, 2, 4, 5, array, array, array, index32, index32,
                       zero_based, s.type);
    std::size_t bytes = 0;
    const auto spoil = [&](auto function, const void* from, const void* to, auto alg) {
        s.each([&] {
            return function(s.handle(), s.pointer("mat_A", from), s.pointer("mat_B", to),
                            s.choice("alg", alg), s.pointer("buffer_size", &bytes), nullptr);
        });
    };
    spoil(rocsparse_dense_to_sparse, dense, sparse, rocsparse_dense_to_sparse_alg_default);
    spoil(rocsparse_sparse_to_dense, sparse, dense, rocsparse_sparse_to_dense_alg_default);

    const auto convert = [&](const DnMat& from, const SpMat& to) {
        return rocsparse_dense_to_sparse(s.valid_handle, from, to,
                                         rocsparse_dense_to_sparse_alg_default, &bytes, nullptr);
    };
    const SpMat ell(rocsparse_create_ell_descr, 2, 4, array, array, 1, index32, zero_based, s.type);
    EXPECT_TRUE(refused(convert({{4, 2, by_rows}, array, s.type}, sparse),
                        rocsparse_status_invalid_size, "mat_A"));
    EXPECT_TRUE(refused(convert({{2, 4, by_rows}, array, i8_r}, sparse),
                        rocsparse_status_not_implemented, "i8_r"));
    EXPECT_TRUE(refused(convert(dense, ell), rocsparse_status_not_implemented, "format"));
}

SUITE(nnz, conversion) {
    add_cases(suite, small_shape() * directions() + dense_shape(5, 0, 0),
              {uniform(), directions()});
    suite.add_bad_arguments(nnz_bad_arguments, {f32_r});
}

SUITE(dense2csr, conversion) {
    add_cases(suite, empty_shapes() + small_shape(), {uniform()});
    suite.add(quick, "special_values_survive", special_values_survive);
    suite.add_bad_arguments(
        [](Spoiler& s) {
            spoil_to_sparse(s, TYPED(dense2csr, s.type),
                            {"nnz_per_rows", "csr_val", "csr_row_ptr", "csr_col_ind"});
        },
        {f32_r});
}

SUITE(dense2csc, conversion) {
    add_cases(suite, small_shape(), {uniform()});
    suite.add_bad_arguments(
        [](Spoiler& s) {
            spoil_to_sparse(s, TYPED(dense2csc, s.type),
                            {"nnz_per_columns", "csc_val", "csc_col_ptr", "csc_row_ind"});
        },
        {f64_r});
}

SUITE(dense2coo, conversion) {
    add_cases(suite, small_shape(), {uniform()});
    suite.add_bad_arguments(
        [](Spoiler& s) {
            spoil_to_sparse(s, TYPED(dense2coo, s.type),
                            {"nnz_per_rows", "coo_val", "coo_row_ind", "coo_col_ind"});
        },
        {f32_c});
}

SUITE(csr2dense, conversion) {
    add_to_dense_cases(suite, empty_shapes() + dense_shape(17, 700, 90), {uniform()});
    suite.add(quick, wide_disordered_shape() * uniform({f64_c}));
    suite.add_bad_arguments(
        [](Spoiler& s) {
            spoil_to_dense(s, TYPED(csr2dense, s.type), {"csr_val", "csr_row_ptr", "csr_col_ind"});
        },
        {f32_r});
}

SUITE(csc2dense, conversion) {
    add_to_dense_cases(suite, {}, {uniform()});
    suite.add_bad_arguments(
        [](Spoiler& s) {
            spoil_to_dense(s, TYPED(csc2dense, s.type), {"csc_val", "csc_col_ptr", "csc_row_ind"});
        },
        {f64_r});
}

SUITE(coo2dense, conversion) {
    add_to_dense_cases(suite, {}, {uniform()});
    suite.add_bad_arguments(
        [](Spoiler& s) {
            spoil_to_dense(s, TYPED(coo2dense, s.type), {"coo_val", "coo_row_ind", "coo_col_ind"},
                           "nnz");
        },
        {f64_c});
}

SUITE(dense_to_sparse_csr, conversion) {
    add_cases(suite, small_shape() * all_types() * orders() + awkward_dense_shapes() * orders(),
              {index_pairs(), all_types(), orders()});
    suite.add_bad_arguments(generic_bad_arguments, {f32_r});
    suite.add(nightly, "size_product_overflows_by_rows", [] { size_product_overflows(by_rows); });
    suite.add(nightly, "size_product_overflows_by_columns",
              [] { size_product_overflows(by_columns); });
}

SUITE(dense_to_sparse_csc, conversion) {
    add_cases(suite, small_shape() * orders(), {index_pairs(), all_types(), orders()});
}

SUITE(dense_to_sparse_coo, conversion) {
    add_cases(suite, small_shape() * orders(), {index_types(), all_types(), orders()});
}

SUITE(dense_to_sparse_coo_aos, conversion) {
    add_cases(suite, small_shape(), {index_types(), all_types(), orders()});
}

SUITE(sparse_to_dense_csr, conversion) {
    add_to_dense_cases(suite, small_shape() * all_types() + dense_shape(2, 5000, 300) * orders(),
                       {index_pairs(), all_types(), orders()});
    suite.add(quick, wide_disordered_shape() * all_types(), {index_pairs(), orders()});
    suite.add(pre_checkin, wide_disordered_shape() * all_types() * orders(), {index_pairs()});
    suite.add(quick, "repeated_entries_add_up", repeated_entries_add_up);
}

SUITE(sparse_to_dense_csc, conversion) {
    add_to_dense_cases(suite, {}, {index_pairs(), all_types(), orders()});
}

SUITE(sparse_to_dense_coo, conversion) {
    add_to_dense_cases(suite, small_shape() * all_types(), {index_types(), all_types(), orders()});
}

SUITE(sparse_to_dense_coo_aos, conversion) {
    add_to_dense_cases(suite, {}, {index_types(), all_types(), orders()});
}

}  // namespace
}  // namespace anysparse::clients
