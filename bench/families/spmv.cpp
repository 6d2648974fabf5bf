#include "common/typed.hpp"
#include "harness.hpp"

namespace anysparse::bench {
namespace {

struct Variant {
    const char* family;
    const char* name;
    CsrTypes types;
    rocsparse_operation operation = rocsparse_operation_none;
    bool typed = false;    // Xcsrmv, not rocsparse_spmv
    bool analysed = true;  // for both libraries
};

struct Product {
    Harness& harness;
    const Variant& variant;
    const DeviceCsr& a = harness.device_matrix(variant.types);
    rocsparse_datatype type = variant.types.value;
    rocsparse_operation operation = variant.operation;
    bool transposed = operation != rocsparse_operation_none;
    DeviceArray x = harness.random_array(type, transposed ? a.rows : a.cols, 1);
    DeviceArray y{harness.handle, type, transposed ? a.cols : a.rows};
    HostScalar alpha{type, 1}, beta{type, 0};

    Work generic() const {
        const auto descriptors =
            std::make_shared<std::tuple<SpMat, DnVec, DnVec>>(SpMat(a), DnVec(x), DnVec(y));
        const auto stage = [=, this](rocsparse_spmv_stage which) {
            const auto& [matrix, in, out] = *descriptors;
            std::size_t bytes = 0;
            check(rocsparse_spmv(harness.handle, operation, alpha, matrix, in, beta, out, type,
                                 rocsparse_spmv_alg_default, which, &bytes, nullptr));
        };
        stage(rocsparse_spmv_stage_buffer_size);
        if (variant.analysed) stage(rocsparse_spmv_stage_preprocess);
        return [=] { stage(rocsparse_spmv_stage_compute); };
    }

    Work typed_call() const {
        const auto descr = std::make_shared<MatDescr>();
        const auto info = std::make_shared<MatInfo>();
        check(TYPED(csrmv_analysis, type)(harness.handle, operation, a.rows, a.cols, a.nnz, *descr,
                                          a.values, a.offsets, a.columns, *info));
        return [=, this] {
            check(TYPED(csrmv, type)(harness.handle, operation, a.rows, a.cols, a.nnz, alpha,
                                     *descr, a.values, a.offsets, a.columns, *info, x, beta, y));
        };
    }

    Work cusparse(cusparseSpMVAlg_t algorithm) const {
        const auto call = [=, this, matrix = cuda_matrix(a), in = cuda_vector(x),
                           out = cuda_vector(y)](auto function, auto last) {
            cusparse_check(function(harness.cusparse(), cuda_operation(operation), alpha,
                                    matrix.get(), in.get(), beta, out.get(), cuda_type(type),
                                    algorithm, last));
        };
        std::size_t bytes = 0;
        call(cusparseSpMV_bufferSize, &bytes);
        void* const buffer = harness.buffer(bytes);
        if (variant.analysed) call(cusparseSpMV_preprocess, buffer);
        return [=] { call(cusparseSpMV, buffer); };
    }
};

std::optional<Outcome> compare(Harness& harness, const Variant& variant) {
    const Product p{harness, variant};
    return harness.play(
        {.floor_bytes = p.a.bytes() + p.x.bytes() + p.y.bytes(),
         .result = p.y,
         .ours = {"default", [&] { return variant.typed ? p.typed_call() : p.generic(); }},
         .theirs = {{"CSR_ALG1", [&] { return p.cusparse(CUSPARSE_SPMV_CSR_ALG1); }},
                    {"CSR_ALG2", [&] { return p.cusparse(CUSPARSE_SPMV_CSR_ALG2); }}}});
}

const Register added([] {
    constexpr auto transpose = rocsparse_operation_transpose;
    for (const Variant& variant : std::initializer_list<Variant>{
             {"spmv", "f32", {f32_r}},
             {"spmv", "f64", {f64_r}},
             {.family = "spmv-more", .name = "f64-typed", .types = {f64_r}, .typed = true},
             {.family = "spmv-more", .name = "f64-unanalysed", .types = {f64_r}, .analysed = false},
             {"spmv-more", "f64-transposed", {f64_r}, transpose},
             {"spmv-more", "f64-i64", {f64_r, index64, index64}},
             {"spmv-more", "c32", {f32_c}},
             {"spmv-more", "c64", {f64_c}}})
        cases().push_back({variant.family, variant.name, Input::Kind::matrix,
                           [=](Harness& harness) { return compare(harness, variant); }});
});

}  // namespace
}  // namespace anysparse::bench
