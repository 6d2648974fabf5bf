#include "ops/level2/csrmv.hpp"

#include "api/call.hpp"
#include "api/level2/product_checks.hpp"

namespace anysparse::api {
namespace {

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
    CsrmvAnalysis analysis = analysis_of(matrix, descr);
    analysis.plan.analyse(ctx, matrix, n, csr_col_ind, promise_of(*descr, use_of(trans, *descr)));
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
    const auto v = checked_vectors(ctx, use, m, n, alpha, x, beta, y);
    const ops::ProductPlan* plan = checked_plan(info ? info->csrmv.get() : nullptr, matrix, descr);
    const bool withdrawn =
        !descr->fixed_pattern && plan && (plan->narrow_columns(ctx) || plan->transpose(ctx));
    ops::csrmv(ctx, use, matrix, withdrawn ? nullptr : plan, v);
}

}  // namespace
}  // namespace anysparse::api

#include "exports/level2/csrmv.inc"
