#include "api/call.hpp"
#include "api/check.hpp"
#include "api/dispatch.hpp"
#include "ops/primitives/offsets.hpp"

namespace anysparse::api {
namespace {

void coo2csr(rocsparse_handle handle, const rocsparse_int* coo_row_ind, rocsparse_int nnz,
             rocsparse_int m, rocsparse_int* csr_row_ptr, rocsparse_index_base idx_base) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(nnz, m));
    check::arrays(nnz, NAMED(coo_row_ind));
    check::arrays(m, NAMED(csr_row_ptr));
    check::enumerators(NAMED(idx_base));
    if (!csr_row_ptr) return;
    ops::offsets_from_rows(ctx, RowIndices<const rocsparse_int>{coo_row_ind, idx_base}, m, nnz,
                           csr_row_ptr, idx_base);
}

void csr2coo(rocsparse_handle handle, const rocsparse_int* csr_row_ptr, rocsparse_int nnz,
             rocsparse_int m, rocsparse_int* coo_row_ind, rocsparse_index_base idx_base) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(nnz, m));
    check::arrays(m, NAMED(csr_row_ptr));
    check::arrays(nnz, NAMED(coo_row_ind));
    check::enumerators(NAMED(idx_base));
    ops::rows_from_offsets(ctx, RowOffsets<rocsparse_int>{m, nnz, csr_row_ptr, idx_base},
                           RowIndices<rocsparse_int>{coo_row_ind, idx_base});
}

void set_identity_permutation(rocsparse_handle handle, int64_t n, void* p,
                              rocsparse_indextype indextype) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(n));
    check::arrays(n, NAMED(p));
    check::enumerators(NAMED(indextype));
    dispatch<Indices>(std::tuple{indextype}, [&]<class I> {
        check::that(I(n - 1) == n - 1, rocsparse_status_invalid_size, "n is too large for ",
                    name_of(indextype), ": ", n);
        ops::fill_sequence(ctx, static_cast<I*>(p), n);
    });
}

void create_identity_permutation(rocsparse_handle handle, rocsparse_int n, rocsparse_int* p) {
    set_identity_permutation(handle, n, p, rocsparse_indextype_i32);
}

}  // namespace
}  // namespace anysparse::api

#include "exports/conversion/row_indices.inc"
