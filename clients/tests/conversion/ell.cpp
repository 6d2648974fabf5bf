#include "tests/conversion/formats.hpp"

namespace anysparse::clients {
namespace {

std::string describe(const Arguments& a) {
    return label(a.types.a, a.base, a.target_base);
}

SUITE(csr2ell, conversion) {
    suite.describe = describe;
    add_format_cases(suite, {small_padded_shapes(), paddable_shapes()});
    suite.add_bad_arguments(
        [](Spoiler& s) {
            const MatDescr descr;
            s.each([&] {
                return rocsparse_csr2ell_width(
                    s.handle(), s.size("m"), s.pointer("csr_descr", descr), s.array("csr_row_ptr"),
                    s.pointer("ell_descr", descr), s.array("ell_width"));
            });
            s.each([&] {
                return TYPED(csr2ell, s.type)(
                    s.handle(), s.size("m"), s.pointer("csr_descr", descr), s.array("csr_val"),
                    s.array("csr_row_ptr"), s.array("csr_col_ind"), s.pointer("ell_descr", descr),
                    s.size("ell_width"), s.array("ell_val"), s.array("ell_col_ind"));
            });
        },
        {f32_r});
}

void padding_may_be_anywhere() {
    const Handle handle;
    const MatDescr descr;
    const DeviceArray slots(handle, index32, Indices{-1, 1, 2, 3, 0, 2});
    const DeviceArray slot_values(handle, f64_r, std::vector<double>{1, 2, 3, 4, 5, 6});
    const DeviceArray offsets(handle, index32, Indices(3)), columns(handle, index32, Indices(4));
    const DeviceArray values(handle, f64_r, 4);
    int nnz = 0;
    check(rocsparse_ell2csr_nnz(handle, 2, 3, descr, 3, slots, descr, offsets, &nnz));
    ASSERT_EQ(nnz, 4);
    check(rocsparse_dell2csr(handle, 2, 3, descr, 3, slot_values, slots, descr, values, offsets,
                             columns));
    EXPECT_EQ(offsets.read_indices(), (Indices{0, 2, 4}));
    EXPECT_EQ(columns.read_indices(), (Indices{2, 0, 1, 2}));
    EXPECT_EQ(values.read(), (Values{3, 5, 2, 6}));
}

SUITE(ell2csr, conversion) {
    suite.describe = describe;
    add_format_cases(suite, {small_padded_shapes(), paddable_shapes()});
    suite.add(quick, "padding_may_be_anywhere", padding_may_be_anywhere);
    suite.add_bad_arguments(
        [](Spoiler& s) {
            const MatDescr descr;
            s.each([&] {
                return rocsparse_ell2csr_nnz(s.handle(), s.size("m"), s.size("n"),
                                             s.pointer("ell_descr", descr), s.size("ell_width"),
                                             s.array("ell_col_ind"), s.pointer("csr_descr", descr),
                                             s.array("csr_row_ptr"), s.array("csr_nnz"));
            });
            s.each([&] {
                return TYPED(ell2csr, s.type)(s.handle(), s.size("m"), s.size("n"),
                                              s.pointer("ell_descr", descr), s.size("ell_width"),
                                              s.array("ell_val"), s.array("ell_col_ind"),
                                              s.pointer("csr_descr", descr), s.array("csr_val"),
                                              s.array("csr_row_ptr"), s.array("csr_col_ind"));
            });
        },
        {f32_r});
}

void hyb2csr_bad_arguments(Spoiler& s) {
    const MatDescr descr;
    const HybMat hyb;
    const DeviceArray offsets(s.valid_handle, index32, Indices{0, 1});
    const DeviceArray columns(s.valid_handle, index32, Indices{0});
    const DeviceArray values(s.valid_handle, f32_r, std::vector<double>{1});
    check(rocsparse_scsr2hyb(s.valid_handle, 1, 1, descr, values, offsets, columns, hyb, 0,
                             rocsparse_hyb_partition_auto));
    s.each([&] {
        return rocsparse_hyb2csr_buffer_size(s.handle(), s.pointer("descr", descr),
                                             s.pointer("hyb", hyb), s.array("csr_row_ptr"),
                                             s.array("buffer_size"));
    });
    s.each([&] {
        return rocsparse_shyb2csr(s.handle(), s.pointer("descr", descr), s.pointer("hyb", hyb),
                                  s.array("csr_val"), s.array("csr_row_ptr"),
                                  s.array("csr_col_ind"), s.array("temp_buffer"));
    });
    const AnyPointer any = Spoiler::unreadable();
    EXPECT_EQ(rocsparse_dhyb2csr(s.valid_handle, descr, hyb, any, any, any, any),
              rocsparse_status_type_mismatch);
}

SUITE(hyb2csr, conversion) {
    suite.describe = [](const Arguments& a) {
        return describe(a) + "_" + label(i64{a.partition}, a.ell_width);
    };
    add_format_cases(suite, {});
    const Axis partitions = axis(&Arguments::partition, {rocsparse_hyb_partition_user}) *
                                axis(&Arguments::ell_width, {0, 40}) +
                            axis(&Arguments::partition, {rocsparse_hyb_partition_max});
    suite.add(quick, only(awkward_shapes(), "ramp70") * partitions, {bases(), target_bases()});
    suite.add_bad_arguments(hyb2csr_bad_arguments, {f32_r});
}

}  // namespace
}  // namespace anysparse::clients
