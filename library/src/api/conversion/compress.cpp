#include "api/call.hpp"
#include "api/conversion/selected.hpp"

namespace anysparse::api {
namespace {

template <class T>
Scalar<Real<T>> checked_tolerance(T tol) {
    const auto real = convert<Real<T>>(tol);
    check::that(real >= 0, rocsparse_status_invalid_value, "tol must be at least 0, not ", real);
    return Scalar<Real<T>>::of(real);
}

template <class T>
void nnz_compress(rocsparse_handle handle, rocsparse_int m, const _rocsparse_mat_descr* descr_A,
                  const T* csr_val_A, const rocsparse_int* csr_row_ptr_A,
                  rocsparse_int* nnz_per_row, rocsparse_int* nnz_C, T tol) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(m));
    const int base = checked_base(NAMED(descr_A));
    check::arrays(m, NAMED(csr_row_ptr_A, nnz_per_row));
    check::pointers(NAMED(nnz_C));
    const auto threshold = checked_tolerance(tol);
    const i64 nnz_A = m > 0 ? i64{ctx.read(csr_row_ptr_A + m)} - base : 0;
    check::that(nnz_A >= 0, rocsparse_status_invalid_value, "csr_row_ptr_A ends below its base");
    check::arrays(nnz_A, NAMED(csr_val_A));

    const ops::Carved<ops::CsrSelection> kept(ctx, nullptr, nnz_A);
    kept->mark_above(ctx, csr_val_A, threshold);
    kept->count(ctx, m, IndicesIn::of(csr_row_ptr_A, base),
                {.lengths = IndicesOut::of(nnz_per_row)});
    ops::store_count(ctx, ctx.read(kept->total()), nnz_C);
}

template <class T>
void csr2csr_compress(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                      const _rocsparse_mat_descr* descr_A, const T* csr_val_A,
                      const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
                      rocsparse_int nnz_A, const rocsparse_int* nnz_per_row, T* csr_val_C,
                      rocsparse_int* csr_row_ptr_C, rocsparse_int* csr_col_ind_C, T tol) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(m, n, nnz_A));
    const int base = checked_base(NAMED(descr_A));
    check::arrays(nnz_A, NAMED(csr_val_A, csr_col_ind_A));
    check::arrays(m + i64{nnz_A}, NAMED(csr_row_ptr_A, nnz_per_row, csr_row_ptr_C));
    const auto threshold = checked_tolerance(tol);

    const ops::Carved<ops::CsrSelection> kept(ctx, nullptr, nnz_A);
    kept->mark_above(ctx, csr_val_A, threshold);
    check::arrays(ctx.read(kept->total()), NAMED(csr_val_C, csr_col_ind_C));
    kept->count(ctx, m, IndicesIn::of(csr_row_ptr_A, base), {IndicesOut::of(csr_row_ptr_C, base)});
    kept->copy<T>(ctx, csr_val_A, IndicesIn::of(csr_col_ind_A, base),
                  {csr_val_C, IndicesOut::of(csr_col_ind_C, base)});
}

}  // namespace
}  // namespace anysparse::api

#include "exports/conversion/compress.inc"
