#include "ops/level2/coomv.hpp"

#include "api/call.hpp"
#include "api/level2/product_checks.hpp"

namespace anysparse::api {
namespace {

template <class T>
void coomv(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
           rocsparse_int nnz, const T* alpha, rocsparse_mat_descr descr, const T* coo_val,
           const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind, const T* x,
           const T* beta, T* y) {
    Context& ctx = check::handle(handle);
    check::enumerators(NAMED(trans));
    check::sizes(NAMED(m, n, nnz));
    check::pointers(NAMED(alpha));
    const MatrixUse use = use_of(trans, plain_descr(descr));
    check::arrays(nnz, NAMED(coo_val, coo_row_ind, coo_col_ind));
    ops::coomv(ctx, use,
               Coo<rocsparse_int, T>{m, n, nnz, coo_row_ind, coo_col_ind, coo_val, descr->base},
               checked_vectors(ctx, use, m, n, alpha, x, beta, y));
}

}  // namespace
}  // namespace anysparse::api

#include "exports/level2/coomv.inc"
