#include "api/call.hpp"
#include "api/hyb.hpp"
#include "api/level2/product_checks.hpp"
#include "ops/level2/coomv.hpp"
#include "ops/level2/even_rows.hpp"

namespace anysparse::api {
namespace {

template <class T>
void hybmv(rocsparse_handle handle, rocsparse_operation trans, const T* alpha,
           rocsparse_mat_descr descr, rocsparse_hyb_mat hyb, const T* x, const T* beta, T* y) {
    Context& ctx = check::handle(handle);
    check::enumerators(NAMED(trans));
    check::pointers(NAMED(alpha));
    const MatrixUse use = use_of(trans, plain_descr(descr));
    check::pointers(NAMED(hyb));
    check::that(!hyb->value_type || *hyb->value_type == typeid(T), rocsparse_status_type_mismatch,
                "hyb was made in another precision");
    const _rocsparse_hyb_mat& a = *hyb;
    Vectors<T, T> vectors = checked_vectors(ctx, use, a.m, a.n, alpha, x, beta, y);
    if (a.ell_width > 0) {
        ops::ellmv(ctx, use,
                   Ell<rocsparse_int, T>{a.m, a.n, a.ell_width, a.ell_col_ind,
                                         static_cast<const T*>(a.ell_val), a.base},
                   vectors);
        vectors.beta = Scalar<T>::of(1);
    }
    ops::coomv(ctx, use,
               Coo<rocsparse_int, T>{a.m, a.n, a.coo_nnz, a.coo_row_ind, a.coo_col_ind,
                                     static_cast<const T*>(a.coo_val), a.base},
               vectors);
}

}  // namespace
}  // namespace anysparse::api

#include "exports/level2/hybmv.inc"
