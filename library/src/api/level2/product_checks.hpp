#pragma once

#include "api/format_operands.hpp"
#include "ops/level2/block_rows.hpp"
#include "ops/level2/vectors.hpp"

// Checks that the matrix-vector products share.
namespace anysparse::api {

inline void check_block_size(BlockShape shape) {
    check::that(shape.size() <= largest_block, rocsparse_status_invalid_size, "a block has ",
                shape.size(), " values, more than ", largest_block);
}

/// The vectors and scalars of a typed product with a matrix of `rows` x `cols`.
template <class T>
Vectors<T, T> checked_vectors(const Context& ctx, MatrixUse use, i64 rows, i64 cols, const T* alpha,
                              const T* x, const T* beta, T* y) {
    check::arrays(use.transposed ? rows : cols, NAMED(x));
    check::pointers(NAMED(beta));
    check::arrays(use.transposed ? cols : rows, NAMED(y));
    return {check::scalar<T>(ctx, NAMED(alpha)), x, check::scalar<T>(ctx, NAMED(beta)), y};
}

inline ops::Promise promise_of(const _rocsparse_mat_descr& descr, MatrixUse use) {
    using enum ops::Promise;
    if (!descr.fixed_pattern) return none;
    return use.transposes_stored() ? fixed_and_transposed : fixed;
}

/// What an analysis records of a matrix, with no plan yet.
template <class T>
CsrmvAnalysis analysis_of(const Csr<rocsparse_int, rocsparse_int, T>& a,
                          const _rocsparse_mat_descr* descr) {
    return {rocsparse_int(a.rows),
            rocsparse_int(a.cols),
            rocsparse_int(a.nnz),
            descr,
            a.offsets,
            a.columns,
            {}};
}

/// The plan of an analysis, which must have been of this matrix. Null if there is no analysis.
template <class T>
const ops::ProductPlan* checked_plan(const CsrmvAnalysis* analysis,
                                     const Csr<rocsparse_int, rocsparse_int, T>& a,
                                     const _rocsparse_mat_descr* descr) {
    if (!analysis) return nullptr;
    check::that(analysis->m == a.rows && analysis->n == a.cols && analysis->nnz == a.nnz,
                rocsparse_status_invalid_size, "info was analysed for ", analysis->m, " x ",
                analysis->n, " with ", analysis->nnz, " entries");
    check::that(analysis->descr == descr, rocsparse_status_invalid_value,
                "info was analysed with another descr");
    check::that(analysis->row_ptr == a.offsets && analysis->col_ind == a.columns,
                rocsparse_status_invalid_pointer, "info was analysed with other index arrays");
    return &analysis->plan;
}

}  // namespace anysparse::api
