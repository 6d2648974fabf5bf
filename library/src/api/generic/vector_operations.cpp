#include "api/call.hpp"
#include "api/check.hpp"
#include "api/dispatch.hpp"
#include "api/operands.hpp"
#include "ops/level1/level1.hpp"
#include "ops/primitives/scale.hpp"

namespace anysparse::api {
namespace {

void check_vectors(rocsparse_const_spvec_descr x, rocsparse_const_dnvec_descr y) {
    check::pointers(NAMED(x, y));
    check::that(x->data_type == y->data_type, rocsparse_status_not_implemented, "x holds ",
                name_of(x->data_type), " but y holds ", name_of(y->data_type));
    check::that(x->nnz == 0 || x->size <= y->size, rocsparse_status_invalid_size, "x has size ",
                x->size, " but y has only ", y->size);
}

void axpby(rocsparse_handle handle, const void* alpha, rocsparse_const_spvec_descr x,
           const void* beta, rocsparse_dnvec_descr y) {
    Context& ctx = check::handle(handle);
    check::pointers(NAMED(alpha, x, beta, y));
    check_vectors(x, y);
    const bool is_half =
        y->data_type == rocsparse_datatype_f16_r || y->data_type == rocsparse_datatype_bf16_r;
    const auto compute_type = is_half ? rocsparse_datatype_f32_r : y->data_type;
    dispatch<Indices, StoredPrecisions>(
        std::tuple{x->index_type, y->data_type, compute_type}, [&]<class I, class V, class T> {
            ops::scale(ctx, check::scalar<T>(ctx, NAMED(beta)), y->size, values_of<V>(*y));
            ops::axpyi(ctx, check::scalar<T>(ctx, NAMED(alpha)), vector_of<I, const V>(*x),
                       values_of<V>(*y));
        });
}

void gather(rocsparse_handle handle, rocsparse_const_dnvec_descr y, rocsparse_spvec_descr x) {
    Context& ctx = check::handle(handle);
    check_vectors(x, y);
    dispatch<Indices, EveryValue>(std::tuple{x->index_type, x->data_type}, [&]<class I, class T> {
        ops::gather(ctx, vector_of<I, T>(*x), values_of<const T>(*y));
    });
}

void scatter(rocsparse_handle handle, rocsparse_const_spvec_descr x, rocsparse_dnvec_descr y) {
    Context& ctx = check::handle(handle);
    check_vectors(x, y);
    dispatch<Indices, EveryValue>(std::tuple{x->index_type, x->data_type}, [&]<class I, class T> {
        ops::scatter(ctx, vector_of<I, const T>(*x), values_of<T>(*y));
    });
}

void rot(rocsparse_handle handle, const void* c, const void* s, rocsparse_spvec_descr x,
         rocsparse_dnvec_descr y) {
    Context& ctx = check::handle(handle);
    check::pointers(NAMED(c, s));
    check_vectors(x, y);
    dispatch<Indices, Values>(std::tuple{x->index_type, x->data_type}, [&]<class I, class T> {
        ops::rotate(ctx, check::scalar<T>(ctx, NAMED(c)), check::scalar<T>(ctx, NAMED(s)),
                    vector_of<I, T>(*x), values_of<T>(*y));
    });
}

void spvv(rocsparse_handle handle, rocsparse_operation trans, rocsparse_const_spvec_descr x,
          rocsparse_const_dnvec_descr y, void* result, rocsparse_datatype compute_type,
          size_t* buffer_size, void* temp_buffer) {
    Context& ctx = check::handle(handle);
    check::enumerators(NAMED(trans));
    check_vectors(x, y);
    check::pointers(NAMED(result));
    check::enumerators(NAMED(compute_type));
    if (!temp_buffer) check::pointers(NAMED(buffer_size));
    dispatch<Indices, ProductPrecisions>(
        std::tuple{x->index_type, x->data_type, y->data_type, compute_type},
        [&]<class I, class X, class Y, class T> {
            if (!temp_buffer) {
                *buffer_size = 4;  // never used, but a null buffer is how callers ask for the size
                return;
            }
            ops::dot(ctx, vector_of<I, const X>(*x), values_of<const Y>(*y),
                     trans == rocsparse_operation_conjugate_transpose, static_cast<T*>(result));
        });
}

}  // namespace
}  // namespace anysparse::api

#include "exports/generic/vector_operations.inc"
