#include "api/call.hpp"
#include "api/level2/product_checks.hpp"
#include "ops/level2/even_rows.hpp"

namespace anysparse::api {
namespace {

template <class T>
void ellmv(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
           const T* alpha, rocsparse_mat_descr descr, const T* ell_val,
           const rocsparse_int* ell_col_ind, rocsparse_int ell_width, const T* x, const T* beta,
           T* y) {
    Context& ctx = check::handle(handle);
    check::enumerators(NAMED(trans));
    check::sizes(NAMED(m, n, ell_width));
    check::pointers(NAMED(alpha));
    const MatrixUse use = use_of(trans, plain_descr(descr));
    check::arrays(i64{m} * ell_width, NAMED(ell_val, ell_col_ind));
    ops::ellmv(ctx, use, Ell<rocsparse_int, T>{m, n, ell_width, ell_col_ind, ell_val, descr->base},
               checked_vectors(ctx, use, m, n, alpha, x, beta, y));
}

}  // namespace
}  // namespace anysparse::api

#include "exports/level2/ellmv.inc"
