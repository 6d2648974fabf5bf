#include "ops/level3/spmm.hpp"

#include <atomic>

#include "api/call.hpp"
#include "api/dense_operands.hpp"
#include "api/descriptor_checks.hpp"
#include "api/dispatch.hpp"
#include "api/format_operands.hpp"

namespace anysparse::api {
namespace {

using Matrix = _rocsparse_spmat_descr;
using Dense = _rocsparse_dnmat_descr;

bool is_blocked(const Matrix& a) {
    return a.format == rocsparse_format_bsr || a.format == rocsparse_format_bell;
}

bool suits(rocsparse_spmm_alg alg, const Matrix& a) {
    switch (alg) {
    case rocsparse_spmm_alg_default: return true;
    case rocsparse_spmm_alg_csr:
    case rocsparse_spmm_alg_csr_row_split:
    case rocsparse_spmm_alg_csr_nnz_split:
    case rocsparse_spmm_alg_csr_merge_path:
        return a.format == rocsparse_format_csr || a.format == rocsparse_format_csc;
    case rocsparse_spmm_alg_coo_segmented:
    case rocsparse_spmm_alg_coo_atomic:
    case rocsparse_spmm_alg_coo_segmented_atomic: return is_coo(a);
    case rocsparse_spmm_alg_bell: return a.format == rocsparse_format_bell;
    case rocsparse_spmm_alg_bsr: return a.format == rocsparse_format_bsr;
    }
    return false;
}

void check_format(const Matrix& a, rocsparse_spmm_alg alg) {
    check::that(a.format != rocsparse_format_ell, rocsparse_status_not_implemented,
                "ELL is not supported; blocked ELL is");
    check::that(suits(alg, a), rocsparse_status_invalid_value, "algorithm ", alg,
                " is for another format");
    check::square_unless_general(a.properties, a.rows, a.cols);
    if (!is_blocked(a)) return;
    check::general(a.properties);
    check::that(a.batch_count == 1, rocsparse_status_not_implemented,
                "a blocked matrix cannot be a batch");
    check::that(a.block_dim <= ops::spmm_most_block_dim, rocsparse_status_invalid_size,
                "a side of a block is more than ", ops::spmm_most_block_dim);
    if (a.format == rocsparse_format_bell)
        check::that(a.rows % a.block_dim == 0 && a.cols % a.block_dim == 0 &&
                        a.ell_width % a.block_dim == 0,
                    rocsparse_status_invalid_size,
                    "rows, cols and ell_cols must be multiples of ell_block_dim, which is ",
                    a.block_dim);
}

void check_shapes(rocsparse_operation trans_A, const Matrix& a, rocsparse_operation trans_B,
                  const Dense& b, const Dense& c) {
    const i64 unit = a.format == rocsparse_format_bsr ? a.block_dim : 1;
    i64 rows = a.rows * unit, inner = a.cols * unit;
    if (trans_A != rocsparse_operation_none) std::swap(rows, inner);
    check::shape("mat_C", c, rows, c.cols);
    check::shape("mat_B", b, inner, c.cols, trans_B);
    const int count = max(a.batch_count, b.batch_count);
    check::that(c.batch_count == count &&
                    (a.batch_count == b.batch_count || min(a.batch_count, b.batch_count) == 1),
                rocsparse_status_invalid_value, "the batch counts of A, B and C are ",
                a.batch_count, ", ", b.batch_count, " and ", c.batch_count,
                ", which do not go together");
}

/// Formats without offsets get ones that are wide enough.
rocsparse_indextype offset_type(const Matrix& a) {
    const bool needs_wide = (is_coo(a) || a.format == rocsparse_format_bell) && a.nnz >= INT32_MAX;
    return needs_wide ? rocsparse_indextype_i64 : a.outer_type;
}

template <class I, class J, class A>
SparseFactor<I, J, A> factor_of(const Matrix& a, rocsparse_spmm_alg alg) {
    SparseFactor<I, J, A> factor{bsr_of<I, J, A>(a)};
    if (is_coo(a)) {
        const Coo<J, A> coo = coo_of<J, A>(a);
        factor.offsets = nullptr;
        factor.row_indices = coo.row_indices;
        factor.columns = coo.columns;
        factor.index_step = coo.stride;
        factor.rows_ascend = alg != rocsparse_spmm_alg_coo_atomic &&
                             a.properties.storage_mode == rocsparse_storage_mode_sorted;
    } else if (a.format == rocsparse_format_bell) {
        factor.rows /= a.block_dim;
        factor.cols /= a.block_dim;
        factor.ell_width = a.ell_width / a.block_dim;
        factor.nnz = factor.rows * factor.ell_width;
    }
    if (a.batch_count > 1) {
        factor.offsets_stride = factor.offsets ? a.offsets_stride : 0;
        factor.entries_stride = a.entries_stride;
    }
    return factor;
}

void spmm(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
          const void* alpha, rocsparse_const_spmat_descr mat_A, rocsparse_const_dnmat_descr mat_B,
          const void* beta, rocsparse_dnmat_descr mat_C, rocsparse_datatype compute_type,
          rocsparse_spmm_alg alg, rocsparse_spmm_stage stage, size_t* buffer_size,
          void* temp_buffer) {
    Context& ctx = check::handle(handle);
    check::enumerators(NAMED(trans_A, trans_B));
    check::pointers(NAMED(alpha, mat_A, mat_B, beta, mat_C));
    check::enumerators(NAMED(compute_type, alg, stage));
    const Matrix& a = *mat_A;
    const Dense &b = *mat_B, &c = *mat_C;
    check_format(a, alg);
    check_shapes(trans_A, a, trans_B, b, c);
    check::holds_compute_type("mat_C", c, compute_type);
    if (stage == rocsparse_spmm_stage_buffer_size)
        check::pointers(NAMED(buffer_size));
    else
        check::has_arrays("mat_A", a);

    const std::tuple tags{offset_type(a), a.inner_type, a.data_type, b.data_type, c.data_type};
    dispatch<IndexPairs, ProductPrecisions>(tags, [&]<class I, class J, class A, class X, class T> {
        const bool computes = stage == rocsparse_spmm_stage_compute;
        const DenseFactors<X, T> dense{
            computes ? check::scalar<T>(ctx, NAMED(alpha)) : Scalar<T>::of(1),
            computes ? check::scalar<T>(ctx, NAMED(beta)) : Scalar<T>::of(0),
            dense_of<const X>(b, trans_B),
            dense_of<T>(c),
            conjugates(trans_B),
            c.batch_count,
            b.batch_count > 1 ? b.batch_stride : 0,
            c.batch_count > 1 ? c.batch_stride : 0};
        ops::SpmmOperation operation(ctx, use_of(trans_A, a), factor_of<I, J, A>(a, alg), dense);
        // A buffer's size is not passed with it, so it is taken to be the last one reported.
        const std::atomic_ref reported(a.analyses.spmm_buffer_bytes);
        if (computes)
            operation.run(&a.analyses.spmm,
                          operation.buffer_bytes() <= reported ? temp_buffer : nullptr);
        else if (stage == rocsparse_spmm_stage_preprocess)
            operation.analyse(a.analyses.spmm);
        else
            reported = *buffer_size = operation.buffer_bytes();
    });
}

}  // namespace
}  // namespace anysparse::api

#include "exports/generic/spmm.inc"
