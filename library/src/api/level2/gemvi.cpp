#include "api/call.hpp"
#include "api/dense_operands.hpp"
#include "ops/level2/even_rows.hpp"

namespace anysparse::api {
namespace {

/// The length of x.
i64 checked_shape(rocsparse_operation trans, rocsparse_int m, rocsparse_int n, rocsparse_int nnz) {
    check::enumerators(NAMED(trans));
    check::sizes(NAMED(m, n, nnz));
    const i64 length = trans == rocsparse_operation_none ? n : m;
    check::that(nnz <= length, rocsparse_status_invalid_size, "nnz is ", nnz,
                ", more than the size of x, which is ", length);
    return length;
}

template <class T>
void gemvi_buffer_size(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                       rocsparse_int n, rocsparse_int nnz, size_t* buffer_size) {
    check::handle(handle);
    checked_shape(trans, m, n, nnz);
    check::pointers(NAMED(buffer_size));
    *buffer_size = 0;
}

template <class T>
void gemvi(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
           const T* alpha, const T* A, rocsparse_int lda, rocsparse_int nnz, const T* x_val,
           const rocsparse_int* x_ind, const T* beta, T* y, rocsparse_index_base idx_base,
           void* /*temp_buffer*/) {
    Context& ctx = check::handle(handle);
    const i64 cols = checked_shape(trans, m, n, nnz), rows = i64{m} + n - cols;
    const auto a = check::scalar<T>(ctx, NAMED(alpha));
    const auto matrix = check::dense(NAMED(A, lda), rows, cols, trans);
    check::arrays(nnz, NAMED(x_val, x_ind));
    const auto b = check::scalar<T>(ctx, NAMED(beta));
    check::arrays(rows, NAMED(y));
    check::enumerators(NAMED(idx_base));
    ops::gemvi<T>(ctx, a, matrix, conjugates(trans), {nnz, x_val, x_ind, idx_base}, b, y);
}

}  // namespace
}  // namespace anysparse::api

#include "exports/level2/gemvi.inc"
