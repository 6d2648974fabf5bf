#include "tests/suite.hpp"

#include "matrices/generators.hpp"

#include <cmath>

namespace anysparse::clients {
namespace {

/// It needs more colours than one mask holds.
Axis clique() {
    return axis(&Arguments::matrix,
                {{"clique67", [] { return from_row_lengths(67, Indices(67, 67), 1); }}});
}

void bad_arguments(Spoiler& s) {
    const MatDescr descr;
    const MatInfo info;
    int count = 0;
    s.each([&] {
        return TYPED(csrcolor, s.type)(
            s.handle(), s.size("m"), s.size("nnz"), s.pointer("descr", descr), s.array("csr_val"),
            s.array("csr_row_ptr"), s.array("csr_col_ind"), s.scalar("fraction_to_color"),
            s.pointer("ncolors", &count), s.array("coloring"), nullptr, s.pointer("info", info));
    });
    const AnyPointer p = Spoiler::unreadable();
    for (const double fraction : {-0.1, 1.1, double{NAN}})
        EXPECT_TRUE(refused(rocsparse_dcsrcolor(s.valid_handle, 5, 5, descr, p, p, p, &fraction,
                                                &count, p, p, info),
                            rocsparse_status_invalid_value, "fraction_to_color"));
}

SUITE(csrcolor, reordering) {
    suite.describe = [](const Arguments& a) {
        return label(a.types.a, Number(a.fraction_to_color), a.action, a.base);
    };
    const Axis fractions = axis(&Arguments::fraction_to_color, {1, 0.75, 0});
    const Axis orders =
        axis(&Arguments::action, {rocsparse_action_numeric, rocsparse_action_symbolic});
    suite.add(quick, small_shape() * fractions + clique() + empty_shapes(),
              {uniform(), bases(), orders});
    suite.add(quick, small_shape() * axis(&Arguments::repeats, {3}));
    suite.add(pre_checkin, (awkward_shapes() + disordered_shapes()) * fractions + medium_shapes(),
              {uniform(), bases(), orders});
    suite.add(pre_checkin, suite.files);
    suite.add_bad_arguments(bad_arguments);
}

void color_info_bad_arguments(Spoiler& s) {
    using ColorInfo = Owned<rocsparse_color_info, rocsparse_destroy_color_info>;
    const ColorInfo info(rocsparse_create_color_info), other(rocsparse_create_color_info);
    s.each([&] { return rocsparse_create_color_info(s.array("info")); });
    s.each([&] {
        return rocsparse_copy_color_info(s.pointer("dest", info), s.pointer("src", other));
    });
    EXPECT_EQ(rocsparse_copy_color_info(info, other), rocsparse_status_success);
    EXPECT_EQ(rocsparse_copy_color_info(info, info), rocsparse_status_invalid_pointer);
    EXPECT_EQ(rocsparse_destroy_color_info(nullptr), rocsparse_status_success);
}

SUITE(color_info, auxiliary) {
    suite.add_bad_arguments(color_info_bad_arguments, {f32_r});
}

}  // namespace
}  // namespace anysparse::clients
