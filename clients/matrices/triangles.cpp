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
        const auto [left_end, right_start] = std::equal_range(first, last, row);
        columns.insert(columns.end(), first, left_end);
        columns.push_back(row);
        if (!lower_only) columns.insert(columns.end(), right_start, last);
        result.offsets.push_back(result.nnz());
    }
    return result;
}

}  // namespace anysparse::clients
