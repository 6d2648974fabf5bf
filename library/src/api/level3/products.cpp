#include "api/call.hpp"
#include "api/dense_operands.hpp"
#include "api/format_operands.hpp"
#include "ops/level3/spmm.hpp"

namespace anysparse::api {
namespace {

using Int = rocsparse_int;

template <class T>
void multiply(Context& ctx, MatrixUse use, const T* alpha, const Bsr<Int, Int, T>& a,
              DenseMatrix<const T> b, rocsparse_operation on_b, const T* beta, DenseMatrix<T> c) {
    const DenseFactors<T, T> dense{check::scalar<T>(ctx, NAMED(alpha)),
                                   check::scalar<T>(ctx, NAMED(beta)), b, c, conjugates(on_b)};
    ops::SpmmOperation(ctx, use, SparseFactor<Int, Int, T>{a}, dense).run();
}

/// Checks the column-major B and C of a product whose A has been checked, and multiplies.
template <class T>
void multiply(Context& ctx, MatrixUse use, const T* alpha, const Bsr<Int, Int, T>& a, Int n,
              rocsparse_operation trans_B, const T* B, Int ldb, const T* beta, T* C, Int ldc) {
    i64 rows = a.rows * a.block.rows, inner = a.cols * a.block.cols;
    if (use.transposed) std::swap(rows, inner);
    const auto b = check::dense(NAMED(B, ldb), inner, n, trans_B);
    check::pointers(NAMED(beta));
    multiply(ctx, use, alpha, a, b, trans_B, beta, check::dense(NAMED(C, ldc), rows, n));
}

template <class T>
void csrmm(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, Int m,
           Int n, Int k, Int nnz, const T* alpha, rocsparse_mat_descr descr, const T* csr_val,
           const Int* csr_row_ptr, const Int* csr_col_ind, const T* B, Int ldb, const T* beta, T* C,
           Int ldc) {
    Context& ctx = check::handle(handle);
    check::enumerators(NAMED(trans_A, trans_B));
    check::sizes(NAMED(m, n, k, nnz));
    check::pointers(NAMED(alpha));
    const auto a = checked_csr(m, k, nnz, descr, csr_val, csr_row_ptr, csr_col_ind);
    multiply<T>(ctx, use_of(trans_A, *descr), alpha, {a, no_blocks}, n, trans_B, B, ldb, beta, C,
                ldc);
}

/// `dim_names` are those of the block's sides.
template <class T>
void blocked(rocsparse_handle handle, const rocsparse_direction& dir,
             const rocsparse_operation& trans_A, const rocsparse_operation& trans_B, Int mb, Int n,
             Int kb, Int nnzb, const T* alpha, rocsparse_mat_descr descr, const T* bsr_val,
             const Int* bsr_row_ptr, const Int* bsr_col_ind, check::Names dim_names, Int block_rows,
             Int block_cols, const T* B, Int ldb, const T* beta, T* C, Int ldc) {
    Context& ctx = check::handle(handle);
    check::enumerators(NAMED(dir, trans_A, trans_B));
    check::sizes(NAMED(mb, n, kb, nnzb));
    check::pointers(NAMED(alpha));
    plain_descr(descr);
    check::block_dims(dim_names, block_rows, block_cols);
    check::that(max(block_rows, block_cols) <= ops::spmm_most_block_dim,
                rocsparse_status_invalid_size, "a side of a block is more than ",
                ops::spmm_most_block_dim);
    const auto a = checked_bsr(mb, kb, nnzb, *descr, bsr_val, bsr_row_ptr, bsr_col_ind,
                               block_shape(dir, block_rows, block_cols));
    multiply(ctx, use_of(trans_A, *descr), alpha, a, n, trans_B, B, ldb, beta, C, ldc);
}

template <class T>
void bsrmm(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
           rocsparse_operation trans_B, Int mb, Int n, Int kb, Int nnzb, const T* alpha,
           rocsparse_mat_descr descr, const T* bsr_val, const Int* bsr_row_ptr,
           const Int* bsr_col_ind, Int block_dim, const T* B, Int ldb, const T* beta, T* C,
           Int ldc) {
    blocked(handle, dir, trans_A, trans_B, mb, n, kb, nnzb, alpha, descr, bsr_val, bsr_row_ptr,
            bsr_col_ind, NAMED(block_dim, block_dim), B, ldb, beta, C, ldc);
}

template <class T>
void gebsrmm(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
             rocsparse_operation trans_B, Int mb, Int n, Int kb, Int nnzb, const T* alpha,
             rocsparse_mat_descr descr, const T* bsr_val, const Int* bsr_row_ptr,
             const Int* bsr_col_ind, Int row_block_dim, Int col_block_dim, const T* B, Int ldb,
             const T* beta, T* C, Int ldc) {
    blocked(handle, dir, trans_A, trans_B, mb, n, kb, nnzb, alpha, descr, bsr_val, bsr_row_ptr,
            bsr_col_ind, NAMED(row_block_dim, col_block_dim), B, ldb, beta, C, ldc);
}

/// The transpose of C is op(B) transposed, times op(A) transposed.
template <class T>
void gemmi(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, Int m,
           Int n, Int k, Int nnz, const T* alpha, const T* A, Int lda, rocsparse_mat_descr descr,
           const T* csr_val, const Int* csr_row_ptr, const Int* csr_col_ind, const T* beta, T* C,
           Int ldc) {
    Context& ctx = check::handle(handle);
    check::enumerators(NAMED(trans_A, trans_B));
    check::sizes(NAMED(m, n, k, nnz));
    check::pointers(NAMED(alpha));
    const auto dense = check::dense(NAMED(A, lda), m, k, trans_A);
    const bool as_stored = trans_B == rocsparse_operation_none;
    const auto sparse = checked_csr(as_stored ? k : n, as_stored ? n : k, nnz, descr, csr_val,
                                    csr_row_ptr, csr_col_ind);
    check::pointers(NAMED(beta));
    MatrixUse use = use_of(trans_B, *descr);
    use.transposed = !use.transposed;
    multiply<T>(ctx, use, alpha, {sparse, no_blocks}, dense.transposed(), trans_A, beta,
                check::dense(NAMED(C, ldc), m, n).transposed());
}

}  // namespace
}  // namespace anysparse::api

#include "exports/level3/products.inc"
