#pragma once

/// \file
/// The terms of op(A) in a product. In a symmetric or Hermitian matrix, an entry off the diagonal
/// stands for its mirror image too.

#include "routines/arguments.hpp"

namespace anysparse::clients {

inline bool is_mirrored(rocsparse_matrix_type type) {
    return type == rocsparse_matrix_type_symmetric || type == rocsparse_matrix_type_hermitian;
}

/// Calls visit(row, column, value) for each term that the entry at (i, j) gives.
void each_term(rocsparse_matrix_type type, rocsparse_operation operation, i64 i, i64 j,
               Number value, const auto& visit) {
    if (operation != rocsparse_operation_none) std::swap(i, j);
    if (operation == rocsparse_operation_conjugate_transpose) value = std::conj(value);
    visit(i, j, value);
    if (i != j && is_mirrored(type))
        visit(j, i, type == rocsparse_matrix_type_hermitian ? std::conj(value) : value);
}

/// How many terms a matrix has beyond its entries. Throws if its shape has no room for them.
inline i64 count_mirror_images(rocsparse_matrix_type type, i64 rows, i64 cols,
                               const std::function<void(const EntryVisitor&)>& visit_entries) {
    if (!is_mirrored(type)) return 0;
    if (rows != cols) throw std::invalid_argument("a symmetric or Hermitian matrix must be square");
    i64 count = 0;
    visit_entries([&](i64 i, i64 j, i64) { count += i != j ? 1 : 0; });
    return count;
}

}  // namespace anysparse::clients
