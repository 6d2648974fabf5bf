#include "ops/conversion/csr2hyb.hpp"

#include "api/call.hpp"
#include "api/format_operands.hpp"
#include "api/hyb.hpp"

namespace anysparse::api {
namespace {

template <class T>
void csr2hyb(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_mat_descr descr,
             const T* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
             rocsparse_hyb_mat hyb, rocsparse_int user_ell_width,
             rocsparse_hyb_partition partition_type) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(m, n));
    plain_descr(descr);
    check::arrays(m, NAMED(csr_row_ptr));
    check::pointers(NAMED(hyb));
    check::enumerators(NAMED(partition_type));
    if (partition_type == rocsparse_hyb_partition_user) check::sizes(NAMED(user_ell_width));

    const i64 nnz = m > 0 && n > 0 ? i64{ctx.read(csr_row_ptr + m)} - descr->base : 0;
    check::that(nnz >= 0, rocsparse_status_invalid_value, "csr_row_ptr ends below its base");
    check::arrays(nnz, NAMED(csr_val, csr_col_ind));
    _rocsparse_hyb_mat result{
        .m = m, .n = n, .partition = partition_type, .base = descr->base, .value_type = &typeid(T)};
    if (nnz > 0) {
        const Csr<i32, i32, T> matrix{{m, nnz, csr_row_ptr, descr->base}, n, csr_col_ind, csr_val};
        const i64 width = partition_type == rocsparse_hyb_partition_user ? user_ell_width
                          : partition_type == rocsparse_hyb_partition_max
                              ? ctx.read(ops::ell_width<i32>(ctx, matrix).get())
                              : ceil_div(nnz, m);
        check::that(m * width <= INT32_MAX, rocsparse_status_invalid_size, "an ELL part of ", m,
                    " x ", width, " has too many slots for 32 bits");
        const auto arrays = std::make_shared<ops::HybArrays<T>>(ops::csr2hyb(ctx, matrix, width));
        result.ell_nnz = m * width;
        result.ell_width = width;
        result.ell_col_ind = arrays->ell_columns.get();
        result.ell_val = arrays->ell_values.get();
        result.coo_nnz = arrays->coo_nnz;
        result.coo_row_ind = arrays->coo_rows.get();
        result.coo_col_ind = arrays->coo_columns.get();
        result.coo_val = arrays->coo_values.get();
        result.arrays = arrays;
    }
    *hyb = std::move(result);
}

}  // namespace
}  // namespace anysparse::api

#include "exports/conversion/csr2hyb.inc"
