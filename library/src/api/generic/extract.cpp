#include "api/generic/conversion_operands.hpp"
#include "api/operands.hpp"
#include "ops/conversion/selection.hpp"
#include "ops/conversion/store_count.hpp"

// NOLINTNEXTLINE(bugprone-reserved-identifier): the C headers fix the name
struct _rocsparse_extract_descr {
    std::int64_t nnz = -1;  // until an analysis
};

namespace anysparse::api {
namespace {

using Matrix = _rocsparse_spmat_descr;

void check_matrices(const Matrix* source, const Matrix* target) {
    check_pair(source, target);
    check::that(source->format == target->format && (source->format == rocsparse_format_csr ||
                                                     source->format == rocsparse_format_csc),
                rocsparse_status_not_implemented, "the matrices must both be CSR, or both CSC");
    check::that(source->data_type == target->data_type, rocsparse_status_not_implemented,
                "the matrices must have one value type");
    check::that(target->rows == source->rows && target->cols == source->cols,
                rocsparse_status_invalid_size, "target is ", target->rows, " x ", target->cols,
                " but must be ", source->rows, " x ", source->cols);
}

/// The part of the stored arrays that the target's attributes ask for.
TriangularPart part_of(const Matrix& target) {
    const bool upper = target.properties.fill_mode == rocsparse_fill_mode_upper;
    return {.upper = upper != (target.format == rocsparse_format_csc),
            .with_diagonal = target.properties.diag_type == rocsparse_diag_type_non_unit};
}

i64 analysed_nnz(const _rocsparse_extract_descr& descr) {
    check::that(descr.nnz >= 0, rocsparse_status_invalid_value,
                "the analysis stage must come first");
    return descr.nnz;
}

void create_extract_descr(rocsparse_extract_descr* descr, rocsparse_const_spmat_descr source,
                          rocsparse_spmat_descr target, rocsparse_extract_alg alg) {
    clear_result(descr);
    check::pointers(NAMED(source, target));
    check::enumerators(NAMED(alg));
    *descr = new _rocsparse_extract_descr;
}

void destroy_extract_descr(rocsparse_extract_descr descr) {
    delete descr;
}

void extract_buffer_size(rocsparse_handle handle, rocsparse_extract_descr descr,
                         rocsparse_const_spmat_descr source, rocsparse_spmat_descr target,
                         rocsparse_extract_stage stage, size_t* buffer_size_in_bytes) {
    check::handle(handle);
    check::pointers(NAMED(descr, source, target));
    check::enumerators(NAMED(stage));
    check::pointers(NAMED(buffer_size_in_bytes));
    check_matrices(source, target);
    *buffer_size_in_bytes = ops::scratch_bytes<ops::CsrSelection>(source->nnz);
}

void extract_nnz(rocsparse_handle handle, rocsparse_extract_descr descr, int64_t* nnz) {
    Context& ctx = check::handle(handle);
    check::pointers(NAMED(descr, nnz));
    ops::store_count(ctx, analysed_nnz(*descr), nnz);
}

void extract(rocsparse_handle handle, rocsparse_extract_descr descr,
             rocsparse_const_spmat_descr source, rocsparse_spmat_descr target,
             rocsparse_extract_stage stage, size_t buffer_size_in_bytes, void* buffer) {
    Context& ctx = check::handle(handle);
    check::pointers(NAMED(descr, source, target));
    check::enumerators(NAMED(stage));
    if (buffer_size_in_bytes > 0) check::pointers(NAMED(buffer));
    check_matrices(source, target);
    const std::size_t needed = ops::scratch_bytes<ops::CsrSelection>(source->nnz);
    check::that(buffer_size_in_bytes >= needed, rocsparse_status_invalid_size,
                "buffer_size_in_bytes is ", buffer_size_in_bytes, ", less than ", needed);
    const bool analysis = stage == rocsparse_extract_stage_analysis;
    const IndexArrays<const void> in(*source);
    const IndexArrays<void> out =
        analysis ? IndexArrays<void>(*target) : checked_output(*target, analysed_nnz(*descr));

    const ops::Carved<ops::CsrSelection> selection(ctx, buffer, source->nnz);
    selection->mark_triangle(ctx, stored_rows(*source), in.outer, in.inner, part_of(*target));
    selection->count(ctx, stored_rows(*source), in.outer, {.offsets = out.outer});
    if (analysis) {
        resize(*target, ctx.read(selection->total()));
        descr->nnz = target->nnz;
        return;
    }
    dispatch<EveryValue>(std::tuple{source->data_type}, [&]<class T> {
        selection->copy<T>(
            ctx, values_of<const T>(*source), in.inner,
            {.values = values_of<T>(*target), .columns = out.inner, .capacity = target->nnz});
    });
}

}  // namespace
}  // namespace anysparse::api

#include "exports/generic/extract.inc"
