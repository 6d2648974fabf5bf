#include "ops/extra/spgemm.hpp"

#include "api/call.hpp"
#include "api/extra/operands.hpp"

namespace anysparse::api {
namespace {

/// The arguments of a stage. A term whose scalar is null is left out.
struct Product {
    const void *alpha, *beta;
    rocsparse_const_spmat_descr a, b, d;
    _rocsparse_spmat_descr& c;

    void check_matrices() const {
        check_like("C", c, c.rows, c.cols, c);
        if (alpha) {
            check_like("A", *a, c.rows, a->cols, c);
            check_like("B", *b, a->cols, c.cols, c);
        }
        if (beta && d->nnz > 0) check_like("D", *d, c.rows, c.cols, c);
    }

    template <class I, class J, class T>
    ProductSum<I, J, T> sum(const Context& ctx) const {
        ProductSum<I, J, T> sum{c.rows, c.cols};
        if (alpha) {
            sum.a = checked_arrays<I, J, T>("A", *a);
            sum.b = checked_arrays<I, J, T>("B", *b);
            if constexpr (has_values<T>) sum.alpha = check::scalar<T>(ctx, NAMED(alpha));
        }
        if (beta && d != &c) {
            sum.d = checked_arrays<I, J, T>("D", *d);
            if constexpr (has_values<T>) sum.beta = check::scalar<T>(ctx, NAMED(beta));
        }
        return sum;
    }

    /// Callers that have no D pass C for it, with a zero beta. A capture cannot read one that is in
    /// device memory, and takes it to be zero.
    template <class T>
    void check_not_in_place(Context& ctx) const {
        if (!beta || d != &c || (ctx.device_scalars && !ctx.may_wait())) return;
        const auto* const factor = static_cast<const T*>(beta);
        check::that((ctx.device_scalars ? ctx.read(factor) : *factor) == T{},
                    rocsparse_status_not_implemented, "D can be C only if beta is 0");
    }

    template <class I, class J>
    void count(Context& ctx, void* buffer) const {
        if (alpha) check_not_an_input(&c, a, b);
        const auto terms = sum<I, J, NoValue>(ctx);
        check::that(c.outer || c.rows == 0, rocsparse_status_invalid_pointer, "C has no offsets");
        const ops::Carved<ops::Spgemm<I, J>> product(ctx, buffer, c.rows);
        c.nnz =
            c.outer ? product->count(ctx, terms, static_cast<I*>(c.outer), c.properties.base) : 0;
        c.analyses = {};
    }

    template <class I, class J, class T>
    void fill(Context& ctx, void* buffer, bool keeps_columns = false) const {
        const auto terms = sum<I, J, T>(ctx);
        const auto result = checked_result<I, J, T>("C", c);
        if (c.nnz == 0) return;
        const ops::Carved<ops::Spgemm<I, J>> product(ctx, buffer, c.rows);
        product->fill(ctx, terms, block_shape(c.block_direction, c.block_dim, c.block_dim),
                      keeps_columns ? result.values_only() : result);
    }
};

void spgemm(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
            const void* alpha, rocsparse_const_spmat_descr A, rocsparse_const_spmat_descr B,
            const void* beta, rocsparse_const_spmat_descr D, rocsparse_spmat_descr C,
            rocsparse_datatype compute_type, rocsparse_spgemm_alg alg, rocsparse_spgemm_stage stage,
            size_t* buffer_size, void* temp_buffer) {
    Context& ctx = check::handle(handle);
    check_untransposed(NAMED(trans_A, trans_B));
    if (alpha) check::pointers(NAMED(A, B));
    if (beta) check::pointers(NAMED(D));
    check::pointers(NAMED(C));
    check::enumerators(NAMED(compute_type, alg, stage));
    if (stage == rocsparse_spgemm_stage_buffer_size)
        check::pointers(NAMED(buffer_size));
    else
        check::arrays(C->rows, NAMED(temp_buffer));

    const Product product{alpha, beta, A, B, D, *C};
    product.check_matrices();
    with_types(*C, compute_type, [&]<class I, class J, class T> {
        product.check_not_in_place<T>(ctx);
        switch (stage) {
        case rocsparse_spgemm_stage_buffer_size:
            *buffer_size = ops::scratch_bytes<ops::Spgemm<I, J>>(C->rows);
            return;
        case rocsparse_spgemm_stage_nnz: return product.count<I, J>(ctx, temp_buffer);
        case rocsparse_spgemm_stage_compute: return product.fill<I, J, T>(ctx, temp_buffer);
        case rocsparse_spgemm_stage_symbolic: return product.fill<I, J, NoValue>(ctx, temp_buffer);
        case rocsparse_spgemm_stage_numeric: return product.fill<I, J, T>(ctx, temp_buffer, true);
        }
    });
}

}  // namespace
}  // namespace anysparse::api

#include "exports/generic/spgemm.inc"
