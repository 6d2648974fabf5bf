#pragma once

#include "device/atomics.hpp"
#include "device/reciprocal.hpp"
#include "ops/dense_matrix.hpp"
#include "ops/scalar.hpp"

namespace anysparse {

/// Where kernels report zero pivots: see ops::Pivot.
struct PivotReport {
    u64* lowest = nullptr;  // null if nobody can ask
    i64 block_dim = 1;
    int base = 0;

    DEVICE void operator()(i64 row) const {
        if (lowest) atomic_min(lowest, row / block_dim + base);
    }
};

/// The numbers of A * X = alpha * B, for a triangular A. B may be X, in the same layout.
template <class T>
struct TriangularSystem {
    const T* values;
    Scalar<T> alpha;
    DenseMatrix<const T> b;
    DenseMatrix<T> x;
    bool unit_diagonal;
    bool conjugate_a, conjugate_alpha, conjugate_b;
    PivotReport report_pivot;

    DEVICE T entry(i64 position) const { return conj_if(conjugate_a, values[position]); }

    /// `position` is -1 if the entry is missing.
    DEVICE T diagonal(i64 position) const {
        return unit_diagonal ? T(1) : position < 0 ? T{} : entry(position);
    }

    DEVICE T inverse(i64 row, T diagonal) const {
        if (diagonal == T{}) report_pivot(row);
        return reciprocal(diagonal);
    }

    /// From an element of B.
    DEVICE T right_side(T element) const {
        return conj_if(conjugate_alpha, alpha.load()) * conj_if(conjugate_b, element);
    }
};

}  // namespace anysparse
