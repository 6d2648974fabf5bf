#include "ops/level3/sddmm.hpp"

#include "api/call.hpp"
#include "api/converted_scalar.hpp"
#include "api/dense_operands.hpp"
#include "api/descriptor_checks.hpp"
#include "api/format_operands.hpp"

namespace anysparse::api {
namespace {

/// (A, B, C, compute)
using SddmmPrecisions =
    List<List<f32, f32, f32, f32>, List<f64, f64, f64, f64>, List<c32, c32, c32, c32>,
         List<c64, c64, c64, c64>, List<f16, f16, f32, f32>, List<bf16, bf16, f32, f32>,
         List<f16, f16, f16, f32>, List<bf16, bf16, bf16, f32>, List<f16, f16, f16, f16>>;

/// The checked arguments that the three stages share.
struct SampledProduct {
    Context& ctx;
    rocsparse_operation op_a, op_b;
    const _rocsparse_dnmat_descr &a, &b;
    const _rocsparse_spmat_descr& c;
    rocsparse_datatype compute_type;

    /// Calls body<X, T>() with the types of the factors and of the arithmetic.
    void with_types(auto body) const {
        dispatch<SddmmPrecisions>(
            std::tuple{a.data_type, b.data_type, c.data_type, compute_type},
            [&]<class X, class, class, class Compute> {
                body.template operator()<X, std::conditional_t<sizeof(X) == 2, f32, Compute>>();
            });
    }

    /// Calls body(pattern) for one member of the batch.
    void with_pattern(int member, auto body) const {
        const i64 skipped = member * c.entries_stride;
        dispatch<IndexPairs>(std::tuple{c.outer_type, c.inner_type}, [&]<class I, class J> {
            if constexpr (std::is_same_v<I, J>) {
                if (c.format == rocsparse_format_ell)
                    return body(ops::sampled_pattern(ell_of<I, u8>(c)));
                if (is_coo(c)) return body(ops::sampled_pattern(coo_of<I, u8>(c), skipped));
            }
            body(ops::sampled_pattern(csr_of<I, J, u8>(c), member * c.offsets_stride, skipped));
        });
    }

    /// The arrays of CSC are those of the transposed result.
    template <class X>
    SampledFactors<X> factors(int member) const {
        SampledFactors<X> plain{dense_of<const X>(a, op_a), dense_of<const X>(b, op_b).transposed(),
                                conjugates(op_a), conjugates(op_b)};
        if (a.batch_count > 1) plain.left.values += member * a.batch_stride;
        if (b.batch_count > 1) plain.right.values += member * b.batch_stride;
        return c.format == rocsparse_format_csc ? plain.swapped() : plain;
    }
};

void check_batches(const _rocsparse_dnmat_descr& a, const _rocsparse_dnmat_descr& b,
                   const _rocsparse_spmat_descr& c) {
    const auto suits = [&](int count) { return count == 1 || count == c.batch_count; };
    check::that(suits(a.batch_count) && suits(b.batch_count), rocsparse_status_invalid_value,
                "the batch counts of A, B and C are ", a.batch_count, ", ", b.batch_count, " and ",
                c.batch_count, ", which do not go together");
    if (c.batch_count == 1) return;
    check::that(c.format != rocsparse_format_ell, rocsparse_status_not_implemented,
                "an ELL matrix cannot be a batch");
    check::that(c.entries_stride >= c.nnz, rocsparse_status_invalid_value,
                "the members of mat_C overlap: they have ", c.nnz, " values, but are ",
                c.entries_stride, " apart");
}

SampledProduct checked(rocsparse_handle handle, rocsparse_operation opA, rocsparse_operation opB,
                       const void* alpha, rocsparse_const_dnmat_descr mat_A,
                       rocsparse_const_dnmat_descr mat_B, const void* beta,
                       rocsparse_spmat_descr mat_C, rocsparse_datatype compute_type,
                       rocsparse_sddmm_alg alg) {
    Context& ctx = check::handle(handle);
    check::enumerators(NAMED(opA, opB));
    check::pointers(NAMED(alpha, mat_A, mat_B, beta, mat_C));
    check::enumerators(NAMED(compute_type, alg));
    check::that(mat_C->format != rocsparse_format_bsr && mat_C->format != rocsparse_format_bell,
                rocsparse_status_not_implemented, "mat_C has a blocked format");
    check_batches(*mat_A, *mat_B, *mat_C);
    const i64 inner = dense_of<const u8>(*mat_A, opA).cols;
    check::shape("mat_A", *mat_A, mat_C->rows, inner, opA);
    check::shape("mat_B", *mat_B, inner, mat_C->cols, opB);

    const SampledProduct product{ctx, opA, opB, *mat_A, *mat_B, *mat_C, compute_type};
    product.with_types([]<class...> {});
    product.with_pattern(0, [](const auto&) {});
    return product;
}

void sddmm_buffer_size(rocsparse_handle handle, rocsparse_operation opA, rocsparse_operation opB,
                       const void* alpha, rocsparse_const_dnmat_descr mat_A,
                       rocsparse_const_dnmat_descr mat_B, const void* beta,
                       rocsparse_spmat_descr mat_C, rocsparse_datatype compute_type,
                       rocsparse_sddmm_alg alg, size_t* buffer_size) {
    const auto p = checked(handle, opA, opB, alpha, mat_A, mat_B, beta, mat_C, compute_type, alg);
    check::pointers(NAMED(buffer_size));
    p.with_types([&]<class X, class> {
        *buffer_size = ops::scratch_bytes<ops::PackedFactors<X>>(p.ctx, p.factors<X>(0), p.c.nnz);
    });
}

void sddmm_preprocess(rocsparse_handle handle, rocsparse_operation opA, rocsparse_operation opB,
                      const void* alpha, rocsparse_const_dnmat_descr mat_A,
                      rocsparse_const_dnmat_descr mat_B, const void* beta,
                      rocsparse_spmat_descr mat_C, rocsparse_datatype compute_type,
                      rocsparse_sddmm_alg alg, void* /*temp_buffer*/) {
    const auto p = checked(handle, opA, opB, alpha, mat_A, mat_B, beta, mat_C, compute_type, alg);
    check::has_arrays("mat_C", p.c);
    p.with_pattern(
        0, [&](const auto& pattern) { ops::analyse_sddmm(p.ctx, pattern, p.c.analyses.sddmm); });
}

void sddmm(rocsparse_handle handle, rocsparse_operation opA, rocsparse_operation opB,
           const void* alpha, rocsparse_const_dnmat_descr mat_A, rocsparse_const_dnmat_descr mat_B,
           const void* beta, rocsparse_spmat_descr mat_C, rocsparse_datatype compute_type,
           rocsparse_sddmm_alg alg, void* temp_buffer) {
    const auto p = checked(handle, opA, opB, alpha, mat_A, mat_B, beta, mat_C, compute_type, alg);
    check::has_arrays("mat_C", p.c);
    p.with_types([&]<class X, class T> {
        using Given = std::conditional_t<std::is_same_v<X, f16>, List<f32, f16>, List<T>>;
        const ConvertedScalar<T, Given> a(p.ctx, alpha, compute_type), b(p.ctx, beta, compute_type);
        const bool narrow = !names_type<T>(p.c.data_type);
        for (int member = 0; member < p.c.batch_count; ++member) {
            const i64 skipped = member * p.c.entries_stride * (narrow ? sizeof(X) : sizeof(T));
            const SampledValues result{static_cast<std::byte*>(p.c.values) + skipped, narrow};
            // The analysis is of the first member's offsets.
            const auto* plan = member * p.c.offsets_stride == 0 ? &p.c.analyses.sddmm : nullptr;
            p.with_pattern(member, [&](const auto& pattern) {
                ops::sddmm(p.ctx, a.get(), p.factors<X>(member), b.get(), pattern, plan, result,
                           temp_buffer);
            });
        }
    });
}

}  // namespace
}  // namespace anysparse::api

#include "exports/generic/sddmm.inc"
