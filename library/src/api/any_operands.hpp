#pragma once

#include "api/check.hpp"
#include "api/descriptors.hpp"
#include "api/dispatch.hpp"
#include "ops/any_pattern.hpp"

// From descriptors to the views whose index types are run-time values.
namespace anysparse::api {

/// The `outer` and `inner` arrays of a descriptor; for COO-AoS, the two halves of its pairs.
template <class Void>
std::pair<AnyIndices<Void>, AnyIndices<Void>> indices_of(const _rocsparse_spmat_descr& matrix) {
    std::pair<AnyIndices<Void>, AnyIndices<Void>> both;
    dispatch<IndexPairs>(std::tuple(matrix.outer_type, matrix.inner_type), [&]<class I, class J> {
        const bool pairs = matrix.format == rocsparse_format_coo_aos && matrix.outer;
        auto* const outer = static_cast<I*>(matrix.outer);
        const int base = matrix.properties.base;
        both = {AnyIndices<Void>::of(outer, base),
                pairs ? AnyIndices<Void>::of(outer + 1, base)
                      : AnyIndices<Void>::of(static_cast<J*>(matrix.inner), base)};
        both.first.stride = both.second.stride = pairs ? 2 : 1;
    });
    return both;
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
