#include "families/spmv.hpp"
#include "common/typed.hpp"

namespace anysparse::bench {
namespace {

struct Variant {
    const char* family;
    const char* name;
    CsrTypes types;
    rocsparse_operation operation = rocsparse_operation_none;
    bool typed = false;    // Xcsrmv, not rocsparse_spmv
    bool analysed = true;  // for both libraries
    bool fixed_pattern = false;
};

Work typed_call(const VectorProduct& p, const DeviceCsr& a) {
    const auto descr = std::make_shared<MatDescr>();
    const auto info = std::make_shared<MatInfo>();
    check(TYPED(csrmv_analysis, p.type)(p.harness.handle, p.operation, a.rows, a.cols, a.nnz,
                                        *descr, a.values, a.offsets, a.columns, *info));
    return [&, descr, info] {
        check(TYPED(csrmv, p.type)(p.harness.handle, p.operation, a.rows, a.cols, a.nnz, p.alpha,
                                   *descr, a.values, a.offsets, a.columns, *info, p.x, p.beta,
                                   p.y));
    };
}

std::optional<Outcome> compare(Harness& harness, const Variant& variant) {
    const DeviceCsr& a = harness.device_matrix(variant.types);
    const VectorProduct p{harness,          variant.types.value,  a.rows, a.cols, variant.operation,
                          variant.analysed, variant.fixed_pattern};
    return p.play(
        a.bytes(), [&] { return variant.typed ? typed_call(p, a) : p.generic(SpMat(a)); },
        {{"CSR_ALG1", [&] { return p.cusparse(cuda_matrix(a), CUSPARSE_SPMV_CSR_ALG1); }},
         {"CSR_ALG2", [&] { return p.cusparse(cuda_matrix(a), CUSPARSE_SPMV_CSR_ALG2); }}});
}

void add_cases() {
    constexpr auto transpose = rocsparse_operation_transpose;
    for (const Variant& variant : std::initializer_list<Variant>{
             {"spmv", "f32", {f32_r}},
             {"spmv", "f64", {f64_r}},
             {.family = "spmv-more", .name = "f64-typed", .types = {f64_r}, .typed = true},
             {.family = "spmv-more", .name = "f64-unanalysed", .types = {f64_r}, .analysed = false},
             {"spmv-more", "f64-transposed", {f64_r}, transpose},
             {"spmv-more", "f64-i64", {f64_r, index64, index64}},
             {"spmv-more", "c32", {f32_c}},
             {"spmv-more", "c64", {f64_c}},
             {.family = "spmv-fixed", .name = "f32", .types = {f32_r}, .fixed_pattern = true},
             {.family = "spmv-fixed", .name = "f64", .types = {f64_r}, .fixed_pattern = true},
             {.family = "spmv-fixed",
              .name = "f64-transposed",
              .types = {f64_r},
              .operation = transpose,
              .fixed_pattern = true}})
        cases().push_back({variant.family, variant.name, Input::Kind::matrix,
                           [=](Harness& harness) { return compare(harness, variant); }});
}

const Register added(add_cases);

}  // namespace
}  // namespace anysparse::bench
