#include "tests/conversion/conversions.hpp"
#include "tests/conversion/formats.hpp"

namespace anysparse::clients {
namespace {

std::string describe(const Arguments& a) {
    return label(a.types.a, a.direction, a.row_block_dim, a.col_block_dim, a.base, a.target_base);
}

auto direction(Spoiler& s) {
    return s.choice("dir", rocsparse_direction_row);
}

Axis diagonal_first() {
    return only(disordered_shapes(), "diagonalfirst");
}

void repeated_entries_are_added() {
    const Handle handle;
    const MatDescr descr;
    const DeviceArray offsets(handle, index32, Indices{0, 1, 4});
    const DeviceArray columns(handle, index32, Indices{2, 0, 3, 3});
    const DeviceArray values(handle, f64_r, std::vector<double>{1, 2, 3, 10});
    const DeviceArray block_offsets(handle, index32, Indices(2));
    const DeviceArray block_columns(handle, index32, Indices(2)), blocks(handle, f64_r, 8);
    int count = 0;
    check(rocsparse_csr2bsr_nnz(handle, rocsparse_direction_row, 2, 4, descr, offsets, columns, 2,
                                descr, block_offsets, &count));
    ASSERT_EQ(count, 2);
    check(rocsparse_dcsr2bsr(handle, rocsparse_direction_row, 2, 4, descr, values, offsets, columns,
                             2, descr, blocks, block_offsets, block_columns));
    EXPECT_EQ(block_columns.read_indices(), (Indices{0, 1}));
    EXPECT_EQ(blocks.read(), (Values{0, 0, 2, 0, 1, 0, 0, 13}));
}

void csr2bsr_bad_arguments(Spoiler& s) {
    const MatDescr descr, unsorted,
        symmetric(rocsparse_index_base_zero, rocsparse_matrix_type_symmetric);
    const AnyPointer any = Spoiler::unreadable();
    s.each([&] {
        return rocsparse_csr2bsr_nnz(s.handle(), direction(s), s.size("m"), s.size("n"),
                                     s.pointer("csr_descr", descr), s.array("csr_row_ptr"), any,
                                     s.size("block_dim"), s.pointer("bsr_descr", descr),
                                     s.array("bsr_row_ptr"), s.array("bsr_nnz"));
    });
    s.each([&] {
        return TYPED(csr2bsr, s.type)(s.handle(), direction(s), s.size("m"), s.size("n"),
                                      s.pointer("csr_descr", descr), any, s.array("csr_row_ptr"),
                                      any, s.size("block_dim"), s.pointer("bsr_descr", descr), any,
                                      s.array("bsr_row_ptr"), any);
    });
    check(rocsparse_set_mat_storage_mode(unsorted, rocsparse_storage_mode_unsorted));
    const auto count = [&](rocsparse_mat_descr from, const int* offsets, const int* columns) {
        return rocsparse_csr2bsr_nnz(s.valid_handle, rocsparse_direction_row, 1, 1, from, offsets,
                                     columns, 2, descr, any, any);
    };
    EXPECT_EQ(count(unsorted, any, any), rocsparse_status_requires_sorted_storage);
    EXPECT_EQ(count(symmetric, any, any), rocsparse_status_not_implemented);
    EXPECT_TRUE(refused(count(descr, DeviceArray(s.valid_handle, index32, Indices{0, 1}), nullptr),
                        rocsparse_status_invalid_pointer, "csr_col_ind"));
}

SUITE(csr2bsr, conversion) {
    suite.describe = describe;
    add_format_cases(suite, {.capturable = false}, {block_dims({1, 2, 3, 4}), directions()});
    suite.add(quick, diagonal_first() * uniform() + disordered_shapes(),
              {block_dims({2, 3, 1}), bases(), target_bases()});
    suite.add(pre_checkin, (small_shape() + mixed_shape()) * block_dims({8, 17, 70}),
              {directions()});
    suite.add(pre_checkin, suite.files, {block_dims({2, 3})});
    suite.add(quick, "repeated_entries_are_added", repeated_entries_are_added);
    suite.add_bad_arguments(csr2bsr_bad_arguments, {f32_r});
}

SUITE(csr2gebsr, conversion) {
    suite.describe = describe;
    const FormatShapes shapes{.quick_shapes =
                                  small_shape() * directions() + mixed_shape() + diagonal_first(),
                              .capturable = false};
    add_format_cases(suite, shapes, {block_shapes({{1, 3}, {3, 1}, {2, 5}, {5, 2}}), directions()});
    suite.add_bad_arguments(
        [](Spoiler& s) {
            const MatDescr descr;
            const AnyPointer any = Spoiler::unreadable();
            s.each([&] {
                return TYPED(csr2gebsr_buffer_size, s.type)(
                    s.handle(), direction(s), s.size("m"), s.size("n"),
                    s.pointer("csr_descr", descr), any, s.array("csr_row_ptr"), any,
                    s.size("row_block_dim"), s.size("col_block_dim"), s.array("buffer_size"));
            });
            s.each([&] {
                return rocsparse_csr2gebsr_nnz(
                    s.handle(), direction(s), 1, 1, descr, any, any, s.pointer("bsr_descr", descr),
                    s.array("bsr_row_ptr"), s.size("row_block_dim"), s.size("col_block_dim"),
                    s.array("bsr_nnz_devhost"), any);
            });
        },
        {f64_r});
}

void gebsr2gebsr_bad_arguments(Spoiler& s) {
    const MatDescr descr;
    const AnyPointer any = Spoiler::unreadable();
    s.each([&] {
        return rocsparse_gebsr2gebsr_nnz(
            s.handle(), direction(s), s.size("mb"), s.size("nb"), s.size("nnzb"),
            s.pointer("descr_A", descr), s.array("bsr_row_ptr_A"), s.array("bsr_col_ind_A"),
            s.size("row_block_dim_A"), s.size("col_block_dim_A"), s.pointer("descr_C", descr),
            s.array("bsr_row_ptr_C"), s.size("row_block_dim_C"), s.size("col_block_dim_C"),
            s.array("nnz_total_dev_host_ptr"), s.array("temp_buffer"));
    });
    s.each([&] {
        return TYPED(gebsr2gebsr, s.type)(
            s.handle(), direction(s), 1, 1, 1, descr, s.array("bsr_val_A"), any, any, 2, 2,
            s.pointer("descr_C", descr), s.array("bsr_val_C"), s.array("bsr_row_ptr_C"),
            s.array("bsr_col_ind_C"), s.size("row_block_dim_C"), s.size("col_block_dim_C"),
            s.array("temp_buffer"));
    });
    EXPECT_TRUE(refused(rocsparse_sgebsr2gebsr_buffer_size(s.valid_handle, rocsparse_direction_row,
                                                           1 << 12, 1 << 12, 1 << 23, descr, any,
                                                           any, any, 16, 16, 2, 2, any),
                        rocsparse_status_invalid_size, "stored values"));
}

SUITE(gebsr2gebsr, conversion) {
    suite.describe = [](const Arguments& a) {
        return describe(a) + "_" + label(a.target_row_block_dim, a.target_col_block_dim);
    };
    add_format_cases(suite, {.quick_shapes = small_shape() * directions() + diagonal_first()},
                     {block_shapes({{1, 1}, {2, 3}, {3, 1}}), directions(),
                      target_blocks({{1, 2}, {4, 1}, {3, 3}, {2, 5}})});
    suite.add_bad_arguments(gebsr2gebsr_bad_arguments, {f32_c});
}

SUITE(bsr2csr, conversion) {
    suite.describe = describe;
    add_format_cases(suite, {}, {block_dims({1, 2, 3}), directions()});
    suite.add(pre_checkin, small_shape() * block_dims({8, 17, 40}) * directions());
    suite.add_bad_arguments(
        [](Spoiler& s) {
            const MatDescr descr;
            s.each([&] {
                return TYPED(bsr2csr, s.type)(
                    s.handle(), direction(s), s.size("mb"), s.size("nb"),
                    s.pointer("bsr_descr", descr), s.array("bsr_val"), s.array("bsr_row_ptr"),
                    s.array("bsr_col_ind"), s.size("block_dim"), s.pointer("csr_descr", descr),
                    s.array("csr_val"), s.array("csr_row_ptr"), s.array("csr_col_ind"));
            });
        },
        {f64_c});
}

SUITE(gebsr2csr, conversion) {
    suite.describe = describe;
    add_format_cases(suite, {.quick_shapes = small_shape() * directions()},
                     {block_shapes({{1, 3}, {3, 1}, {2, 3}, {4, 2}}), directions()});
    suite.add_bad_arguments(
        [](Spoiler& s) {
            const MatDescr descr;
            const AnyPointer any = Spoiler::unreadable();
            const auto call = [&](rocsparse_handle handle, int mb, int height, int width) {
                return TYPED(gebsr2csr, s.type)(handle, rocsparse_direction_row, mb, 1, descr, any,
                                                any, any, height, width, descr, any, any, any);
            };
            s.each([&] {
                return call(s.handle(), s.size("mb"), s.size("row_block_dim"),
                            s.size("col_block_dim"));
            });
            EXPECT_TRUE(refused(call(s.valid_handle, 1 << 30, 2, 1), rocsparse_status_invalid_size,
                                "rows are too many"));
        },
        {f32_r});
}

SUITE(gebsr2gebsc, conversion) {
    suite.describe = [](const Arguments& a) {
        return label(a.types.a, a.action, a.row_block_dim, a.col_block_dim, a.base);
    };
    add_format_cases(suite, {.quick_shapes = small_shape() * actions() + mixed_shape()},
                     {block_shapes({{1, 1}, {2, 3}, {3, 1}})});
    suite.add_bad_arguments(
        [](Spoiler& s) {
            s.each([&] {
                return TYPED(gebsr2gebsc_buffer_size, s.type)(
                    s.handle(), 1, 1, s.size("nnzb"), Spoiler::unreadable(), s.array("bsr_row_ptr"),
                    s.array("bsr_col_ind"), 2, 2, s.array("p_buffer_size"));
            });
            s.each([&] {
                return TYPED(gebsr2gebsc, s.type)(
                    s.handle(), s.size("mb"), s.size("nb"), s.size("nnzb"), s.array("bsr_val"),
                    s.array("bsr_row_ptr"), s.array("bsr_col_ind"), s.size("row_block_dim"),
                    s.size("col_block_dim"), s.array("bsc_val"), s.array("bsc_row_ind"),
                    s.array("bsc_col_ptr"), s.choice("copy_values", rocsparse_action_numeric),
                    s.base(), s.array("temp_buffer"));
            });
        },
        {f32_r});
}

SUITE(bsrpad_value, conversion) {
    suite.describe = describe;
    const Axis stencil = only(awkward_shapes(), "L2D23x19"), value = scalars({{{3, -2}, 0}});
    suite.add(quick, stencil * uniform(),
              {block_dims({2, 4}), directions(), bases(), graphs(), value});
    suite.add(quick, only(awkward_shapes(), "1x1") * block_dims({1, 140}), {value});
    suite.add(quick, diagonal_first() * block_dims({2, 4}), {value, bases()});
    // These have no last diagonal block.
    suite.add(quick,
              without(empty_shapes(), {"0x5", "noentries1x1"}) + only(awkward_shapes(), "3000x1"),
              {block_dims({2})});
    suite.add_bad_arguments(
        [](Spoiler& s) {
            const MatDescr descr;
            s.each([&] {
                return rocsparse_sbsrpad_value(s.handle(), s.size("m"), s.size("mb"),
                                               s.size("nnzb"), s.size("block_dim"), 1,
                                               s.pointer("bsr_descr", descr), s.array("bsr_val"),
                                               s.array("bsr_row_ptr"), s.array("bsr_col_ind"));
            });
            const AnyPointer any = Spoiler::unreadable();
            EXPECT_TRUE(refused(
                rocsparse_sbsrpad_value(s.valid_handle, 9, 2, 1, 4, 1, descr, any, any, any),
                rocsparse_status_invalid_size, "mb is 2"));
        },
        {f32_r});
}

}  // namespace
}  // namespace anysparse::clients
