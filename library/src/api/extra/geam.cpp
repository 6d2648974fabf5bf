#include <algorithm>

#include "api/call.hpp"
#include "api/extra/operands.hpp"
#include "ops/extra/spgeam.hpp"

namespace anysparse::api {
namespace {

/// The arguments that both steps take, not yet checked.
template <class T>
struct GivenSum {
    check::Names size_names;
    rocsparse_int m, n;
    GivenMatrix<T> a, b;

    void count(Context& ctx, const GivenCount& c) const {
        const auto terms = checked();
        c.fill(ctx, m, [&](rocsparse_int* offsets, int base) {
            return ops::count_sum(ctx, terms.first, terms.second, offsets, base);
        });
    }

    void add(Context& ctx, const T* alpha, const T* beta, BlockShape shape,
             const GivenResult<T>& c) const {
        const auto [of_a, of_b] = checked();
        const Scalar<T> a_factor = check::scalar<T>(ctx, NAMED(alpha));
        const Scalar<T> b_factor = check::scalar<T>(ctx, NAMED(beta));
        const auto result = c.checked(ctx, m, std::max(a.nnz, b.nnz));
        ops::fill_sum(ctx, a_factor, of_a, b_factor, of_b, shape.size(), result);
    }

    auto checked() const {
        check::sizes(size_names, m, n);
        const std::pair terms{a.checked(m, n), b.checked(m, n)};
        check::sorted(*a.descr);
        check::sorted(*b.descr);
        return terms;
    }
};

void csrgeam_nnz(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                 rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
                 const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
                 rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
                 const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B,
                 rocsparse_mat_descr descr_C, rocsparse_int* csr_row_ptr_C, rocsparse_int* nnz_C) {
    Context& ctx = check::handle(handle);
    const GivenSum<NoValue> given{NAMED(m, n),
                                  {NAMED(descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A)},
                                  {NAMED(descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B)}};
    given.count(ctx, {NAMED(descr_C, csr_row_ptr_C, nnz_C)});
}

template <class T>
void csrgeam(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const T* alpha,
             rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const T* csr_val_A,
             const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, const T* beta,
             rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const T* csr_val_B,
             const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B,
             rocsparse_mat_descr descr_C, T* csr_val_C, const rocsparse_int* csr_row_ptr_C,
             rocsparse_int* csr_col_ind_C) {
    Context& ctx = check::handle(handle);
    const GivenSum<T> given{NAMED(m, n),
                            {NAMED(descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A, csr_val_A)},
                            {NAMED(descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B, csr_val_B)}};
    given.add(ctx, alpha, beta, no_blocks,
              {NAMED(descr_C, csr_row_ptr_C, csr_col_ind_C, csr_val_C)});
}

void bsrgeam_nnzb(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                  rocsparse_int nb, rocsparse_int block_dim, rocsparse_mat_descr descr_A,
                  rocsparse_int nnzb_A, const rocsparse_int* bsr_row_ptr_A,
                  const rocsparse_int* bsr_col_ind_A, rocsparse_mat_descr descr_B,
                  rocsparse_int nnzb_B, const rocsparse_int* bsr_row_ptr_B,
                  const rocsparse_int* bsr_col_ind_B, rocsparse_mat_descr descr_C,
                  rocsparse_int* bsr_row_ptr_C, rocsparse_int* nnzb_C) {
    Context& ctx = check::handle(handle);
    checked_blocks(dir, block_dim);
    const GivenSum<NoValue> given{NAMED(mb, nb),
                                  {NAMED(descr_A, nnzb_A, bsr_row_ptr_A, bsr_col_ind_A)},
                                  {NAMED(descr_B, nnzb_B, bsr_row_ptr_B, bsr_col_ind_B)}};
    given.count(ctx, {NAMED(descr_C, bsr_row_ptr_C, nnzb_C)});
}

template <class T>
void bsrgeam(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
             rocsparse_int block_dim, const T* alpha, rocsparse_mat_descr descr_A,
             rocsparse_int nnzb_A, const T* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
             const rocsparse_int* bsr_col_ind_A, const T* beta, rocsparse_mat_descr descr_B,
             rocsparse_int nnzb_B, const T* bsr_val_B, const rocsparse_int* bsr_row_ptr_B,
             const rocsparse_int* bsr_col_ind_B, rocsparse_mat_descr descr_C, T* bsr_val_C,
             const rocsparse_int* bsr_row_ptr_C, rocsparse_int* bsr_col_ind_C) {
    Context& ctx = check::handle(handle);
    const GivenSum<T> given{NAMED(mb, nb),
                            {NAMED(descr_A, nnzb_A, bsr_row_ptr_A, bsr_col_ind_A, bsr_val_A)},
                            {NAMED(descr_B, nnzb_B, bsr_row_ptr_B, bsr_col_ind_B, bsr_val_B)}};
    given.add(ctx, alpha, beta, checked_blocks(dir, block_dim),
              {NAMED(descr_C, bsr_row_ptr_C, bsr_col_ind_C, bsr_val_C)});
}

}  // namespace
}  // namespace anysparse::api

#include "exports/extra/geam.inc"
