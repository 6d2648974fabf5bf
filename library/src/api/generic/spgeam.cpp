#include "ops/extra/spgeam.hpp"

#include "api/call.hpp"
#include "api/converted_scalar.hpp"
#include "api/extra/operands.hpp"

// NOLINTNEXTLINE(bugprone-reserved-identifier): the C headers fix the name
struct _rocsparse_spgeam_descr {
    rocsparse_spgeam_alg alg = rocsparse_spgeam_alg_default;
    rocsparse_operation operation_a = rocsparse_operation_none;
    rocsparse_operation operation_b = rocsparse_operation_none;
    std::optional<rocsparse_datatype> scalar_type, compute_type;
    const void *alpha = nullptr, *beta = nullptr;
    std::optional<std::int64_t> nnz;  // of the last analysis
};

namespace anysparse::api {
namespace {

void create_spgeam_descr(rocsparse_spgeam_descr* descr) {
    check::pointers(NAMED(descr));
    *descr = new _rocsparse_spgeam_descr;
}

void destroy_spgeam_descr(rocsparse_spgeam_descr descr) {
    delete descr;
}

void spgeam_set_input(rocsparse_handle handle, rocsparse_spgeam_descr descr,
                      rocsparse_spgeam_input input, const void* data, size_t data_size_in_bytes) {
    check::handle(handle);
    check::pointers(NAMED(descr));
    check::enumerators(NAMED(input));
    check::pointers(NAMED(data));
    const auto value = [&]<class Enum>(Enum) {
        return check::enumerator_at<Enum>(data, data_size_in_bytes);
    };
    constexpr auto a_type = rocsparse_datatype_f32_r;
    switch (input) {
    case rocsparse_spgeam_input_alg: descr->alg = value(descr->alg); break;
    case rocsparse_spgeam_input_scalar_datatype: descr->scalar_type = value(a_type); break;
    case rocsparse_spgeam_input_compute_datatype: descr->compute_type = value(a_type); break;
    case rocsparse_spgeam_input_operation_A: descr->operation_a = value(descr->operation_a); break;
    case rocsparse_spgeam_input_operation_B: descr->operation_b = value(descr->operation_b); break;
    case rocsparse_spgeam_input_scalar_alpha: descr->alpha = data; break;
    case rocsparse_spgeam_input_scalar_beta: descr->beta = data; break;
    }
}

i64 analysed_nnz(const _rocsparse_spgeam_descr& descr) {
    if (!descr.nnz) fail(rocsparse_status_invalid_value, "analysis has not run");
    return *descr.nnz;
}

void spgeam_get_output(rocsparse_handle handle, rocsparse_spgeam_descr descr,
                       rocsparse_spgeam_output output, void* data, size_t data_size_in_bytes) {
    check::handle(handle);
    check::pointers(NAMED(descr));
    check::enumerators(NAMED(output));
    check::pointers(NAMED(data));
    check::that(data_size_in_bytes == sizeof(i64), rocsparse_status_invalid_size,
                "the size must be ", sizeof(i64), " bytes, not ", data_size_in_bytes);
    *static_cast<i64*>(data) = analysed_nnz(*descr);
}

/// Checks what both calls take, then calls body<I, J, T>().
void with_checked_types(rocsparse_spgeam_descr descr, rocsparse_const_spmat_descr mat_A,
                        rocsparse_const_spmat_descr mat_B, rocsparse_const_spmat_descr mat_C,
                        const rocsparse_spgeam_stage& stage, auto body) {
    check::pointers(NAMED(descr, mat_A, mat_B));
    check::enumerators(NAMED(stage));
    check_untransposed(NAMED(descr->operation_a, descr->operation_b));
    for (const auto& [name, matrix] :
         {std::pair{"mat_A", mat_A}, {"mat_B", mat_B}, {"mat_C", mat_C}})
        if (matrix) check_like(name, *matrix, mat_A->rows, mat_A->cols, *mat_A);
    check::sorted(mat_A->properties);
    check::sorted(mat_B->properties);
    with_types(*mat_A, descr->compute_type.value_or(mat_A->data_type), body);
}

void spgeam_buffer_size(rocsparse_handle handle, rocsparse_spgeam_descr descr,
                        rocsparse_const_spmat_descr mat_A, rocsparse_const_spmat_descr mat_B,
                        rocsparse_const_spmat_descr mat_C, rocsparse_spgeam_stage stage,
                        size_t* buffer_size) {
    check::handle(handle);
    check::pointers(NAMED(buffer_size));
    with_checked_types(descr, mat_A, mat_B, mat_C, stage,
                       [&]<class, class, class> { *buffer_size = 0; });
}

/// One stage, whose descriptors have been checked.
template <class I, class J>
struct Stage {
    Context& ctx;
    _rocsparse_spgeam_descr& descr;
    const _rocsparse_spmat_descr &a, &b;

    void analyse(rocsparse_spmat_descr c) const {
        check_not_an_input(c, &a, &b);
        const auto of_a = checked_arrays<I, J, NoValue>("mat_A", a);
        const auto of_b = checked_arrays<I, J, NoValue>("mat_B", b);
        descr.nnz.reset();
        const i64 nnz = ops::count_sum(ctx, of_a, of_b, c ? static_cast<I*>(c->outer) : nullptr,
                                       c ? c->properties.base : rocsparse_index_base_one);
        descr.nnz = nnz;
        if (!c) return;
        c->nnz = nnz;
        c->analyses = {};
    }

    template <class T>
    void compute(rocsparse_spmat_descr mat_C, bool writes_pattern, bool writes_values) const {
        check::pointers(NAMED(mat_C));
        const i64 nnz = analysed_nnz(descr);
        check::that(mat_C->nnz == nnz, rocsparse_status_invalid_size, "mat_C has ", mat_C->nnz,
                    " entries but the sum has ", nnz);
        for (const auto& [name, matrix] : {std::pair{"mat_A", &a}, {"mat_B", &b}, {"mat_C", mat_C}})
            writes_values ? void(checked_arrays<I, J, T>(name, *matrix))
                          : void(checked_arrays<I, J, NoValue>(name, *matrix));
        auto* const offsets = static_cast<I*>(mat_C->outer);
        const SparseResult<I, J, T> c{
            offsets, mat_C->properties.base, static_cast<J*>(mat_C->inner),
            writes_values ? values_of<T>(*mat_C) : nullptr, !writes_pattern};
        const auto fill = [&](Scalar<T> alpha, Scalar<T> beta) {
            ops::fill_sum(ctx, alpha, csr_of<I, J, T>(a), beta, csr_of<I, J, T>(b),
                          a.block_dim * a.block_dim, c, {writes_pattern ? offsets : nullptr, nnz});
        };
        if (!writes_values) return fill(Scalar<T>::of({}), Scalar<T>::of({}));
        check::that(descr.alpha && descr.beta, rocsparse_status_invalid_value,
                    "the inputs scalar_alpha and scalar_beta must be set");
        const rocsparse_datatype type = descr.scalar_type.value_or(a.data_type);
        const ConvertedScalar<T> alpha(ctx, descr.alpha, type), beta(ctx, descr.beta, type);
        fill(alpha.get(), beta.get());
    }
};

void spgeam(rocsparse_handle handle, rocsparse_spgeam_descr descr,
            rocsparse_const_spmat_descr mat_A, rocsparse_const_spmat_descr mat_B,
            rocsparse_spmat_descr mat_C, rocsparse_spgeam_stage stage, size_t buffer_size,
            void* temp_buffer) {
    Context& ctx = check::handle(handle);
    if (buffer_size > 0) check::pointers(NAMED(temp_buffer));
    with_checked_types(descr, mat_A, mat_B, mat_C, stage, [&]<class I, class J, class T> {
        const Stage<I, J> run{ctx, *descr, *mat_A, *mat_B};
        switch (stage) {
        case rocsparse_spgeam_stage_analysis:
        case rocsparse_spgeam_stage_symbolic_analysis: return run.analyse(mat_C);
        case rocsparse_spgeam_stage_numeric_analysis: return run.analyse(nullptr);
        default:
            return run.template compute<T>(mat_C, stage != rocsparse_spgeam_stage_numeric_compute,
                                           stage != rocsparse_spgeam_stage_symbolic_compute);
        }
    });
}

}  // namespace
}  // namespace anysparse::api

#include "exports/generic/spgeam.inc"
