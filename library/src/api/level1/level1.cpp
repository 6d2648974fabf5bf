#include "ops/level1/level1.hpp"

#include "api/call.hpp"
#include "api/check.hpp"

namespace anysparse::api {
namespace {

/// The checks that every typed level-1 routine ends with.
template <class T>
SparseVector<rocsparse_int, T> checked_vector(rocsparse_int nnz, T* x_val,
                                              const rocsparse_int* x_ind, const void* y,
                                              rocsparse_index_base idx_base) {
    check::sizes(NAMED(nnz));
    check::enumerators(NAMED(idx_base));
    check::arrays(nnz, NAMED(x_val, x_ind, y));
    return {nnz, x_val, x_ind, idx_base};
}

template <class T>
void axpyi(rocsparse_handle handle, rocsparse_int nnz, const T* alpha, const T* x_val,
           const rocsparse_int* x_ind, T* y, rocsparse_index_base idx_base) {
    Context& ctx = check::handle(handle);
    check::enumerators(NAMED(idx_base));
    check::sizes(NAMED(nnz));
    if (nnz == 0) return;
    const auto a = check::scalar<T>(ctx, NAMED(alpha));
    if (a.known(0)) return;  // the arrays may be null in this case
    ops::axpyi(ctx, a, checked_vector(nnz, x_val, x_ind, y, idx_base), y);
}

template <class T, bool Conjugate = false>
void doti(rocsparse_handle handle, rocsparse_int nnz, const T* x_val, const rocsparse_int* x_ind,
          const T* y, T* result, rocsparse_index_base idx_base) {
    Context& ctx = check::handle(handle);
    const auto x = checked_vector(nnz, x_val, x_ind, y, idx_base);
    check::pointers(NAMED(result));
    ops::dot(ctx, x, y, Conjugate, result);
}

template <class T>
constexpr auto dotci = doti<T, true>;

template <class T>
void gthr(rocsparse_handle handle, rocsparse_int nnz, const T* y, T* x_val,
          const rocsparse_int* x_ind, rocsparse_index_base idx_base) {
    Context& ctx = check::handle(handle);
    ops::gather(ctx, checked_vector(nnz, x_val, x_ind, y, idx_base), y);
}

template <class T>
void gthrz(rocsparse_handle handle, rocsparse_int nnz, T* y, T* x_val, const rocsparse_int* x_ind,
           rocsparse_index_base idx_base) {
    Context& ctx = check::handle(handle);
    ops::gather_and_clear(ctx, checked_vector(nnz, x_val, x_ind, y, idx_base), y);
}

template <class T>
void roti(rocsparse_handle handle, rocsparse_int nnz, T* x_val, const rocsparse_int* x_ind, T* y,
          const T* c, const T* s, rocsparse_index_base idx_base) {
    Context& ctx = check::handle(handle);
    const auto x = checked_vector(nnz, x_val, x_ind, y, idx_base);
    if (nnz == 0) return;
    const auto cosine = check::scalar<T>(ctx, NAMED(c));
    ops::rotate(ctx, cosine, check::scalar<T>(ctx, NAMED(s)), x, y);
}

template <class T>
void sctr(rocsparse_handle handle, rocsparse_int nnz, const T* x_val, const rocsparse_int* x_ind,
          T* y, rocsparse_index_base idx_base) {
    Context& ctx = check::handle(handle);
    ops::scatter(ctx, checked_vector(nnz, x_val, x_ind, y, idx_base), y);
}

}  // namespace
}  // namespace anysparse::api

#include "exports/level1/level1.inc"
