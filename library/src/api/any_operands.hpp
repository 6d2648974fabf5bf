#pragma once

#include "api/check.hpp"
#include "api/descriptors.hpp"
#include "api/dispatch.hpp"
#include "ops/any_pattern.hpp"

// From descriptors to the views whose index types are run-time values.
namespace anysparse::api {

/// The `outer` and `inner` arrays of a descriptor; for COO-AoS, the two halves of its pairs. Void
/// is const where they are only read. The index types must have been checked.
template <class Void>
struct IndexArrays {
    explicit IndexArrays(const _rocsparse_spmat_descr& a)
        : outer{a.outer, a.outer_type == rocsparse_indextype_i64, a.properties.base},
          inner{a.inner, a.inner_type == rocsparse_indextype_i64, a.properties.base} {
        if (a.format != rocsparse_format_coo_aos || !a.outer) return;
        inner.data = static_cast<std::byte*>(a.outer) + (outer.wide ? sizeof(i64) : sizeof(i32));
        outer.stride = inner.stride = 2;
    }

    AnyIndices<Void> outer, inner;
};

/// Fails unless the index types are one of IndexPairs.
template <class Void>
IndexArrays<Void> indices_of(const _rocsparse_spmat_descr& matrix) {
    dispatch<IndexPairs>(std::tuple{matrix.outer_type, matrix.inner_type}, []<class, class> {});
    return IndexArrays<Void>(matrix);
}

/// The pattern of a matrix that is not in an ELL format; for CSC, that of its transpose.
inline AnyPattern pattern_of(const _rocsparse_spmat_descr& matrix) {
    const auto [outer, inner] = indices_of<const void>(matrix);
    AnyPattern pattern{
        .rows = matrix.rows, .cols = matrix.cols, .columns = inner, .nnz = matrix.nnz};
    (is_coo(matrix) ? pattern.row_indices : pattern.offsets) = outer;
    if (matrix.format == rocsparse_format_csc) std::swap(pattern.rows, pattern.cols);
    return pattern;
}

}  // namespace anysparse::api
