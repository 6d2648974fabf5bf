#include "tests/level2/formats.hpp"

namespace anysparse::clients {
namespace {

void bad_arguments(Spoiler& s) {
    const auto call = [&](auto descr) {
        return TYPED(ellmv, s.type)(s.handle(), s.choice("trans", op_n), s.size("m"), s.size("n"),
                                    s.scalar("alpha"), descr, s.array("ell_val"),
                                    s.array("ell_col_ind"), s.size("ell_width"), s.array("x"),
                                    s.scalar("beta"), s.array("y"));
    };
    const MatDescr descr;
    s.each([&] { return call(s.pointer("descr", descr)); });
    expect_plain_descr_only(call);
}

/// The first elements of the values and of x are NaN, and only padding could lead to them.
void padding_may_be_anywhere() {
    const Handle handle;
    const DeviceArray columns(handle, index32, Indices{-1, 1, 2, 3, 1, -7});
    const DeviceArray values(handle, f32_r, Values{NAN, 2, 3, NAN, 5, NAN}),
        x(handle, f32_r, Values{NAN, 1, 10});
    const DeviceArray y(handle, f32_r, Values{NAN, NAN});
    const float one = 1, zero = 0;
    check(rocsparse_sellmv(handle, op_n, 2, 3, &one, MatDescr(), values, columns, 3, x, &zero, y));
    EXPECT_EQ(y.read(), (Values{35, 2}));
}

SUITE(ellmv, level2) {
    const ProductForm form = typed_form(suite, bases());
    add_format_cases(suite, form, even_shapes() + medium_even_shapes(), form.cycled());
    suite.add(quick, even_shapes() * operations({op_n}), form.cycled());
    suite.add(pre_checkin, even_shapes() * repeated(50));
    suite.add_bad_arguments(bad_arguments);
    suite.add(quick, "padding_may_be_anywhere", padding_may_be_anywhere);
}

SUITE(spmv_ell, level2) {
    const ProductForm form =
        generic_form(suite, index_types(), {rocsparse_spmv_alg_default, rocsparse_spmv_alg_ell});
    add_format_cases(suite, form, even_shapes(), form.cycled());
    suite.add(quick, small_shape() * form.indices * form.types * operations({op_n}), form.cycled());
}

SUITE(v2_spmv_ell, level2) {
    const ProductForm form = generic_form(suite, index_types(), {rocsparse_spmv_alg_ell});
    suite.add(quick, small_shape() * operations({op_n, op_t}), form.cycled());
}

}  // namespace
}  // namespace anysparse::clients
