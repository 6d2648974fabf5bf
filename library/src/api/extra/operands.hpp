#pragma once

#include <optional>

#include "api/descriptor_checks.hpp"
#include "api/dispatch.hpp"
#include "api/format_operands.hpp"
#include "ops/conversion/store_count.hpp"
#include "ops/extra/operands.hpp"

// The arguments that the products and sums of sparse matrices share.
namespace anysparse::api {

inline BlockShape checked_blocks(const rocsparse_direction& dir, rocsparse_int block_dim) {
    check::enumerators(NAMED(dir));
    check::block_dims(NAMED(block_dim));
    return block_shape(dir, block_dim, block_dim);
}

inline void check_untransposed(check::Names names, const rocsparse_operation& first,
                               const rocsparse_operation& second) {
    check::enumerators(names, first, second);
    check::that(first == rocsparse_operation_none && second == rocsparse_operation_none,
                rocsparse_status_not_implemented, "A and B cannot be transposed");
}

/// The list of names from `position` on.
inline check::Names names_from(check::Names names, int position) {
    return {&names[position].front()};
}

/// An input of a typed call, not yet checked: `{NAMED(descr, nnz, row_ptr, col_ind, val)}`.
template <class T = NoValue>
struct GivenMatrix {
    check::Names names;
    const _rocsparse_mat_descr* descr;
    rocsparse_int nnz;
    const rocsparse_int *row_ptr, *col_ind;
    const T* val = nullptr;

    Csr<rocsparse_int, rocsparse_int, T> checked(i64 rows, i64 cols) const {
        check::pointers(names, descr);
        check::general(*descr);
        check::sizes(names_from(names, 1), nnz);
        check::that(nnz == 0 || (rows > 0 && cols > 0), rocsparse_status_invalid_size, names[1],
                    " is ", nnz, " but the matrix is ", rows, " x ", cols);
        check::arrays(nnz, names_from(names, 2), row_ptr, col_ind);
        if constexpr (has_values<T>) check::arrays(nnz, names_from(names, 4), val);
        return {{rows, nnz, row_ptr, descr->base}, cols, col_ind, val};
    }
};

/// The outputs of a typed count: `{NAMED(descr, row_ptr, nnz)}`.
struct GivenCount {
    check::Names names;
    const _rocsparse_mat_descr* descr;
    rocsparse_int *row_ptr, *nnz;

    /// Checks them, then reports count(row_ptr, base) as the pointer mode asks.
    void fill(Context& ctx, i64 rows, auto count) const {
        check::pointers(names, descr);
        check::general(*descr);
        check::arrays(rows, names_from(names, 1), row_ptr);
        check::pointers(names_from(names, 2), nnz);
        ops::store_count(ctx, row_ptr ? count(row_ptr, descr->base) : 0, nnz);
    }
};

/// The result of a typed call, not yet checked: `{NAMED(descr, row_ptr, col_ind, val)}`.
template <class T = NoValue>
struct GivenResult {
    check::Names names;
    const _rocsparse_mat_descr* descr;
    const rocsparse_int* row_ptr;
    const rocsparse_int* col_ind;
    T* val = nullptr;

    /// Check this last: if an array is null, and no `nnz` says whether C has entries, it reads the
    /// last offset. A capture cannot, and takes C to be empty if both arrays are null.
    SparseResult<rocsparse_int, rocsparse_int, T> checked(Context& ctx, i64 rows,
                                                          std::optional<i64> nnz = {}) const {
        check::pointers(names, descr);
        check::general(*descr);
        check::arrays(rows, names_from(names, 1), row_ptr);
        if (rows > 0 && (!col_ind || (has_values<T> && !val))) {
            const i64 entries = nnz              ? *nnz
                                : ctx.may_wait() ? ctx.read(row_ptr + rows) - descr->base
                                                 : i64{col_ind || val};
            check::arrays(entries, names_from(names, 2), col_ind);
            if constexpr (has_values<T>) check::arrays(entries, names_from(names, 3), val);
        }
        return {row_ptr, descr->base, const_cast<rocsparse_int*>(col_ind), val};
    }
};

/// A descriptor must be stored as `model` is, in CSR or BSR, and have this shape.
inline void check_like(const char* name, const _rocsparse_spmat_descr& matrix, i64 rows, i64 cols,
                       const _rocsparse_spmat_descr& model) {
    constexpr auto not_implemented = rocsparse_status_not_implemented;
    check::that(matrix.format == model.format && (matrix.format == rocsparse_format_csr ||
                                                  matrix.format == rocsparse_format_bsr),
                not_implemented, "the matrices must all be CSR or all be BSR");
    check::that(matrix.outer_type == model.outer_type && matrix.inner_type == model.inner_type &&
                    matrix.data_type == model.data_type,
                not_implemented, "the types of ", name, " differ from another matrix's");
    check::that(
        matrix.block_dim == model.block_dim && matrix.block_direction == model.block_direction,
        rocsparse_status_invalid_value, "the blocks of ", name, " differ from another matrix's");
    check::single(name, matrix);
    check::general(matrix.properties);
    check::that(matrix.rows == rows && matrix.cols == cols, rocsparse_status_invalid_size, name,
                " is ", matrix.rows, " x ", matrix.cols, " but must be ", rows, " x ", cols);
}

/// Counting would overwrite the offsets that it reads.
inline void check_not_an_input(rocsparse_const_spmat_descr c, rocsparse_const_spmat_descr a,
                               rocsparse_const_spmat_descr b) {
    check::that(c != a && c != b, rocsparse_status_invalid_value, "C cannot overwrite A or B");
}

/// Calls body<I, J, T>() with the types of `matrix`, which must hold the compute type.
void with_types(const _rocsparse_spmat_descr& matrix, rocsparse_datatype compute_type, auto body) {
    check::holds_compute_type("each matrix", matrix, compute_type);
    dispatch<IndexPairs, Values>(std::tuple{matrix.outer_type, matrix.inner_type, compute_type},
                                 body);
}

/// The arrays of a descriptor. Its values may be null if T is NoValue.
template <class I, class J, class T>
Csr<I, J, T> checked_arrays(const char* name, const _rocsparse_spmat_descr& matrix) {
    check::has_arrays(name, matrix, has_values<T>);
    return csr_of<I, J, T>(matrix);
}

template <class I, class J, class T>
SparseResult<I, J, T> checked_result(const char* name, const _rocsparse_spmat_descr& matrix) {
    const auto c = checked_arrays<I, J, T>(name, matrix);
    return {c.offsets, c.base, static_cast<J*>(matrix.inner), values_of<T>(matrix)};
}

}  // namespace anysparse::api
