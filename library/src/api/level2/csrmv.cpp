#include "ops/level2/csrmv.hpp"

#include "api/call.hpp"
#include "api/check.hpp"
#include "api/operands.hpp"

namespace anysparse::api {
namespace {

template <class T>
Csr<rocsparse_int, rocsparse_int, T>
checked_csr(rocsparse_int m, rocsparse_int n, rocsparse_int nnz, const _rocsparse_mat_descr* descr,
            const T* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind) {
    check::pointers(NAMED(descr));
    check::square_unless_general(*descr, m, n);
    check::sorted(*descr);
    check::arrays(nnz, NAMED(csr_val));
    check::arrays(m, NAMED(csr_row_ptr));
    check::arrays(nnz, NAMED(csr_col_ind));
    return {{m, nnz, csr_row_ptr, descr->base}, n, csr_col_ind, csr_val};
}

template <class T>
void csrmv_analysis(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                    rocsparse_int n, rocsparse_int nnz, rocsparse_mat_descr descr, const T* csr_val,
                    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                    rocsparse_mat_info info) {
    Context& ctx = check::handle(handle);
    check::pointers(NAMED(descr, info));
    check::enumerators(NAMED(trans));
    check::sizes(NAMED(m, n, nnz));
    const auto matrix = checked_csr(m, n, nnz, descr, csr_val, csr_row_ptr, csr_col_ind);
    CsrmvAnalysis analysis{m, n, nnz, descr, csr_row_ptr, csr_col_ind, {}};
    ops::analyse_csrmv<rocsparse_int>(ctx, matrix, analysis.plan);
    info->csrmv = std::make_shared<CsrmvAnalysis>(std::move(analysis));
}

void csrmv_clear(rocsparse_handle handle, rocsparse_mat_info info) {
    check::handle(handle);
    check::pointers(NAMED(info));
    info->csrmv.reset();
}

template <class T>
void csrmv(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
           rocsparse_int nnz, const T* alpha, rocsparse_mat_descr descr, const T* csr_val,
           const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
           rocsparse_mat_info info, const T* x, const T* beta, T* y) {
    Context& ctx = check::handle(handle);
    check::enumerators(NAMED(trans));
    check::sizes(NAMED(m, n, nnz));
    check::pointers(NAMED(alpha));
    const auto matrix = checked_csr(m, n, nnz, descr, csr_val, csr_row_ptr, csr_col_ind);
    const MatrixUse use = use_of(trans, *descr);
    check::arrays(use.transposed ? m : n, NAMED(x));
    check::pointers(NAMED(beta));
    check::arrays(use.transposed ? n : m, NAMED(y));

    const CsrmvAnalysis* analysis = info ? info->csrmv.get() : nullptr;
    if (analysis) {
        check::that(analysis->m == m && analysis->n == n && analysis->nnz == nnz,
                    rocsparse_status_invalid_size, "info was analysed for ", analysis->m, " x ",
                    analysis->n, " with ", analysis->nnz, " entries");
        check::that(analysis->descr == descr, rocsparse_status_invalid_value,
                    "info was analysed with another descr");
        check::that(analysis->row_ptr == csr_row_ptr && analysis->col_ind == csr_col_ind,
                    rocsparse_status_invalid_pointer, "info was analysed with other index arrays");
    }
    ops::csrmv(ctx, use, check::scalar<T>(ctx, NAMED(alpha)), matrix,
               analysis ? &analysis->plan : nullptr, x, check::scalar<T>(ctx, NAMED(beta)), y);
}

}  // namespace
}  // namespace anysparse::api

#include "exports/level2/csrmv.inc"
