#include "ops/level2/bsrmv.hpp"

#include "api/call.hpp"
#include "api/level2/product_checks.hpp"

namespace anysparse::api {
namespace {

/// Checks the arguments that describe the matrix. `dims` are the sides of a block, or the one side.
template <class T>
Bsr<rocsparse_int, rocsparse_int, T>
checked_matrix(rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
               rocsparse_int nb, rocsparse_int nnzb, const _rocsparse_mat_descr* descr,
               const T* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
               check::Names dim_names, auto... dims) {
    check::enumerators(NAMED(dir, trans));
    check::sizes(NAMED(mb, nb, nnzb));
    check::block_dims(dim_names, dims...);
    const i64 sides[]{dims...};
    const BlockShape shape = block_shape(dir, sides[0], sides[sizeof...(dims) - 1]);
    check_block_size(shape);
    return checked_bsr(mb, nb, nnzb, plain_descr(descr), bsr_val, bsr_row_ptr, bsr_col_ind, shape);
}

template <class T>
Vectors<T, T> vectors_for(const Context& ctx, MatrixUse use, const auto& a, const T* alpha,
                          const T* x, const T* beta, T* y) {
    return checked_vectors(ctx, use, a.rows * a.block.rows, a.cols * a.block.cols, alpha, x, beta,
                           y);
}

template <class T>
void bsrmv_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,
                    rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
                    rocsparse_mat_descr descr, const T* bsr_val, const rocsparse_int* bsr_row_ptr,
                    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
                    rocsparse_mat_info info) {
    Context& ctx = check::handle(handle);
    const auto a = checked_matrix(dir, trans, mb, nb, nnzb, descr, bsr_val, bsr_row_ptr,
                                  bsr_col_ind, NAMED(block_dim));
    check::pointers(NAMED(info));
    CsrmvAnalysis analysis = analysis_of(a, descr);
    ops::analyse_bsrmv<T, T>(ctx, a, analysis.plan.tiles);
    info->bsrmv = std::make_shared<CsrmvAnalysis>(std::move(analysis));
}

void bsrmv_clear(rocsparse_handle handle, rocsparse_mat_info info) {
    check::handle(handle);
    check::pointers(NAMED(info));
    info->bsrmv.reset();
}

template <class T>
void bsrmv(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,
           rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb, const T* alpha,
           rocsparse_mat_descr descr, const T* bsr_val, const rocsparse_int* bsr_row_ptr,
           const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
           const T* x, const T* beta, T* y) {
    Context& ctx = check::handle(handle);
    const auto a = checked_matrix(dir, trans, mb, nb, nnzb, descr, bsr_val, bsr_row_ptr,
                                  bsr_col_ind, NAMED(block_dim));
    const MatrixUse use = use_of(trans, *descr);
    const auto vectors = vectors_for(ctx, use, a, alpha, x, beta, y);
    const ops::ProductPlan* plan = checked_plan(info ? info->bsrmv.get() : nullptr, a, descr);
    ops::bsrmv(ctx, use, a, plan ? &plan->tiles : nullptr, vectors);
}

template <class T>
void gebsrmv(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,
             rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb, const T* alpha,
             rocsparse_mat_descr descr, const T* bsr_val, const rocsparse_int* bsr_row_ptr,
             const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
             rocsparse_int col_block_dim, const T* x, const T* beta, T* y) {
    Context& ctx = check::handle(handle);
    const auto a = checked_matrix(dir, trans, mb, nb, nnzb, descr, bsr_val, bsr_row_ptr,
                                  bsr_col_ind, NAMED(row_block_dim, col_block_dim));
    const MatrixUse use = use_of(trans, *descr);
    ops::bsrmv(ctx, use, a, nullptr, vectors_for(ctx, use, a, alpha, x, beta, y));
}

template <class T>
void bsrxmv(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,
            rocsparse_int size_of_mask, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
            const T* alpha, rocsparse_mat_descr descr, const T* bsr_val,
            const rocsparse_int* bsr_mask_ptr, const rocsparse_int* bsr_row_ptr,
            const rocsparse_int* bsr_end_ptr, const rocsparse_int* bsr_col_ind,
            rocsparse_int block_dim, const T* x, const T* beta, T* y) {
    Context& ctx = check::handle(handle);
    const auto a = checked_matrix(dir, trans, mb, nb, nnzb, descr, bsr_val, bsr_row_ptr,
                                  bsr_col_ind, NAMED(block_dim));
    check::that(trans == rocsparse_operation_none, rocsparse_status_not_implemented,
                "a masked matrix cannot be transposed");
    check::sizes(NAMED(size_of_mask));
    check::arrays(size_of_mask, NAMED(bsr_mask_ptr));
    check::arrays(mb, NAMED(bsr_end_ptr));
    ops::bsrxmv(ctx, a, {size_of_mask, bsr_mask_ptr, bsr_end_ptr},
                vectors_for(ctx, {}, a, alpha, x, beta, y));
}

}  // namespace
}  // namespace anysparse::api

#include "exports/level2/bsrmv.inc"
