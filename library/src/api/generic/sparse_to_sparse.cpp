#include <optional>

#include "api/format_operands.hpp"
#include "api/generic/conversion_operands.hpp"
#include "ops/conversion/wide_pattern.hpp"

// NOLINTNEXTLINE(bugprone-reserved-identifier): the C headers fix the name
struct _rocsparse_sparse_to_sparse_descr {
    /// What the analysis was given, to which the compute stage is held.
    using Outline = std::tuple<rocsparse_format, std::int64_t, std::int64_t, std::int64_t,
                               std::int64_t, rocsparse_direction>;
    std::optional<std::pair<Outline, Outline>> analysed;

    anysparse::ops::WidePattern target;
    /// For a BSR target, the source as CSR. Repeated entries give its values several sources.
    anysparse::ops::WidePattern entries;
};

namespace anysparse::api {
namespace {

using Matrix = _rocsparse_spmat_descr;
using Conversion = _rocsparse_sparse_to_sparse_descr;
using ops::WidePattern;

Conversion::Outline outline(const Matrix& a) {
    return {a.format, a.rows, a.cols, a.nnz, a.block_dim, a.block_direction};
}

BlockShape block_of(const Matrix& a) {
    return block_shape(a.block_direction, a.block_dim, a.block_dim);
}

/// Calls `body.operator()<From, To>()` with the element types that the values are moved as.
void dispatch_values(const Matrix& source, const Matrix& target, auto body) {
    if (source.data_type == target.data_type)
        dispatch<EveryValue>(std::tuple{source.data_type},
                             [&]<class T> { body.template operator()<RawOf<T>, RawOf<T>>(); });
    else
        dispatch<ValueChanges>(std::tuple{source.data_type, target.data_type}, body);
}

void check_matrices(const Matrix* source, const Matrix* target) {
    check_pair(source, target);
    check::that(source->format != rocsparse_format_bell && target->format != rocsparse_format_bell,
                rocsparse_status_not_implemented, "blocked ELL is not converted");
    dispatch_values(*source, *target, []<class, class> {});
    if (target->format == rocsparse_format_bsr)
        dispatch<Values>(std::tuple{target->data_type}, []<class> {});
    const i64 rows = ceil_div(source->rows * source->block_dim, target->block_dim);
    const i64 cols = ceil_div(source->cols * source->block_dim, target->block_dim);
    check::that(target->rows == rows && target->cols == cols, rocsparse_status_invalid_size,
                "target is ", target->rows, " x ", target->cols, " but must be ", rows, " x ",
                cols);
}

WidePattern sorted_csr(Context& ctx, const Matrix& a) {
    const IndexArrays<const void> in(a);
    const bool csc = a.format == rocsparse_format_csc;
    WidePattern pattern = ops::wide_copy(ctx, stored_rows(a), csc ? a.rows : a.cols, a.nnz,
                                         outer_size(a), in.outer, in.inner);
    if (csc) return ops::transposed(ctx, pattern);
    if (a.format == rocsparse_format_bsr)
        pattern = ops::csr_from_blocks(ctx, pattern, block_of(a));
    else if (a.format == rocsparse_format_ell)
        pattern = ops::csr_from_ell(ctx, pattern, a.ell_width);
    else if (a.format != rocsparse_format_csr)
        pattern = ops::csr_from_list(ctx, pattern);
    ops::sort_rows(ctx, pattern);
    return pattern;
}

void analyse(Context& ctx, Conversion& conversion, const Matrix& source, Matrix& target) {
    Conversion result;
    WidePattern csr = sorted_csr(ctx, source);
    i64 width = 0;
    switch (target.format) {
    case rocsparse_format_csr: result.target = std::move(csr); break;
    case rocsparse_format_csc: result.target = ops::transposed(ctx, csr); break;
    case rocsparse_format_ell:
        width = ctx.read(ops::ell_width<i64>(ctx, csr.csr()).get());
        checked_product(NAMED(csr.rows, width));
        result.target = ops::ell_from_csr(ctx, csr, width);
        break;
    case rocsparse_format_bsr:
        result.target = ops::blocks_from_csr(ctx, csr, block_of(target));
        result.entries = std::move(csr);
        break;
    default: result.target = ops::list_from_csr(ctx, std::move(csr));
    }
    ctx.synchronize();
    resize(target, result.target.nnz);
    target.ell_width = width;
    result.analysed = {outline(source), outline(target)};
    conversion = std::move(result);
}

void move_values(Context& ctx, const WidePattern& pattern, const Matrix& source,
                 const Matrix& target, void* to) {
    dispatch_values(source, target, [&]<class From, class To> {
        ctx.launch(Items{pattern.nnz},
                   ConvertValues<From, To>{pattern.nnz, pattern.sources.get(),
                                           values_of<const From>(source), static_cast<To*>(to)});
    });
}

void compute(Context& ctx, const Conversion& conversion, const Matrix& source, Matrix& target) {
    check::that(conversion.analysed.has_value(), rocsparse_status_invalid_value,
                "the analysis stage must come first");
    check::that(conversion.analysed == std::pair{outline(source), outline(target)},
                rocsparse_status_invalid_size,
                "source or target has another format or size than after the analysis");
    const WidePattern& pattern = conversion.target;
    const IndexArrays<void> out = checked_output(target, pattern.nnz);
    if (out.outer)
        ops::convert_indices(ctx, outer_size(target), IndicesIn::of(pattern.outer.get()),
                             out.outer);
    ops::convert_indices(ctx, pattern.nnz, IndicesIn::of(pattern.inner.get()), out.inner);
    if (target.format != rocsparse_format_bsr)
        return move_values(ctx, pattern, source, target, target.values);

    dispatch<Values>(std::tuple{target.data_type}, [&]<class T> {
        const Temporary<T> values = ctx.temporary<T>(conversion.entries.nnz);
        move_values(ctx, conversion.entries, source, target, values.get());
        const BlockShape block = block_of(target);
        ctx.fill_bytes(values_of<T>(target), 0, pattern.nnz * block.size());
        ops::fill_blocks<i64, T>(
            ctx, conversion.entries.grid(block), values.get(),
            {pattern.outer.get(), pattern.inner.get(), values_of<T>(target), 0});
    });
}

void create_sparse_to_sparse_descr(rocsparse_sparse_to_sparse_descr* descr,
                                   rocsparse_const_spmat_descr source, rocsparse_spmat_descr target,
                                   rocsparse_sparse_to_sparse_alg alg) {
    clear_result(descr);
    check::pointers(NAMED(source, target));
    check::enumerators(NAMED(alg));
    *descr = new Conversion;
}

void destroy_sparse_to_sparse_descr(rocsparse_sparse_to_sparse_descr descr) {
    delete descr;
}

// Every conversion is permitted already.
void sparse_to_sparse_permissive(rocsparse_sparse_to_sparse_descr descr) {
    check::pointers(NAMED(descr));
}

void sparse_to_sparse_buffer_size(rocsparse_handle handle, rocsparse_sparse_to_sparse_descr descr,
                                  rocsparse_const_spmat_descr source, rocsparse_spmat_descr target,
                                  rocsparse_sparse_to_sparse_stage stage,
                                  size_t* buffer_size_in_bytes) {
    check::handle(handle);
    check::pointers(NAMED(descr, source, target));
    check::enumerators(NAMED(stage));
    check::pointers(NAMED(buffer_size_in_bytes));
    check_matrices(source, target);
    *buffer_size_in_bytes = 0;
}

void sparse_to_sparse(rocsparse_handle handle, rocsparse_sparse_to_sparse_descr descr,
                      rocsparse_const_spmat_descr source, rocsparse_spmat_descr target,
                      rocsparse_sparse_to_sparse_stage stage, size_t buffer_size_in_bytes,
                      void* buffer) {
    Context& ctx = check::handle(handle);
    check::pointers(NAMED(descr, source, target));
    check::enumerators(NAMED(stage));
    if (buffer_size_in_bytes > 0) check::pointers(NAMED(buffer));
    check_matrices(source, target);
    if (stage == rocsparse_sparse_to_sparse_stage_analysis)
        analyse(ctx, *descr, *source, *target);
    else
        compute(ctx, *descr, *source, *target);
}

}  // namespace
}  // namespace anysparse::api

#include "exports/generic/sparse_to_sparse.inc"
