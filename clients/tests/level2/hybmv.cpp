#include "tests/level2/formats.hpp"

#include <cstring>

namespace anysparse::clients {
namespace {

Axis partitions(std::initializer_list<rocsparse_hyb_partition> values) {
    return axis(&Arguments::partition, values);
}

void bad_arguments(Spoiler& s) {
    const MatDescr descr;
    const HybMat hyb, other;
    s.each([&] { return rocsparse_create_hyb_mat(s.array("hyb")); });
    s.each([&] { return rocsparse_copy_hyb_mat(s.pointer("dest", hyb), s.pointer("src", other)); });
    EXPECT_EQ(rocsparse_destroy_hyb_mat(nullptr), rocsparse_status_success);

    // Whether the entries' arrays may be null shows only in the offsets, so these are real.
    const DeviceArray offsets(s.valid_handle, index32, Indices(Spoiler::valid_size + 1));
    const auto convert = [&](auto with) {
        return TYPED(csr2hyb, s.type)(s.handle(), s.size("m"), s.size("n"), with, AnyPointer{},
                                      s.pointer("csr_row_ptr", offsets), AnyPointer{},
                                      s.pointer("hyb", hyb), s.size("user_ell_width"),
                                      s.choice("partition_type", rocsparse_hyb_partition_user));
    };
    s.each([&] { return convert(s.pointer("descr", descr)); });
    expect_plain_descr_only(convert);
    check(convert(rocsparse_mat_descr(descr)));

    const auto multiply = [&](auto with) {
        return TYPED(hybmv, s.type)(s.handle(), s.choice("trans", op_n), s.scalar("alpha"), with,
                                    s.pointer("hyb", hyb), s.array("x"), s.scalar("beta"),
                                    s.array("y"));
    };
    s.each([&] { return multiply(s.pointer("descr", descr)); });
    expect_plain_descr_only(multiply);
}

struct Caller {
    Handle handle;
    MatDescr descr;

    rocsparse_status convert(const DeviceCsr& a, const HybMat& hyb,
                             rocsparse_hyb_partition partition, int width = 0) const {
        return rocsparse_scsr2hyb(handle, a.rows, a.cols, descr, a.values, a.offsets, a.columns,
                                  hyb, width, partition);
    }

    void multiply(const HybMat& hyb, const RowCounter& p) const {
        const float one = 1;
        check(rocsparse_shybmv(handle, op_n, &one, descr, hyb, p.x, &one, p.y));
    }
};

void leading_members_show_the_partition() {
    struct Leading {
        rocsparse_int m, n;
        rocsparse_hyb_partition partition;
        rocsparse_int ell_nnz, ell_width;
        const void *ell_col_ind, *ell_val;
        rocsparse_int coo_nnz;
    };
    const Caller c;
    const RowCounter p(c.handle, {7, 0, 2, 4});
    const HybMat hyb;
    const auto sizes = [&](rocsparse_hyb_partition partition) {
        check(c.convert(p.matrix, hyb, partition, 1));
        Leading seen;
        std::memcpy(&seen, static_cast<const void*>(rocsparse_hyb_mat(hyb)), sizeof seen);
        EXPECT_EQ(seen.partition, partition);
        return Indices{seen.m, seen.n, seen.ell_width, seen.ell_nnz, seen.coo_nnz};
    };
    EXPECT_EQ(sizes(rocsparse_hyb_partition_auto), (Indices{4, 7, 4, 16, 3}));
    EXPECT_EQ(sizes(rocsparse_hyb_partition_user), (Indices{4, 7, 1, 4, 10}));
    EXPECT_EQ(sizes(rocsparse_hyb_partition_max), (Indices{4, 7, 7, 28, 0}));
}

void copy_outlives_its_source() {
    const Caller c;
    const RowCounter first(c.handle, {7, 0, 2}), second(c.handle, {1, 5});
    const HybMat copy;
    {
        const HybMat source;
        check(c.convert(first.matrix, source, rocsparse_hyb_partition_auto));
        check(rocsparse_copy_hyb_mat(copy, source));
        check(c.convert(second.matrix, source, rocsparse_hyb_partition_auto));
        c.multiply(source, second);
    }
    c.multiply(copy, first);
    EXPECT_TRUE(first.holds(1));
    EXPECT_TRUE(second.holds(1));
}

void refusals_keep_the_matrix() {
    const Caller c;
    const RowCounter p(c.handle, {7, 0, 2});
    const HybMat hyb;
    check(c.convert(p.matrix, hyb, rocsparse_hyb_partition_auto));
    EXPECT_TRUE(refused(c.convert(p.matrix, hyb, rocsparse_hyb_partition_user, INT32_MAX),
                        rocsparse_status_invalid_size, "slots"));
    EXPECT_TRUE(refused(rocsparse_scsr2hyb(c.handle, 3, 7, c.descr, nullptr, p.matrix.offsets,
                                           p.matrix.columns, hyb, 0, rocsparse_hyb_partition_auto),
                        rocsparse_status_invalid_pointer, "csr_val"));
    const double one = 1;
    EXPECT_TRUE(refused(rocsparse_dhybmv(c.handle, op_n, &one, c.descr, hyb, p.x, &one, p.y),
                        rocsparse_status_type_mismatch, "precision"));
    c.multiply(hyb, p);
    EXPECT_TRUE(p.holds(1));
}

SUITE(hybmv, level2) {
    const ProductForm form = typed_form(suite, partitions({rocsparse_hyb_partition_auto}) +
                                                   partitions({rocsparse_hyb_partition_user}) *
                                                       axis(&Arguments::ell_width, {0, 3}));
    suite.describe = [](const Arguments& a) {
        return label(a.types.a, a.alpha, a.beta, a.operation, a.base, i64{a.partition},
                     a.ell_width);
    };
    const std::vector<Axis> cycled = form.cycled();
    add_format_cases(suite, form, awkward_shapes() + disordered_shapes() + medium_shapes(), cycled);
    suite.add(quick, small_shape() * uniform(), cycled);
    suite.add(quick, mixed_shape() * operations({op_n}), cycled);
    suite.add(pre_checkin, even_shapes() * partitions({rocsparse_hyb_partition_max}), cycled);
    suite.add(pre_checkin, mixed_shape() * repeated(200));
    suite.add(pre_checkin, suite.files, cycled);
    suite.add_bad_arguments(bad_arguments);
    suite.add(quick, "leading_members_show_the_partition", leading_members_show_the_partition);
    suite.add(quick, "copy_outlives_its_source", copy_outlives_its_source);
    suite.add(quick, "refusals_keep_the_matrix", refusals_keep_the_matrix);
}

}  // namespace
}  // namespace anysparse::clients
