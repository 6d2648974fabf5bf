#include "api/call.hpp"
#include "api/conversion/format_checks.hpp"
#include "api/hyb.hpp"
#include "ops/conversion/ell.hpp"

namespace anysparse::api {
namespace {

using Packer = ops::RowPacker<rocsparse_int>;

void hyb2csr_buffer_size(rocsparse_handle handle, rocsparse_mat_descr descr, rocsparse_hyb_mat hyb,
                         const rocsparse_int* csr_row_ptr, size_t* buffer_size) {
    check::handle(handle);
    checked_base(NAMED(descr));
    check::pointers(NAMED(hyb));
    check::arrays(hyb->m, NAMED(csr_row_ptr));
    check::pointers(NAMED(buffer_size));
    *buffer_size = ops::scratch_bytes<Packer>(hyb->m, hyb->ell_width, hyb->coo_nnz);
}

template <class T>
void hyb2csr(rocsparse_handle handle, rocsparse_mat_descr descr, rocsparse_hyb_mat hyb, T* csr_val,
             rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind, void* temp_buffer) {
    Context& ctx = check::handle(handle);
    const int base = checked_base(NAMED(descr));
    check::pointers(NAMED(hyb));
    const auto [ell, coo] = parts_of<T>(*hyb);
    check::arrays(hyb->m, NAMED(csr_row_ptr));
    check::arrays(i64{hyb->ell_nnz} + hyb->coo_nnz, NAMED(csr_val, csr_col_ind, temp_buffer));
    if (!csr_row_ptr) return;
    const ops::Carved<Packer> packer(ctx, temp_buffer, ell.rows, ell.width, coo.nnz);
    packer->find_places(ctx, ell, coo);
    packer->write_offsets(ctx, csr_row_ptr, base);
    packer->write_entries<T>(ctx, {csr_row_ptr, csr_col_ind, csr_val, base}, ell, coo);
}

}  // namespace
}  // namespace anysparse::api

#include "exports/conversion/hyb2csr.inc"
