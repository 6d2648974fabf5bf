#include "tests/auxiliary/accessors.hpp"
#include "tests/level2/products.hpp"

namespace anysparse::clients {
namespace {

SpMat csr(i64 size = 4, rocsparse_index_base base = base0) {
    return SpMat(rocsparse_create_csr_descr, size, size, 3, address(1), address(2), address(3),
                 index32, index32, base, f32_r);
}

void bad_arguments(Spoiler& s) {
    const SpMat a = csr(Spoiler::valid_size);
    const auto descr = [&] { return s.pointer("descr", a); };
    s.each([&] { return rocsparse_destroy_spmat_descr(descr()); });
    s.each([&] {
        return rocsparse_spmat_get_size(descr(), s.array("rows"), s.array("cols"), s.array("nnz"));
    });
    s.each([&] { return rocsparse_spmat_get_nnz(descr(), s.array("nnz")); });
    s.each([&] { return rocsparse_spmat_set_nnz(descr(), s.size("nnz")); });
    s.each([&] { return rocsparse_spmat_get_format(descr(), s.array("format")); });
    s.each([&] { return rocsparse_spmat_get_index_base(descr(), s.array("idx_base")); });
    s.each([&] { return rocsparse_spmat_get_values(descr(), s.array("values")); });
    s.each([&] { return rocsparse_const_spmat_get_values(descr(), s.array("values")); });
    s.each([&] { return rocsparse_spmat_set_values(descr(), s.array("values")); });
    s.each([&] { return rocsparse_spmat_get_strided_batch(descr(), s.array("batch_count")); });
    s.each([&] { return rocsparse_spmat_set_strided_batch(descr(), 1); });
    s.each([&] { return rocsparse_coo_set_strided_batch(descr(), 1, 0); });
    s.each([&] { return rocsparse_csr_set_strided_batch(descr(), 1, 0, 0); });
    s.each([&] { return rocsparse_csc_set_strided_batch(descr(), 1, 0, 0); });
    const auto attribute = [&](auto function) {
        s.each([&] {
            return function(descr(), s.choice("attribute", rocsparse_spmat_fill_mode),
                            s.array("data"), 4);
        });
        EXPECT_TRUE(refused(function(a, rocsparse_spmat_fill_mode, address(1), 8), invalid_size,
                            "data_size"));
    };
    attribute(rocsparse_spmat_get_attribute);
    attribute(rocsparse_spmat_set_attribute);
}

void attributes_are_set_singly() {
    const std::array attributes{rocsparse_spmat_fill_mode, rocsparse_spmat_diag_type,
                                rocsparse_spmat_matrix_type, rocsparse_spmat_storage_mode};
    const std::array<int, 4> changed{rocsparse_fill_mode_upper, rocsparse_diag_type_unit,
                                     rocsparse_matrix_type_triangular,
                                     rocsparse_storage_mode_unsorted};
    std::array<int, 4> expected{rocsparse_fill_mode_lower, rocsparse_diag_type_non_unit,
                                rocsparse_matrix_type_general, rocsparse_storage_mode_sorted};
    const SpMat a = csr();
    const auto read_all = [&] {
        std::array values{-1, -1, -1, -1};
        for (int i = 0; i < 4; ++i)
            check(rocsparse_spmat_get_attribute(a, attributes[i], &values[i], sizeof(int)));
        return values;
    };
    EXPECT_EQ(read_all(), expected);
    for (int i = 0; i < 4; ++i) {
        a.set(attributes[i], changed[i]);
        expected[i] = changed[i];
        const int too_large = changed[i] + 1;
        EXPECT_TRUE(
            refused(rocsparse_spmat_set_attribute(a, attributes[i], &too_large, sizeof(int)),
                    invalid_value, "data is"));
        EXPECT_EQ(read_all(), expected);
    }
}

/// The order of calls of a product whose output's size is not known at first.
void arrays_arrive_after_creation() {
    const SpMat a(rocsparse_create_csr_descr, 4, 4, 0, nullptr, nullptr, nullptr, index32, index32,
                  base0, f32_r);
    check(rocsparse_csr_set_pointers(a, address(1), nullptr, nullptr));
    check(rocsparse_spmat_set_values(a, nullptr));
    check(rocsparse_spmat_set_nnz(a, 16));
    EXPECT_EQ(got(rocsparse_spmat_get_nnz, a), 16);
    EXPECT_TRUE(refused(rocsparse_csr_set_pointers(a, address(1), nullptr, nullptr),
                        invalid_pointer, "csr_col_ind"));
    check(rocsparse_csr_set_pointers(a, address(1), address(2), address(3)));
    check(rocsparse_spmat_set_values(a, address(4)));
    EXPECT_EQ(got(rocsparse_spmat_get_values, a), address(4));
}

void nnz_is_limited() {
    const SpMat small = csr();
    EXPECT_TRUE(refused(rocsparse_spmat_set_nnz(small, 17), invalid_size, "nnz is 17"));
    EXPECT_EQ(got(rocsparse_spmat_get_nnz, small), 3);
    for (const auto& [base, most] :
         {std::pair(base0, i64{2147483647}), std::pair(base1, i64{2147483646})}) {
        const SpMat large = csr(100000, base);
        check(rocsparse_spmat_set_nnz(large, most));
        EXPECT_TRUE(
            refused(rocsparse_spmat_set_nnz(large, most + 1), invalid_size, "32-bit offsets"));
    }
    const SpMat ell(rocsparse_create_ell_descr, 4, 4, address(1), address(2), 2, index32, base0,
                    f32_r);
    EXPECT_TRUE(refused(rocsparse_spmat_set_nnz(ell, 4), invalid_value, "ELL"));
}

void set_nnz_drops_the_analysis() {
    const Handle handle;
    RowCounter p(handle, {3000, 1, 2});
    check(p.spmv(handle, rocsparse_spmv_stage_preprocess));
    p.matrix.offsets.write_indices(Indices{0, 1, 2, 3000}, base0);
    check(rocsparse_spmat_set_nnz(p.matrix_descr, 3000));
    check(p.spmv(handle, rocsparse_spmv_stage_compute));
    EXPECT_EQ(p.y.read(), (Values{1, 1, 2998}));
}

void batches_are_counted_and_checked() {
    const SpMat a = csr();
    const auto count_after = [&](rocsparse_status status) {
        check(status);
        return got(rocsparse_spmat_get_strided_batch, a);
    };
    EXPECT_EQ(got(rocsparse_spmat_get_strided_batch, a), 1);
    EXPECT_EQ(count_after(rocsparse_spmat_set_strided_batch(a, 2)), 2);
    EXPECT_EQ(count_after(rocsparse_coo_set_strided_batch(a, 3, 3)), 3);
    EXPECT_EQ(count_after(rocsparse_csr_set_strided_batch(a, 4, 0, 3)), 4);
    EXPECT_EQ(count_after(rocsparse_csc_set_strided_batch(a, 5, 5, 3)), 5);

    const auto expect_named = [](rocsparse_status status, const std::string& name) {
        EXPECT_TRUE(refused(status, invalid_value, ": " + name + " is"));
    };
    expect_named(rocsparse_spmat_set_strided_batch(a, 0), "batch_count");
    expect_named(rocsparse_coo_set_strided_batch(a, 0, 3), "batch_count");
    expect_named(rocsparse_coo_set_strided_batch(a, 2, -1), "batch_stride");
    expect_named(rocsparse_csr_set_strided_batch(a, -1, 5, 3), "batch_count");
    expect_named(rocsparse_csr_set_strided_batch(a, 2, -1, 3), "offsets_batch_stride");
    expect_named(rocsparse_csr_set_strided_batch(a, 2, 5, -1), "columns_values_batch_stride");
    expect_named(rocsparse_csc_set_strided_batch(a, 0, 5, 3), "batch_count");
    expect_named(rocsparse_csc_set_strided_batch(a, 2, -1, 3), "offsets_batch_stride");
    expect_named(rocsparse_csc_set_strided_batch(a, 2, 5, -1), "rows_values_batch_stride");
    EXPECT_EQ(got(rocsparse_spmat_get_strided_batch, a), 5);
}

SUITE(spmat_descr, auxiliary) {
    suite.add_bad_arguments(bad_arguments, {f32_r});
    suite.add(quick, "attributes_are_set_singly", attributes_are_set_singly);
    suite.add(quick, "arrays_arrive_after_creation", arrays_arrive_after_creation);
    suite.add(quick, "nnz_is_limited", nnz_is_limited);
    suite.add(quick, "set_nnz_drops_the_analysis", set_nnz_drops_the_analysis);
    suite.add(quick, "batches_are_counted_and_checked", batches_are_counted_and_checked);
}

}  // namespace
}  // namespace anysparse::clients
