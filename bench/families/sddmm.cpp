#include "harness.hpp"

namespace anysparse::bench {
namespace {

struct Variant {
    const char* family;
    const char* name;
    rocsparse_datatype type;
    i64 inner;
    bool contiguous = true;  // along the inner dimension, in both factors
};

struct Sampled {
    Harness& harness;
    const Variant& variant;
    rocsparse_datatype type = variant.type;
    const DeviceCsr& pattern = harness.device_matrix({type});
    DenseLayout left{pattern.rows, variant.inner,
                     variant.contiguous ? rocsparse_order_row : rocsparse_order_column};
    DenseLayout right{variant.inner, pattern.cols,
                      variant.contiguous ? rocsparse_order_column : rocsparse_order_row};
    DeviceArray a = harness.random_array(type, left.size(), 1);
    DeviceArray b = harness.random_array(type, right.size(), 2);
    DeviceArray values{harness.handle, type, pattern.nnz};
    HostScalar alpha{type, 1}, beta{type, 0};

    Work ours() const {
        const auto descriptors = std::make_shared<std::tuple<DnMat, DnMat, SpMat>>(
            DnMat(left, a), DnMat(right, b), SpMat(pattern));
        check(rocsparse_spmat_set_values(std::get<SpMat>(*descriptors), values));
        const auto call = [=, this](auto function, auto last) {
            const auto& [mat_a, mat_b, mat_c] = *descriptors;
            check(function(harness.handle, rocsparse_operation_none, rocsparse_operation_none,
                           alpha, mat_a, mat_b, beta, mat_c, type, rocsparse_sddmm_alg_default,
                           last));
        };
        return staged(call, rocsparse_sddmm_buffer_size, rocsparse_sddmm_preprocess,
                      rocsparse_sddmm);
    }

    Work cusparse() const {
        const auto mat_c = cuda_matrix(pattern);
        cusparse_check(cusparseSpMatSetValues(mat_c.get(), values));
        const auto call = [=, this, mat_a = cuda_dense(left, a),
                           mat_b = cuda_dense(right, b)](auto function, auto last) {
            constexpr auto none = CUSPARSE_OPERATION_NON_TRANSPOSE;
            cusparse_check(function(harness.cusparse(), none, none, alpha, mat_a.get(), mat_b.get(),
                                    beta, mat_c.get(), cuda_type(type), CUSPARSE_SDDMM_ALG_DEFAULT,
                                    last));
        };
        return staged(call, cusparseSDDMM_bufferSize, cusparseSDDMM_preprocess, cusparseSDDMM);
    }

    Work staged(const auto& call, auto query, auto preprocess, auto compute) const {
        std::size_t bytes = 0;
        call(query, &bytes);
        void* const buffer = harness.buffer(bytes);
        call(preprocess, buffer);
        return [=] { call(compute, buffer); };
    }
};

std::optional<Outcome> compare(Harness& harness, const Variant& variant) {
    const Sampled s{harness, variant};
    // cuSPARSE may read C even though beta is 0, so it must not hold NaN.
    const auto reset = [&] {
        check(anysparse_memcpy(harness.handle, s.values, s.pattern.values, s.values.bytes()));
    };
    return harness.play({.floor_bytes = s.pattern.bytes() + s.a.bytes() + s.b.bytes(),
                         .result = s.values,
                         .ours = {"default", [&] { return s.ours(); }},
                         .theirs = {{"DEFAULT", [&] { return s.cusparse(); }}},
                         .reset = reset});
}

void add_cases() {
    for (const Variant& variant :
         std::initializer_list<Variant>{{"sddmm", "f32x64", f32_r, 64},
                                        {"sddmm-more", "f32x16", f32_r, 16},
                                        {"sddmm-more", "f32x50", f32_r, 50},
                                        {"sddmm-more", "f32x256", f32_r, 256},
                                        {"sddmm-more", "f64x32", f64_r, 32},
                                        {"sddmm-more", "f32x32-strided", f32_r, 32, false}})
        cases().push_back({variant.family, variant.name, Input::Kind::matrix,
                           [=](Harness& harness) { return compare(harness, variant); }});
}

const Register added(add_cases);

}  // namespace
}  // namespace anysparse::bench
