#pragma once

#include "device/atomics.hpp"
#include "device/reciprocal.hpp"
#include "device/wide.hpp"
#include "ops/scalar.hpp"

// The arithmetic of ILU0 and IC0. Both make entry (i, j) from
//
//     rest = a(i, j) - the sum of left(i, k) * right(k, j) over k < min(i, j),
//
// where left is L, and right is U or the conjugate transpose of L. Below the diagonal the entry is
// rest divided by pivot j. On the diagonal rest becomes the pivot.
namespace anysparse {

/// A value on a board, aligned so that one instruction moves it.
template <class T>
using Cell = Wide<T, 1>;

/// Where an entry, or a block, is in the matrix.
enum class Side : i8 { below = -1, diagonal, above };

constexpr Side side_of(i64 row, i64 column) {
    return column < row ? Side::below : column > row ? Side::above : Side::diagonal;
}

/// An element of a block. A CSR matrix has blocks of one.
struct BlockElement {
    Side block;
    int row, column;

    constexpr Side side() const { return block == Side::diagonal ? side_of(row, column) : block; }

    /// How many of its terms come from its own block, or from the diagonal one in line with it.
    constexpr int inner_terms() const { return side() == Side::above ? row : column; }
};

/// What replaces a small pivot of ILU0. By default nothing does.
template <class T>
struct Boost {
    /// The caller gives one of these.
    Scalar<f64> tolerance = Scalar<f64>::of(-1);
    Scalar<f32> narrow_tolerance = Scalar<f32>::of(-1);
    Scalar<T> value = Scalar<T>::of(T{});

    DEVICE T applied_to(T pivot) const {
        const f64 limit = max<f64>(tolerance.load(), narrow_tolerance.load());
        return limit >= 0 && magnitude(pivot) <= limit ? value.load() : pivot;
    }
};

/// The words of two ops::Pivot.
struct PivotWords {
    u64 *zero, *singular;
};

/// The numbers of one factorisation.
template <class T>
struct Factors {
    T* values;
    bool cholesky;
    Boost<T> boost;
    f64 tolerance;  // of a singular pivot
    PivotWords lowest;

    DEVICE T term(T left, T right) const { return left * conj_if(cholesky, right); }

    /// `pivot` is read only below the diagonal.
    DEVICE T entry(Side side, T rest, T pivot) const {
        if (side == Side::below) {
            // A real reciprocal would round twice, and miss the zero pivot of two equal rows.
            if constexpr (is_complex<T>)
                return rest * reciprocal(pivot);
            else
                return rest / pivot;
        }
        if (side == Side::above) return rest;
        return cholesky ? T(root(magnitude(convert<Real<T>>(rest)))) : boost.applied_to(rest);
    }

    /// `row` is a block row in the matrix's base, and `pivot` was made of `rest`.
    DEVICE void report(i64 row, T rest, T pivot) const {
        const bool failed = cholesky ? convert<Real<T>>(rest) <= 0 : pivot == T{};
        if (failed) atomic_min(lowest.zero, row);
        if (failed || magnitude(pivot) <= tolerance) atomic_min(lowest.singular, row);
    }

private:
    DEVICE static f32 root(f32 square) { return __builtin_sqrtf(square); }
    DEVICE static f64 root(f64 square) { return __builtin_sqrt(square); }
};

}  // namespace anysparse
