#include "api/call.hpp"
#include "api/conversion/selected.hpp"
#include "api/dense_operands.hpp"
#include "ops/conversion/to_dense.hpp"

namespace anysparse::api {
namespace {

/// The elements of a matrix that are not zero.
struct NonZeros : ops::Carved<ops::DenseSelection> {
    template <class T>
    NonZeros(Context& ctx, DenseMatrix<const T> a) : Carved(ctx, nullptr, a.rows, a.cols) {
        (*this)->mark_above(ctx, a, Scalar<Real<T>>::of(0));
    }
};

template <class T>
void nnz(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
         const _rocsparse_mat_descr* descr, const T* A, rocsparse_int ld,
         rocsparse_int* nnz_per_row_columns, rocsparse_int* nnz_total_dev_host_ptr) {
    Context& ctx = check::handle(handle);
    check::enumerators(NAMED(dir));
    check::sizes(NAMED(m, n));
    checked_base(NAMED(descr));
    auto a = check::dense(NAMED(A, ld), m, n);
    if (dir == rocsparse_direction_column) a = a.transposed();
    check::arrays(a.rows * a.cols, NAMED(nnz_per_row_columns));
    check::pointers(NAMED(nnz_total_dev_host_ptr));
    const NonZeros kept(ctx, a);
    ops::store_count(ctx, read_total(ctx, kept->total()), nnz_total_dev_host_ptr);
    kept->count(ctx, {.lengths = IndicesOut::of(nnz_per_row_columns)});
}

/// `names` are those of `values` and `indices`.
template <class T>
void compress_rows(Context& ctx, DenseMatrix<const T> a, int base, check::Names names, T* values,
                   rocsparse_int* indices, rocsparse_int* offsets) {
    const NonZeros kept(ctx, a);
    const auto out_offsets = IndicesOut::of(offsets, base);
    check::arrays(read_total(ctx, kept->total(), out_offsets), names, values, indices);
    kept->copy<T>(
        ctx, a,
        {.values = values, .columns = IndicesOut::of(indices, base), .offsets = out_offsets});
}

template <class T>
void dense2csr(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
               const _rocsparse_mat_descr* descr, const T* A, rocsparse_int ld,
               const rocsparse_int* nnz_per_rows, T* csr_val, rocsparse_int* csr_row_ptr,
               rocsparse_int* csr_col_ind) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(m, n));
    const int base = checked_base(NAMED(descr));
    const auto a = check::dense(NAMED(A, ld), m, n);
    check::arrays(i64{m} * n, NAMED(nnz_per_rows, csr_row_ptr));
    compress_rows(ctx, a, base, NAMED(csr_val, csr_col_ind), csr_row_ptr);
}

template <class T>
void dense2csc(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
               const _rocsparse_mat_descr* descr, const T* A, rocsparse_int ld,
               const rocsparse_int* nnz_per_columns, T* csc_val, rocsparse_int* csc_col_ptr,
               rocsparse_int* csc_row_ind) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(m, n));
    const int base = checked_base(NAMED(descr));
    const auto a = check::dense(NAMED(A, ld), m, n);
    check::arrays(i64{m} * n, NAMED(nnz_per_columns, csc_col_ptr));
    compress_rows(ctx, a.transposed(), base, NAMED(csc_val, csc_row_ind), csc_col_ptr);
}

template <class T>
void dense2coo(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
               const _rocsparse_mat_descr* descr, const T* A, rocsparse_int ld,
               const rocsparse_int* nnz_per_rows, T* coo_val, rocsparse_int* coo_row_ind,
               rocsparse_int* coo_col_ind) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(m, n));
    const int base = checked_base(NAMED(descr));
    const auto a = check::dense(NAMED(A, ld), m, n);
    check::arrays(i64{m} * n, NAMED(nnz_per_rows));
    const NonZeros kept(ctx, a);
    check::arrays(read_total(ctx, kept->total()), NAMED(coo_val, coo_row_ind, coo_col_ind));
    kept->copy<T>(ctx, a,
                  {coo_val, IndicesOut::of(coo_col_ind, base), IndicesOut::of(coo_row_ind, base)});
}

/// The count of entries is on the device, so only both of their arrays being null says it is 0.
template <class T>
void expand_rows(Context& ctx, DenseMatrix<T> out, int base, check::Names names, const T* values,
                 const rocsparse_int* indices, const rocsparse_int* offsets) {
    AnyPattern pattern{out.rows, out.cols};
    if (values || indices) {
        check::pointers(names, values, indices);
        pattern.offsets = IndicesIn::of(offsets, base);
        pattern.columns = IndicesIn::of(indices, base);
    }
    ops::to_dense(ctx, pattern, values, out);
}

template <class T>
void csr2dense(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
               const _rocsparse_mat_descr* descr, const T* csr_val,
               const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, T* A,
               rocsparse_int ld) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(m, n));
    const int base = checked_base(NAMED(descr));
    check::arrays(i64{m} * n, NAMED(csr_row_ptr));
    const auto out = check::dense(NAMED(A, ld), m, n);
    expand_rows(ctx, out, base, NAMED(csr_val, csr_col_ind), csr_row_ptr);
}

template <class T>
void csc2dense(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
               const _rocsparse_mat_descr* descr, const T* csc_val,
               const rocsparse_int* csc_col_ptr, const rocsparse_int* csc_row_ind, T* A,
               rocsparse_int ld) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(m, n));
    const int base = checked_base(NAMED(descr));
    check::arrays(i64{m} * n, NAMED(csc_col_ptr));
    const auto out = check::dense(NAMED(A, ld), m, n);
    expand_rows(ctx, out.transposed(), base, NAMED(csc_val, csc_row_ind), csc_col_ptr);
}

template <class T>
void coo2dense(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
               const _rocsparse_mat_descr* descr, const T* coo_val,
               const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind, T* A,
               rocsparse_int ld) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(m, n, nnz));
    const int base = checked_base(NAMED(descr));
    check::arrays(nnz, NAMED(coo_val, coo_row_ind, coo_col_ind));
    const AnyPattern pattern{.rows = m,
                             .cols = n,
                             .row_indices = IndicesIn::of(coo_row_ind, base),
                             .columns = IndicesIn::of(coo_col_ind, base),
                             .nnz = nnz};
    ops::to_dense(ctx, pattern, coo_val, check::dense(NAMED(A, ld), m, n));
}

}  // namespace
}  // namespace anysparse::api

#include "exports/conversion/dense.inc"
