#include "ops/conversion/ell.hpp"

#include "api/call.hpp"
#include "api/conversion/format_checks.hpp"
#include "ops/conversion/array_kernels.hpp"

namespace anysparse::api {
namespace {

using Packer = ops::RowPacker<rocsparse_int>;

void csr2ell_width(rocsparse_handle handle, rocsparse_int m, rocsparse_mat_descr csr_descr,
                   const rocsparse_int* csr_row_ptr, rocsparse_mat_descr ell_descr,
                   rocsparse_int* ell_width) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(m));
    const int base = checked_base(NAMED(csr_descr));
    check::arrays(m, NAMED(csr_row_ptr));
    checked_base(NAMED(ell_descr));
    check::pointers(NAMED(ell_width));
    const auto wide = ops::ell_width(ctx, RowOffsets<i32>{m, 0, csr_row_ptr, base});
    const auto staged = ctx.temporary<i32>(ctx.device_scalars ? 0 : 1);
    ctx.launch(Items{1}, ConvertIndices{1, IndicesIn::of(wide.get()),
                                        IndicesOut::of(staged ? staged.get() : ell_width)});
    if (staged) ctx.copy(ell_width, staged.get(), 1);
}

template <class T>
void csr2ell(rocsparse_handle handle, rocsparse_int m, rocsparse_mat_descr csr_descr,
             const T* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
             rocsparse_mat_descr ell_descr, rocsparse_int ell_width, T* ell_val,
             rocsparse_int* ell_col_ind) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(m));
    const int base = checked_base(NAMED(csr_descr)), ell_base = checked_base(NAMED(ell_descr));
    check::sizes(NAMED(ell_width));
    check::arrays(m, NAMED(csr_row_ptr));
    check::arrays(i64{m} * ell_width, NAMED(csr_val, csr_col_ind, ell_val, ell_col_ind));
    ops::pad_rows<i32, T>(ctx, {{m, 0, csr_row_ptr, base}, 0, csr_col_ind, csr_val}, ell_width,
                          {nullptr, ell_col_ind, ell_val, ell_base});
}

template <class T>
Ell<i32, T> checked_ell(rocsparse_int m, rocsparse_int n, rocsparse_mat_descr ell_descr,
                        rocsparse_int ell_width, const T* ell_val,
                        const rocsparse_int* ell_col_ind) {
    check::sizes(NAMED(m, n, ell_width));
    const int base = checked_base(NAMED(ell_descr));
    check::arrays(i64{m} * ell_width, NAMED(ell_col_ind));
    return {m, n, ell_width, ell_col_ind, ell_val, base};
}

void ell2csr_nnz(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                 rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
                 const rocsparse_int* ell_col_ind, rocsparse_mat_descr csr_descr,
                 rocsparse_int* csr_row_ptr, rocsparse_int* csr_nnz) {
    Context& ctx = check::handle(handle);
    const auto ell = checked_ell<void>(m, n, ell_descr, ell_width, nullptr, ell_col_ind);
    const int base = checked_base(NAMED(csr_descr));
    check::arrays(m, NAMED(csr_row_ptr));
    check::pointers(NAMED(csr_nnz));
    const ops::Carved<Packer> packer(ctx, nullptr, m, ell_width, 0);
    packer->find_places(ctx, ell);
    const i64 nnz = packer->ell_nnz(ctx);
    check_countable(nnz, base, "entries");
    if (csr_row_ptr) packer->write_offsets(ctx, csr_row_ptr, base);
    ops::store_count(ctx, nnz, csr_nnz);
}

template <class T>
void ell2csr(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
             rocsparse_mat_descr ell_descr, rocsparse_int ell_width, const T* ell_val,
             const rocsparse_int* ell_col_ind, rocsparse_mat_descr csr_descr, T* csr_val,
             const rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind) {
    Context& ctx = check::handle(handle);
    const auto ell = checked_ell(m, n, ell_descr, ell_width, ell_val, ell_col_ind);
    check::arrays(i64{m} * ell_width, NAMED(ell_val));
    const int base = checked_base(NAMED(csr_descr));
    check::arrays(m, NAMED(csr_row_ptr));
    if (m == 0 || n == 0 || ell_width == 0) return;
    if (!csr_val && !csr_col_ind && ctx.read(csr_row_ptr + m) == base) return;  // all padding
    check::pointers(NAMED(csr_val, csr_col_ind));
    const ops::Carved<Packer> packer(ctx, nullptr, m, ell_width, 0);
    packer->find_places(ctx, ell);
    packer->write_entries<T>(ctx, {nullptr, csr_col_ind, csr_val, base}, ell);
}

}  // namespace
}  // namespace anysparse::api

#include "exports/conversion/ell.inc"
