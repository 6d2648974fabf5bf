#include "routines/conversion/count_result.hpp"
#include "routines/conversion/layouts.hpp"

namespace anysparse::clients {
namespace {

/// A target with no entries, and with no arrays but `offsets`.
SpMat empty_target(const Arguments& a, const Layout& layout, i64 m, i64 n, void* offsets) {
    const rocsparse_datatype type = a.target_type.value_or(a.types.a);
    const auto outer = a.target_offset_type, inner = a.target_index_type;
    const i64 dim = layout.row_block_dim;
    switch (layout.format) {
    case rocsparse_format_coo:
        return SpMat(rocsparse_create_coo_descr, m, n, 0, nullptr, nullptr, nullptr, inner,
                     a.target_base, type);
    case rocsparse_format_coo_aos:
        return SpMat(rocsparse_create_coo_aos_descr, m, n, 0, nullptr, nullptr, inner,
                     a.target_base, type);
    case rocsparse_format_ell:
        return SpMat(rocsparse_create_ell_descr, m, n, nullptr, nullptr, 0, inner, a.target_base,
                     type);
    case rocsparse_format_bsr:
        return SpMat(rocsparse_create_bsr_descr, (m + dim - 1) / dim, (n + dim - 1) / dim, 0,
                     layout.direction, dim, offsets, nullptr, nullptr, outer, inner, a.target_base,
                     type);
    default:
        return SpMat(layout.format == rocsparse_format_csr ? rocsparse_create_csr_descr
                                                           : rocsparse_create_csc_descr,
                     m, n, 0, offsets, nullptr, nullptr, outer, inner, a.target_base, type);
    }
}

/// Checks the size that an analysis has set, and then gives the target its arrays.
rocsparse_status set_pointers(const SpMat& target, rocsparse_format format,
                              const ConvertedMatrix& out) {
    i64 nnz = -1;
    check(rocsparse_spmat_get_nnz(target, &nnz));
    if (nnz != out.image.count)
        throw std::runtime_error("the target has " + std::to_string(nnz) + " entries, not " +
                                 std::to_string(out.image.count));
    switch (format) {
    case rocsparse_format_coo:
        return rocsparse_coo_set_pointers(target, out.outer, out.inner, out.values);
    case rocsparse_format_coo_aos:
        return rocsparse_coo_aos_set_pointers(target, out.outer, out.values);
    case rocsparse_format_ell: return rocsparse_ell_set_pointers(target, out.inner, out.values);
    case rocsparse_format_bsr:
        return rocsparse_bsr_set_pointers(target, out.outer, out.inner, out.values);
    case rocsparse_format_csc:
        return rocsparse_csc_set_pointers(target, out.outer, out.inner, out.values);
    default: return rocsparse_csr_set_pointers(target, out.outer, out.inner, out.values);
    }
}

/// Asks for a stage's buffer, and gives the call that runs the stage.
auto stage_call(Trial& trial, auto query, auto function, const auto& descr, const SpMat& source,
                const SpMat& target, auto stage) {
    std::size_t bytes = unwritten_size;
    check(query(trial.handle(), descr, source, target, stage, &bytes));
    return [&, function, stage, bytes, buffer = trial.buffer(bytes)] {
        return function(trial.handle(), descr, source, target, stage, bytes, buffer);
    };
}

ROUTINE(sparse_to_sparse) {
    const MatrixOperand in = trial.matrix(a.source_format);
    const i64 m = in.device.m(), n = in.device.n();
    const i64 dim = square_side(a.target_row_block_dim, a.target_col_block_dim);
    const Layout layout{a.target_format, dim, dim, a.target_direction};
    Arguments typed = a;
    if (layout.format == rocsparse_format_coo || layout.format == rocsparse_format_coo_aos)
        typed.target_offset_type = a.target_index_type;
    const ConvertedMatrix out(trial, typed, image_of(sorted(entries_of(in)), m, n, layout));
    const SpMat source(in.device), target = empty_target(a, layout, m, n, nullptr);
    const SparseToSparseDescr descr(source, target);
    const auto stage = [&](rocsparse_sparse_to_sparse_stage which) {
        return stage_call(trial, rocsparse_sparse_to_sparse_buffer_size, rocsparse_sparse_to_sparse,
                          descr, source, target, which);
    };

    // The analysis may keep no values.
    const Bytes values = in.device.values.read_bytes();
    in.device.values.write([](i64) { return Number(7); });
    check(stage(rocsparse_sparse_to_sparse_stage_analysis)());
    in.device.values.write_bytes(values);
    check(set_pointers(target, layout.format, out));
    out.run(in, stage(rocsparse_sparse_to_sparse_stage_compute));
}

ROUTINE(extract) {
    const MatrixOperand in = trial.matrix(a.source_format);
    const bool by_columns = a.source_format == rocsparse_format_csc;
    const bool upper = a.fill_mode == rocsparse_fill_mode_upper;
    MovedEntries kept;
    in.each_entry([&](i64 i, i64 j, i64 k) {
        if (i == j ? a.diag_type == rocsparse_diag_type_non_unit : upper ? i < j : i > j)
            kept.push_back({by_columns ? j : i, by_columns ? i : j, k});
    });
    const ConvertedMatrix out(
        trial, a, image_of(kept, in.pattern.rows, in.pattern.cols, {rocsparse_format_csr}));
    const SpMat source(in.device),
        target = empty_target(a, {a.source_format}, in.device.m(), in.device.n(), out.outer);
    target.set(rocsparse_spmat_fill_mode, a.fill_mode);
    target.set(rocsparse_spmat_diag_type, a.diag_type);
    const ExtractDescr descr(source, target);
    const auto stage = [&](rocsparse_extract_stage which) {
        return stage_call(trial, rocsparse_extract_buffer_size, rocsparse_extract, descr, source,
                          target, which);
    };

    check(stage(rocsparse_extract_stage_analysis)());
    const CountResult nnz(trial.handle(), index64);
    check(rocsparse_extract_nnz(trial.handle(), descr, nnz));
    nnz.verify(out.image.count);
    check(set_pointers(target, a.source_format, out));
    out.run(in, stage(rocsparse_extract_stage_compute));
}

}  // namespace
}  // namespace anysparse::clients
