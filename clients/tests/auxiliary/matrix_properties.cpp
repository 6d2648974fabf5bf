#include "tests/auxiliary/accessors.hpp"
#include "tests/level2/products.hpp"

namespace anysparse::clients {
namespace {

auto properties_of(rocsparse_mat_descr descr) {
    return std::tuple(rocsparse_get_mat_index_base(descr), rocsparse_get_mat_type(descr),
                      rocsparse_get_mat_fill_mode(descr), rocsparse_get_mat_diag_type(descr),
                      rocsparse_get_mat_storage_mode(descr));
}

constexpr std::tuple defaults(base0, rocsparse_matrix_type_general, rocsparse_fill_mode_lower,
                              rocsparse_diag_type_non_unit, rocsparse_storage_mode_sorted);

void descr_bad_arguments(Spoiler& s) {
    const MatDescr descr, other;
    s.each([&] { return rocsparse_create_mat_descr(s.array("descr")); });
    s.each([&] {
        return rocsparse_copy_mat_descr(s.pointer("dest", descr), s.pointer("src", other));
    });
    EXPECT_TRUE(refused(rocsparse_copy_mat_descr(descr, descr), invalid_pointer, "src and dest"));
    const auto setter = [&](auto set, const char* name, auto valid) {
        s.each([&] { return set(s.pointer("descr", descr), s.choice(name, valid)); });
    };
    setter(rocsparse_set_mat_index_base, "base", base1);
    setter(rocsparse_set_mat_type, "type", rocsparse_matrix_type_symmetric);
    setter(rocsparse_set_mat_fill_mode, "fill_mode", rocsparse_fill_mode_upper);
    setter(rocsparse_set_mat_diag_type, "diag_type", rocsparse_diag_type_unit);
    setter(rocsparse_set_mat_storage_mode, "storage_mode", rocsparse_storage_mode_unsorted);
    EXPECT_EQ(properties_of(descr), defaults);
    EXPECT_EQ(properties_of(nullptr), defaults);
    EXPECT_EQ(rocsparse_destroy_mat_descr(nullptr), rocsparse_status_success);
}

void properties_are_set_singly_and_copied() {
    const Owned<rocsparse_mat_descr, rocsparse_destroy_mat_descr> descr(rocsparse_create_mat_descr);
    auto expected = defaults;
    EXPECT_EQ(properties_of(descr), expected);
    const auto change = [&]<class Enum>(auto set, Enum value) {
        check(set(descr, value));
        std::get<Enum>(expected) = value;
        EXPECT_EQ(properties_of(descr), expected);
    };
    change(rocsparse_set_mat_index_base, base1);
    change(rocsparse_set_mat_type, rocsparse_matrix_type_triangular);
    change(rocsparse_set_mat_fill_mode, rocsparse_fill_mode_upper);
    change(rocsparse_set_mat_diag_type, rocsparse_diag_type_unit);
    change(rocsparse_set_mat_storage_mode, rocsparse_storage_mode_unsorted);

    const MatDescr copy;
    check(rocsparse_copy_mat_descr(copy, descr));
    check(rocsparse_copy_mat_descr(descr, MatDescr()));
    EXPECT_EQ(properties_of(copy), expected);
    EXPECT_EQ(properties_of(descr), defaults);
}

SUITE(mat_descr, auxiliary) {
    suite.add_bad_arguments(descr_bad_arguments, {f32_r});
    suite.add(quick, "properties_are_set_singly_and_copied", properties_are_set_singly_and_copied);
}

void info_bad_arguments(Spoiler& s) {
    const MatInfo info, other;
    s.each([&] { return rocsparse_create_mat_info(s.array("info")); });
    s.each(
        [&] { return rocsparse_copy_mat_info(s.pointer("dest", info), s.pointer("src", other)); });
    EXPECT_TRUE(refused(rocsparse_copy_mat_info(info, info), invalid_pointer, "src and dest"));
    EXPECT_EQ(rocsparse_destroy_mat_info(nullptr), rocsparse_status_success);
}

void a_copied_analysis_outlives_its_source() {
    const Handle handle;
    const MatDescr descr;
    const MatInfo copy;
    const RowCounter analysed(handle, {3000, 1, 2}), other(handle, {4, 5});
    {
        const MatInfo source;
        const DeviceCsr& a = analysed.matrix;
        check(rocsparse_scsrmv_analysis(handle, op_n, a.rows, a.cols, a.nnz, descr, a.values,
                                        a.offsets, a.columns, source));
        check(rocsparse_copy_mat_info(copy, source));
    }
    const auto multiply = [&](const RowCounter& p) {
        const float one = 1;
        return rocsparse_scsrmv(handle, op_n, p.matrix.rows, p.matrix.cols, p.matrix.nnz, &one,
                                descr, p.matrix.values, p.matrix.offsets, p.matrix.columns, copy,
                                p.x, &one, p.y);
    };
    check(multiply(analysed));
    EXPECT_TRUE(analysed.holds(1));
    EXPECT_TRUE(refused(multiply(other), invalid_size, "analysed"));

    check(rocsparse_copy_mat_info(copy, MatInfo()));
    check(multiply(other));
    EXPECT_TRUE(other.holds(1));
}

SUITE(mat_info, auxiliary) {
    suite.add_bad_arguments(info_bad_arguments, {f32_r});
    suite.add(quick, "a_copied_analysis_outlives_its_source",
              a_copied_analysis_outlives_its_source);
}

}  // namespace
}  // namespace anysparse::clients
