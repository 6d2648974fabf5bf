#pragma once

#include "api/check.hpp"
#include "api/operands.hpp"
#include "ops/dense_matrix.hpp"

// From dense matrix arguments to views. A view is of op(X), less the conjugation.
namespace anysparse::api {

inline bool conjugates(rocsparse_operation operation) {
    return operation == rocsparse_operation_conjugate_transpose;
}

/// op(X) of a descriptor.
template <class T>
DenseMatrix<T> dense_of(const _rocsparse_dnmat_descr& x,
                        rocsparse_operation operation = rocsparse_operation_none) {
    const bool by_rows = x.order == rocsparse_order_row;
    const DenseMatrix<T> stored{x.rows, x.cols, values_of<T>(x), by_rows ? x.ld : 1,
                                by_rows ? 1 : x.ld};
    return operation == rocsparse_operation_none ? stored : stored.transposed();
}

namespace check {

/// op(X), which is `rows` x `cols`, for the column-major array X of a typed call:
/// `check::dense(NAMED(B, ldb), k, n, trans_B)`.
template <class T>
DenseMatrix<T> dense(Names names, T* values, i64 ld, i64 rows, i64 cols,
                     rocsparse_operation operation = rocsparse_operation_none) {
    const bool transposed = operation != rocsparse_operation_none;
    if (rows > 0 && cols > 0) pointers(names, values);
    const i64 stored_rows = transposed ? cols : rows;
    if (ld < stored_rows)
        fail(rocsparse_status_invalid_size, names[1], " is ", ld, ", less than the ", stored_rows,
             " rows of ", names[0]);
    return {rows, cols, values, transposed ? ld : 1, transposed ? 1 : ld};
}

/// op(X) of the descriptor `name` must be `rows` x `cols`.
inline void shape(const char* name, const _rocsparse_dnmat_descr& x, i64 rows, i64 cols,
                  rocsparse_operation operation = rocsparse_operation_none) {
    const auto used = dense_of<const std::byte>(x, operation);
    that(used.rows == rows && used.cols == cols, rocsparse_status_invalid_size, name,
         operation == rocsparse_operation_none ? " is " : " transposed is ", used.rows, " x ",
         used.cols, " but must be ", rows, " x ", cols);
}

}  // namespace check
}  // namespace anysparse::api
