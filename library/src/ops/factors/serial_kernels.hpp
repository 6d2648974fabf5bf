#pragma once

#include "device/block.hpp"
#include "device/search.hpp"
#include "ops/factors/numbers.hpp"
#include "ops/triangular/triangle.hpp"

namespace anysparse {

/// The CPU's factorisation, row after row. Dim is int, or for CSR a constant 1.
template <class T, class Dim>
class RowFactoriser {
public:
    /// `positions` has an element for each column, which starts negative.
    RowFactoriser(const Triangle& triangle, const Factors<T>& factors, Dim dim, i32* positions)
        : factors_(factors), offsets_(static_cast<const i32*>(triangle.offsets.data)),
          columns_(static_cast<const i32*>(triangle.columns.data)), edges_(triangle.edges),
          positions_(positions), base_(triangle.columns.base), dim_(dim),
          row_major_(triangle.block.row_major) {}

    /// Each entry of L updates the rest of its row, from a row of U.
    void lu_row(i32 row) const {
        const Span own = mark({start(row), start(row + 1)});
        const i32 edge = lower_end(row), diagonal = diagonal_of(row);
        for (i32 k = own.first; k < edge; ++k) {
            const i32 other = column(k), pivots = diagonal_of(other);
            finish<false>(row, Side::below, k, k, pivots);
            each_common({k + 1, own.last}, {lower_end(other) + (pivots >= 0), start(other + 1)},
                        [&](i32 target, i32 right) { subtract<false>(target, k, right); });
        }
        if (diagonal < 0) return;
        finish<false>(row, Side::diagonal, diagonal, diagonal, diagonal);
        for (i32 k = diagonal + 1; dim_ > 1 && k < own.last; ++k)
            finish<false>(row, Side::above, k, diagonal, k);
    }

    /// Each entry of L gathers its terms from its own row and from another.
    void cholesky_row(i32 row) const {
        const Span own = mark({start(row), lower_end(row)});
        const i32 diagonal = diagonal_of(row);
        for (i32 k = own.first; k < own.last; ++k) {
            const i32 other = column(k);
            each_common({own.first, k}, {start(other), lower_end(other)},
                        [&](i32 left, i32 right) { subtract<true>(k, left, right); });
            finish<true>(row, Side::below, k, k, diagonal_of(other));
            if (diagonal >= 0) subtract<true>(diagonal, k, k, true);
        }
        if (diagonal >= 0) finish<true>(row, Side::diagonal, diagonal, diagonal, diagonal);
    }

private:
    struct Span {
        i32 first, last;

        i32 size() const { return last - first; }
    };

    i32 start(i32 row) const { return offsets_[row] - base_; }
    i32 column(i32 k) const { return columns_[k] - base_; }
    i32 lower_end(i32 row) const { return edges_[row] >> 1; }
    i32 diagonal_of(i32 row) const { return edges_[row] & 1 ? lower_end(row) : -1; }

    T& at(i32 block, int row, int column) const {
        const i64 within = row_major_ ? i64{row} * dim_ + column : i64{column} * dim_ + row;
        return factors_.values[dim_ == 1 ? block : block * i64{dim_} * dim_ + within];
    }

    template <bool Cholesky>
    T right_at(i32 block, int row, int column) const {
        return Cholesky ? conj_if(true, at(block, column, row)) : at(block, row, column);
    }

    /// Positions only grow, so those of earlier rows need no clearing.
    Span mark(Span own) const {
        for (i32 k = own.first; k < own.last; ++k)
            positions_[column(k)] = k;
        return own;
    }

    /// `own` holds every entry of the marked row whose column `other` can have.
    void each_common(Span own, Span other, auto visit) const {
        if (other.size() / 16 <= own.size()) {
            for (i32 k = other.first; k < other.last; ++k)
                if (const i32 found = positions_[column(k)]; found >= own.first) visit(found, k);
            return;
        }
        for (i32 k = own.first; k < own.last; ++k) {
            other.first = partition_point(other.first, other.last,
                                          [&](i32 j) { return columns_[j] < columns_[k]; });
            if (other.size() > 0 && columns_[other.first] == columns_[k]) visit(k, other.first);
        }
    }

    template <bool Cholesky>
    T less_terms(T rest, i32 left, i32 right, int row, int column, int terms) const {
        for (int t = 0; t < terms; ++t)
            rest -= at(left, row, t) * right_at<Cholesky>(right, t, column);
        return rest;
    }

    template <bool Cholesky>
    void subtract(i32 target, i32 left, i32 right, bool lower_only = false) const {
        for (int r = 0; r < dim_; ++r)
            for (int c = 0; c < (lower_only ? r + 1 : dim_); ++c)
                at(target, r, c) = less_terms<Cholesky>(at(target, r, c), left, right, r, c, dim_);
    }

    /// Subtracts the inner terms and applies the pivots. `right` is -1 if that block is missing.
    template <bool Cholesky>
    void finish(i32 row, Side side, i32 target, i32 left, i32 right) const {
        for (int r = 0; r < dim_; ++r) {
            for (int c = 0; c < dim_; ++c) {
                const BlockElement element{side, r, c};
                if (Cholesky && element.side() == Side::above) break;
                T& value = at(target, r, c);
                const T rest = less_terms<Cholesky>(value, left, right, r, c,
                                                    right < 0 ? 0 : element.inner_terms());
                value = factors_.entry(element.side(), rest, right < 0 ? T{} : at(right, c, c));
                if (element.side() == Side::diagonal) factors_.report(row + base_, rest, value);
            }
        }
    }

    Factors<T> factors_;
    const i32 *offsets_, *columns_;
    const i64* edges_;
    i32* positions_;
    int base_;
    Dim dim_;
    bool row_major_;
};

/// For the CPU, on which the GPU's search for each entry's terms would cost several times as much.
template <class T>
struct FactorInOrder {
    static constexpr int threads = 64;

    Triangle triangle;
    Factors<T> factors;
    i32* positions;

    DEVICE void operator()(auto block) const {
        if constexpr (block.serial) {
            if (triangle.block.rows == 1)
                run(std::integral_constant<int, 1>{});
            else
                run(static_cast<int>(triangle.block.rows));
        }
    }

private:
    template <class Dim>
    [[gnu::flatten]] void run(Dim dim) const {
        const RowFactoriser<T, Dim> rows(triangle, factors, dim, positions);
        for (i32 row = 0; row < triangle.rows; ++row)
            factors.cholesky ? rows.cholesky_row(row) : rows.lu_row(row);
    }
};

}  // namespace anysparse
