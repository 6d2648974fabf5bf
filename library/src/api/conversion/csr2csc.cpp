#include "api/call.hpp"
#include "api/check.hpp"
#include "ops/primitives/transpose_pattern.hpp"

namespace anysparse::api {
namespace {

using Transpose = ops::PatternTranspose<rocsparse_int, rocsparse_int>;

void csr2csc_buffer_size(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                         rocsparse_int nnz, const rocsparse_int* csr_row_ptr,
                         const rocsparse_int* csr_col_ind, rocsparse_action copy_values,
                         size_t* buffer_size) {
    check::handle(handle);
    check::sizes(NAMED(m, n, nnz));
    check::arrays(m, NAMED(csr_row_ptr));
    check::arrays(nnz, NAMED(csr_col_ind));
    check::enumerators(NAMED(copy_values));
    check::pointers(NAMED(buffer_size));
    // The query does not name the value type.
    const std::size_t value_bytes = copy_values == rocsparse_action_numeric ? sizeof(c64) : 0;
    *buffer_size = ops::scratch_bytes<Transpose>(n, nnz, value_bytes);
}

template <class T>
void csr2csc(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
             const T* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
             T* csc_val, rocsparse_int* csc_row_ind, rocsparse_int* csc_col_ptr,
             rocsparse_action copy_values, rocsparse_index_base idx_base, void* temp_buffer) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(m, n, nnz));
    check::enumerators(NAMED(copy_values, idx_base));
    const bool numeric = copy_values == rocsparse_action_numeric;
    if (numeric) check::arrays(nnz, NAMED(csr_val, csc_val));
    check::arrays(m, NAMED(csr_row_ptr));
    check::arrays(n, NAMED(csc_col_ptr));
    check::arrays(nnz, NAMED(csr_col_ind, csc_row_ind, temp_buffer));
    if (!csc_col_ptr) return;
    const ops::Carved<Transpose> transpose(ctx, temp_buffer, n, nnz, numeric ? sizeof(T) : 0);
    transpose->run(ctx, {m, nnz, csr_row_ptr, idx_base}, csr_col_ind, csc_col_ptr, csc_row_ind,
                   idx_base, numeric ? Payload::of(csr_val, csc_val) : Payload{});
}

}  // namespace
}  // namespace anysparse::api

#include "exports/conversion/csr2csc.inc"
