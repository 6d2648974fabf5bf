#include "api/call.hpp"
#include "api/extra/operands.hpp"
#include "ops/extra/spgemm.hpp"

namespace anysparse::api {
namespace {

using Spgemm = ops::Spgemm<rocsparse_int, rocsparse_int>;

/// The arguments that every step takes, not yet checked.
template <class T>
struct GivenProduct {
    using Sum = ProductSum<rocsparse_int, rocsparse_int, T>;

    check::Names size_names;
    rocsparse_int m, n, k;
    const rocsparse_operation &trans_A, &trans_B;
    GivenMatrix<T> a, b, d;

    Sum checked(ProductTerms terms) const {
        check_untransposed(NAMED(trans_A, trans_B));
        check::sizes(size_names, m, n, k);
        Sum sum{m, n};
        if (terms.has_product) {
            sum.a = a.checked(m, k);
            sum.b = b.checked(k, n);
        }
        if (terms.has_addend) sum.d = d.checked(m, n);
        return sum;
    }

    void report_size(ProductTerms terms, rocsparse_mat_info info_C, size_t* buffer_size) const {
        checked(terms);
        check::pointers(NAMED(info_C, buffer_size));
        info_C->gemm = terms;
        *buffer_size = ops::scratch_bytes<Spgemm>(m);
    }

    /// For the steps after the size query.
    Sum checked(rocsparse_mat_info info_C, const void* temp_buffer) const {
        check::pointers(NAMED(info_C));
        if (!info_C->gemm)
            fail(rocsparse_status_invalid_pointer, "info_C has not been through the size query");
        const Sum sum = checked(*info_C->gemm);
        check::arrays(m, NAMED(temp_buffer));
        return sum;
    }

    Sum checked(const Context& ctx, const T* alpha, const T* beta, rocsparse_mat_info info_C,
                const void* temp_buffer) const {
        Sum sum = checked(info_C, temp_buffer);
        const ProductTerms terms = info_C->gemm.value_or(ProductTerms{});
        if (terms.has_product) sum.alpha = check::scalar<T>(ctx, NAMED(alpha));
        if (terms.has_addend) sum.beta = check::scalar<T>(ctx, NAMED(beta));
        return sum;
    }
};

void count(Context& ctx, const GivenProduct<NoValue>::Sum& sum, const GivenCount& c, void* buffer) {
    c.fill(ctx, sum.rows, [&](rocsparse_int* offsets, int base) {
        return ops::Carved<Spgemm>(ctx, buffer, sum.rows)->count(ctx, sum, offsets, base);
    });
}

void fill(Context& ctx, const auto& sum, BlockShape shape, const auto& c, void* buffer) {
    if (c.columns) ops::Carved<Spgemm>(ctx, buffer, sum.rows)->fill(ctx, sum, shape, c);
}

template <class T>
void csrgemm_buffer_size(rocsparse_handle handle, rocsparse_operation trans_A,
                         rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
                         rocsparse_int k, const T* alpha, rocsparse_mat_descr descr_A,
                         rocsparse_int nnz_A, const rocsparse_int* csr_row_ptr_A,
                         const rocsparse_int* csr_col_ind_A, rocsparse_mat_descr descr_B,
                         rocsparse_int nnz_B, const rocsparse_int* csr_row_ptr_B,
                         const rocsparse_int* csr_col_ind_B, const T* beta,
                         rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
                         const rocsparse_int* csr_row_ptr_D, const rocsparse_int* csr_col_ind_D,
                         rocsparse_mat_info info_C, size_t* buffer_size) {
    check::handle(handle);
    const GivenProduct<NoValue> given{NAMED(m, n, k),
                                      trans_A,
                                      trans_B,
                                      {NAMED(descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A)},
                                      {NAMED(descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B)},
                                      {NAMED(descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D)}};
    given.report_size({alpha != nullptr, beta != nullptr}, info_C, buffer_size);
}

void csrgemm_nnz(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
                 rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_mat_descr descr_A,
                 rocsparse_int nnz_A, const rocsparse_int* csr_row_ptr_A,
                 const rocsparse_int* csr_col_ind_A, rocsparse_mat_descr descr_B,
                 rocsparse_int nnz_B, const rocsparse_int* csr_row_ptr_B,
                 const rocsparse_int* csr_col_ind_B, rocsparse_mat_descr descr_D,
                 rocsparse_int nnz_D, const rocsparse_int* csr_row_ptr_D,
                 const rocsparse_int* csr_col_ind_D, rocsparse_mat_descr descr_C,
                 rocsparse_int* csr_row_ptr_C, rocsparse_int* nnz_C, rocsparse_mat_info info_C,
                 void* temp_buffer) {
    Context& ctx = check::handle(handle);
    const GivenProduct<NoValue> given{NAMED(m, n, k),
                                      trans_A,
                                      trans_B,
                                      {NAMED(descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A)},
                                      {NAMED(descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B)},
                                      {NAMED(descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D)}};
    count(ctx, given.checked(info_C, temp_buffer), {NAMED(descr_C, csr_row_ptr_C, nnz_C)},
          temp_buffer);
}

template <class T>
void csrgemm(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
             rocsparse_int m, rocsparse_int n, rocsparse_int k, const T* alpha,
             rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const T* csr_val_A,
             const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
             rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const T* csr_val_B,
             const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B, const T* beta,
             rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const T* csr_val_D,
             const rocsparse_int* csr_row_ptr_D, const rocsparse_int* csr_col_ind_D,
             rocsparse_mat_descr descr_C, T* csr_val_C, const rocsparse_int* csr_row_ptr_C,
             rocsparse_int* csr_col_ind_C, rocsparse_mat_info info_C, void* temp_buffer) {
    Context& ctx = check::handle(handle);
    const GivenProduct<T> given{NAMED(m, n, k),
                                trans_A,
                                trans_B,
                                {NAMED(descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A, csr_val_A)},
                                {NAMED(descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B, csr_val_B)},
                                {NAMED(descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D, csr_val_D)}};
    const auto sum = given.checked(ctx, alpha, beta, info_C, temp_buffer);
    const GivenResult<T> c{NAMED(descr_C, csr_row_ptr_C, csr_col_ind_C, csr_val_C)};
    fill(ctx, sum, no_blocks, c.checked(ctx, m), temp_buffer);
}

void csrgemm_symbolic(rocsparse_handle handle, rocsparse_operation trans_A,
                      rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
                      rocsparse_int k, rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
                      const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
                      rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
                      const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B,
                      rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
                      const rocsparse_int* csr_row_ptr_D, const rocsparse_int* csr_col_ind_D,
                      rocsparse_mat_descr descr_C, rocsparse_int nnz_C,
                      const rocsparse_int* csr_row_ptr_C, rocsparse_int* csr_col_ind_C,
                      rocsparse_mat_info info_C, void* temp_buffer) {
    Context& ctx = check::handle(handle);
    const GivenProduct<NoValue> given{NAMED(m, n, k),
                                      trans_A,
                                      trans_B,
                                      {NAMED(descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A)},
                                      {NAMED(descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B)},
                                      {NAMED(descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D)}};
    const auto sum = given.checked(info_C, temp_buffer);
    check::sizes(NAMED(nnz_C));
    const GivenResult<> c{NAMED(descr_C, csr_row_ptr_C, csr_col_ind_C)};
    fill(ctx, sum, no_blocks, c.checked(ctx, m, nnz_C), temp_buffer);
}

template <class T>
void csrgemm_numeric(rocsparse_handle handle, rocsparse_operation trans_A,
                     rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n, rocsparse_int k,
                     const T* alpha, rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
                     const T* csr_val_A, const rocsparse_int* csr_row_ptr_A,
                     const rocsparse_int* csr_col_ind_A, rocsparse_mat_descr descr_B,
                     rocsparse_int nnz_B, const T* csr_val_B, const rocsparse_int* csr_row_ptr_B,
                     const rocsparse_int* csr_col_ind_B, const T* beta, rocsparse_mat_descr descr_D,
                     rocsparse_int nnz_D, const T* csr_val_D, const rocsparse_int* csr_row_ptr_D,
                     const rocsparse_int* csr_col_ind_D, rocsparse_mat_descr descr_C,
                     rocsparse_int nnz_C, T* csr_val_C, const rocsparse_int* csr_row_ptr_C,
                     const rocsparse_int* csr_col_ind_C, rocsparse_mat_info info_C,
                     void* temp_buffer) {
    Context& ctx = check::handle(handle);
    const GivenProduct<T> given{NAMED(m, n, k),
                                trans_A,
                                trans_B,
                                {NAMED(descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A, csr_val_A)},
                                {NAMED(descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B, csr_val_B)},
                                {NAMED(descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D, csr_val_D)}};
    const auto sum = given.checked(ctx, alpha, beta, info_C, temp_buffer);
    const GivenResult<T> c{NAMED(descr_C, csr_row_ptr_C, csr_col_ind_C, csr_val_C)};
    check::sizes(NAMED(nnz_C));
    fill(ctx, sum, no_blocks, c.checked(ctx, m, nnz_C).values_only(), temp_buffer);
}

template <class T>
void bsrgemm_buffer_size(rocsparse_handle handle, rocsparse_direction dir,
                         rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int mb,
                         rocsparse_int nb, rocsparse_int kb, rocsparse_int block_dim,
                         const T* alpha, rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
                         const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
                         rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
                         const rocsparse_int* bsr_row_ptr_B, const rocsparse_int* bsr_col_ind_B,
                         const T* beta, rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
                         const rocsparse_int* bsr_row_ptr_D, const rocsparse_int* bsr_col_ind_D,
                         rocsparse_mat_info info_C, size_t* buffer_size) {
    check::handle(handle);
    checked_blocks(dir, block_dim);
    const GivenProduct<NoValue> given{NAMED(mb, nb, kb),
                                      trans_A,
                                      trans_B,
                                      {NAMED(descr_A, nnzb_A, bsr_row_ptr_A, bsr_col_ind_A)},
                                      {NAMED(descr_B, nnzb_B, bsr_row_ptr_B, bsr_col_ind_B)},
                                      {NAMED(descr_D, nnzb_D, bsr_row_ptr_D, bsr_col_ind_D)}};
    given.report_size({alpha != nullptr, beta != nullptr}, info_C, buffer_size);
}

void bsrgemm_nnzb(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
                  rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
                  rocsparse_int block_dim, rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
                  const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
                  rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
                  const rocsparse_int* bsr_row_ptr_B, const rocsparse_int* bsr_col_ind_B,
                  rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
                  const rocsparse_int* bsr_row_ptr_D, const rocsparse_int* bsr_col_ind_D,
                  rocsparse_mat_descr descr_C, rocsparse_int* bsr_row_ptr_C, rocsparse_int* nnzb_C,
                  rocsparse_mat_info info_C, void* temp_buffer) {
    Context& ctx = check::handle(handle);
    checked_blocks(dir, block_dim);
    const GivenProduct<NoValue> given{NAMED(mb, nb, kb),
                                      trans_A,
                                      trans_B,
                                      {NAMED(descr_A, nnzb_A, bsr_row_ptr_A, bsr_col_ind_A)},
                                      {NAMED(descr_B, nnzb_B, bsr_row_ptr_B, bsr_col_ind_B)},
                                      {NAMED(descr_D, nnzb_D, bsr_row_ptr_D, bsr_col_ind_D)}};
    count(ctx, given.checked(info_C, temp_buffer), {NAMED(descr_C, bsr_row_ptr_C, nnzb_C)},
          temp_buffer);
}

template <class T>
void bsrgemm(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
             rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
             rocsparse_int block_dim, const T* alpha, rocsparse_mat_descr descr_A,
             rocsparse_int nnzb_A, const T* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
             const rocsparse_int* bsr_col_ind_A, rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
             const T* bsr_val_B, const rocsparse_int* bsr_row_ptr_B,
             const rocsparse_int* bsr_col_ind_B, const T* beta, rocsparse_mat_descr descr_D,
             rocsparse_int nnzb_D, const T* bsr_val_D, const rocsparse_int* bsr_row_ptr_D,
             const rocsparse_int* bsr_col_ind_D, rocsparse_mat_descr descr_C, T* bsr_val_C,
             const rocsparse_int* bsr_row_ptr_C, rocsparse_int* bsr_col_ind_C,
             rocsparse_mat_info info_C, void* temp_buffer) {
    Context& ctx = check::handle(handle);
    const BlockShape shape = checked_blocks(dir, block_dim);
    const GivenProduct<T> given{NAMED(mb, nb, kb),
                                trans_A,
                                trans_B,
                                {NAMED(descr_A, nnzb_A, bsr_row_ptr_A, bsr_col_ind_A, bsr_val_A)},
                                {NAMED(descr_B, nnzb_B, bsr_row_ptr_B, bsr_col_ind_B, bsr_val_B)},
                                {NAMED(descr_D, nnzb_D, bsr_row_ptr_D, bsr_col_ind_D, bsr_val_D)}};
    const auto sum = given.checked(ctx, alpha, beta, info_C, temp_buffer);
    const GivenResult<T> c{NAMED(descr_C, bsr_row_ptr_C, bsr_col_ind_C, bsr_val_C)};
    fill(ctx, sum, shape, c.checked(ctx, mb), temp_buffer);
}

}  // namespace
}  // namespace anysparse::api

#include "exports/extra/gemm.inc"
