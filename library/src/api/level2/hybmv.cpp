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
    const auto [ell, coo] = parts_of<T>(*hyb);
    Vectors<T, T> vectors = checked_vectors(ctx, use, ell.rows, ell.cols, alpha, x, beta, y);
    if (ell.width > 0) {
        ops::ellmv(ctx, use, ell, vectors);
        vectors.beta = Scalar<T>::of(1);
    }
    ops::coomv(ctx, use, coo, vectors);
}

}  // namespace
}  // namespace anysparse::api

#include "exports/level2/hybmv.inc"
