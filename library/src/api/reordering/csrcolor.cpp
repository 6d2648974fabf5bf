#include <cmath>

#include "api/call.hpp"
#include "api/check.hpp"
#include "ops/reordering/color.hpp"

namespace anysparse::api {
namespace {

template <class T>
void csrcolor(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
              const _rocsparse_mat_descr* descr, const T* csr_val, const rocsparse_int* csr_row_ptr,
              const rocsparse_int* csr_col_ind, const Real<T>* fraction_to_color,
              rocsparse_int* ncolors, rocsparse_int* coloring, rocsparse_int* reordering,
              rocsparse_mat_info info) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(m, nnz));
    check::pointers(NAMED(descr, fraction_to_color, ncolors, info));
    check::arrays(nnz, NAMED(csr_val, csr_col_ind));
    check::arrays(m, NAMED(csr_row_ptr, coloring));
    const double fraction = ctx.read(fraction_to_color);
    check::that(fraction >= 0 && fraction <= 1, rocsparse_status_invalid_value,
                "fraction_to_color is not between 0 and 1: ", fraction);
    i32 count = 0;
    if (m > 0) {
        count = ops::color(ctx, {m, nnz, csr_row_ptr, descr->base}, csr_col_ind,
                           std::lround(fraction * m), coloring);
        if (reordering) ops::order_by_color(ctx, coloring, m, count, reordering);
    }
    ctx.copy(ncolors, &count, 1);
    ctx.synchronize();
}

}  // namespace
}  // namespace anysparse::api

#include "exports/reordering/csrcolor.inc"
