#pragma once

#include "ops/extra/operands.hpp"

// The sparse product of a CPU, whose threads can each afford an accumulator as wide as the matrix
// (Gustavson's algorithm). It takes matrices of scalars.
namespace anysparse::ops {

/// False if the columns far outnumber the entries, which is left to the kernels' hash tables.
template <class I, class J, class T>
bool affords_dense_rows(const ProductSum<I, J, T>& sum) {
    return max(sum.rows, sum.cols) <= INT32_MAX &&
           sum.cols <= 8 * (sum.a.nnz + sum.b.nnz + sum.d.nnz) + 1024;
}

template <class I, class J>
void count_rows_on_host(const ProductSum<I, J, NoValue>& sum, I* lengths);

/// As Spgemm::fill.
template <class I, class J, class T>
void fill_rows_on_host(const ProductSum<I, J, T>& sum, const SparseResult<I, J, T>& c);

}  // namespace anysparse::ops
