#include "tests/level2/products.hpp"

namespace anysparse::clients {
namespace {

constexpr auto analysis = rocsparse_v2_spmv_stage_analysis,
               compute = rocsparse_v2_spmv_stage_compute;
constexpr auto default_alg = rocsparse_spmv_alg_default;

void bad_arguments(Spoiler& s) {
    const UnreadableProduct p(s.type);
    const SpmvDescr descr(s.valid_handle, default_alg, op_n, s.type, s.type);
    s.each([&] { return rocsparse_create_spmv_descr(s.array("descr")); });
    s.each([&] {
        return rocsparse_spmv_set_input(s.handle(), s.pointer("descr", descr),
                                        s.choice("input", rocsparse_spmv_input_alg), s.array("in"),
                                        sizeof default_alg, nullptr);
    });
    s.each([&] {
        return rocsparse_v2_spmv_buffer_size(s.handle(), s.pointer("descr", descr),
                                             s.pointer("mat", p.matrix), s.pointer("x", p.x),
                                             s.pointer("y", p.y), s.choice("stage", analysis),
                                             s.array("buffer_size_in_bytes"), nullptr);
    });
    s.each([&] {
        return rocsparse_v2_spmv(s.handle(), s.pointer("descr", descr), s.scalar("alpha"),
                                 s.pointer("mat", p.matrix), s.pointer("x", p.x), s.scalar("beta"),
                                 s.pointer("y", p.y), s.choice("stage", analysis),
                                 Spoiler::valid_size, s.array("buffer"), nullptr);
    });
    EXPECT_EQ(rocsparse_destroy_spmv_descr(nullptr), rocsparse_status_success);
}

struct Caller {
    Handle handle;
    RowCounter product{handle, {3, 0, 2}};
    SpmvDescr descr{handle, default_alg, op_n, f32_r, f32_r};

    rocsparse_status run(rocsparse_v2_spmv_stage stage, void* buffer = nullptr,
                         rocsparse_error* error = nullptr) const {
        const float one = 1;
        return rocsparse_v2_spmv(handle, descr, &one, product.matrix_descr, product.x_descr, &one,
                                 product.y_descr, stage, 0, buffer, error);
    }
};

void every_input_is_required() {
    struct Input {
        const char* name;
        rocsparse_spmv_input input;
        int value;
    };
    constexpr Input inputs[]{
        {"input_alg", rocsparse_spmv_input_alg, default_alg},
        {"input_operation", rocsparse_spmv_input_operation, op_n},
        {"input_scalar_datatype", rocsparse_spmv_input_scalar_datatype, f32_r},
        {"input_compute_datatype", rocsparse_spmv_input_compute_datatype, f32_r}};
    Caller c;
    for (const Input& missing : inputs) {
        c.descr = SpmvDescr();
        for (const Input& other : inputs)
            if (&other != &missing) check(c.descr.set(c.handle, other.input, other.value));
        EXPECT_TRUE(refused(c.descr.set(c.handle, missing.input, -1),
                            rocsparse_status_invalid_value, "enumerators"));
        EXPECT_TRUE(refused(c.descr.set(c.handle, missing.input, i64{0}),
                            rocsparse_status_invalid_size, "bytes"));
        EXPECT_TRUE(refused(c.run(analysis), rocsparse_status_invalid_value, missing.name));
        check(c.descr.set(c.handle, missing.input, missing.value));
        check(c.run(analysis));
    }
}

void stages_are_strict() {
    const Caller c;
    EXPECT_TRUE(refused(c.run(compute), rocsparse_status_invalid_value, "analysis"));
    EXPECT_TRUE(
        refused(c.run(analysis, Spoiler::unreadable()), rocsparse_status_invalid_size, "buffer"));
    check(c.run(analysis));
    EXPECT_TRUE(refused(c.run(analysis), rocsparse_status_invalid_value, "already"));
    EXPECT_TRUE(refused(c.descr.set(c.handle, rocsparse_spmv_input_operation, op_t),
                        rocsparse_status_internal_error, "after analysis"));
    EXPECT_TRUE(refused(c.descr.set(c.handle, rocsparse_spmv_input_alg, rocsparse_spmv_alg_csr_lrb),
                        rocsparse_status_internal_error, "after analysis"));
    EXPECT_TRUE(c.product.holds(0));
    check(c.run(compute));
    check(c.run(compute));
    EXPECT_TRUE(c.product.holds(2));
}

void error_object_keeps_its_message() {
    const Caller c;
    rocsparse_error error = nullptr;
    EXPECT_TRUE(
        refused(c.run(compute, nullptr, &error), rocsparse_status_invalid_value, "analysis"));
    ASSERT_NE(error, nullptr);
    const std::string message = anysparse_get_last_error();
    EXPECT_EQ(rocsparse_create_spmv_descr(nullptr), rocsparse_status_invalid_pointer);
    EXPECT_EQ(rocsparse_error_get_message(error), message);
    check(rocsparse_destroy_error(error));

    error = nullptr;
    check(c.run(analysis, nullptr, &error));
    EXPECT_EQ(error, nullptr);
}

ProductForm add_cases(Suite& suite, rocsparse_operation reproducible) {
    suite.describe = [](const Arguments& a) {
        return label(a.offset_type, a.index_type, a.types.a, a.types.x, a.types.y, a.types.compute,
                     a.scalar_type(), a.alpha, a.beta, a.operation, a.base, a.matrix_type,
                     a.spmv_alg, a.analysis);
    };
    const Axis options = axis(&Arguments::analysis, {Analysis::then_changed}) + csr_algorithms();
    const ProductForm form{index_pairs(), spmv_precisions(), options, reproducible};
    add_product_cases(suite, form);
    return form;
}

SUITE(v2_spmv_csr, level2) {
    const ProductForm form = add_cases(suite, op_n);
    const Axis compute_types = uniform() + precisions({{i8_r, i8_r, i32_r, i32_r}});
    const Axis scalar_types =
        axis(&Arguments::own_scalar_type, {f32_r, f64_r, f32_c, f64_c, i32_r});
    suite.add(quick, small_shape() * compute_types * scalar_types, form.cycled());
    suite.add(pre_checkin, small_shape() * compute_types * scalar_types * special_scalars(),
              form.cycled());
    suite.add_bad_arguments(bad_arguments);
    suite.add(quick, "every_input_is_required", every_input_is_required);
    suite.add(quick, "stages_are_strict", stages_are_strict);
    suite.add(quick, "error_object_keeps_its_message", error_object_keeps_its_message);
}

SUITE(v2_spmv_csc, level2) {
    add_cases(suite, op_t);
}

}  // namespace
}  // namespace anysparse::clients
