#include "matrices/triangles.hpp"

#include <algorithm>

namespace anysparse::clients {

HostMatrix squared(HostMatrix matrix) {
    matrix.rows = matrix.cols = std::max(matrix.rows, matrix.cols);
    matrix.offsets.resize(matrix.rows + 1, matrix.nnz());
    matrix.real = matrix.imag = {};
    return matrix;
}

HostMatrix with_diagonal(const HostMatrix& square, bool lower_only) {
    HostMatrix result{.rows = square.rows, .cols = square.cols};
    auto& columns = result.columns;
    columns.reserve(square.nnz() + square.rows);
    for (std::int64_t row = 0; row < square.rows; ++row) {
        const auto first = square.columns.begin() + square.offsets[row];
        const auto last = square.columns.begin() + square.offsets[row + 1];
        const auto not_left = std::find_if(first, last, [&](auto column) { return column >= row; });
        columns.insert(columns.end(), first, not_left);
        columns.push_back(row);
        std::copy_if(not_left, last, std::back_inserter(columns),
                     [&](auto column) { return lower_only ? column < row : column != row; });
        result.offsets.push_back(result.nnz());
    }
    return result;
}

}  // namespace anysparse::clients
