#pragma once

#include "api/descriptors.hpp"
#include "ops/views.hpp"

// From checked arguments and descriptors to the views that operations take.
namespace anysparse::api {

inline MatrixUse use_of(rocsparse_operation operation, const _rocsparse_mat_descr& descr) {
    using enum MatrixUse::Mirror;
    return {.transposed = operation != rocsparse_operation_none,
            .conjugated = operation == rocsparse_operation_conjugate_transpose,
            .mirror = descr.type == rocsparse_matrix_type_symmetric   ? symmetric
                      : descr.type == rocsparse_matrix_type_hermitian ? hermitian
                                                                      : none};
}

/// As above, for the arrays that the descriptor holds: those of CSC are the transpose's.
inline MatrixUse use_of(rocsparse_operation operation, const _rocsparse_spmat_descr& matrix) {
    MatrixUse use = use_of(operation, matrix.properties);
    if (matrix.format == rocsparse_format_csc) use.transposed = !use.transposed;
    return use;
}

template <class T>
T* values_of(const auto& descriptor) {
    return static_cast<T*>(descriptor.values);
}

template <class I, class T>
SparseVector<I, T> vector_of(const _rocsparse_spvec_descr& x) {
    return {x.nnz, values_of<T>(x), static_cast<const I*>(x.indices), x.base};
}

/// The arrays of a CSR or CSC matrix.
template <class I, class J, class T>
Csr<I, J, T> csr_of(const _rocsparse_spmat_descr& matrix) {
    const bool csc = matrix.format == rocsparse_format_csc;
    return {{csc ? matrix.cols : matrix.rows, matrix.nnz, static_cast<const I*>(matrix.outer),
             matrix.properties.base},
            csc ? matrix.rows : matrix.cols,
            static_cast<const J*>(matrix.inner),
            values_of<const T>(matrix)};
}

}  // namespace anysparse::api
