#pragma once

#include "device/block.hpp"
#include "ops/triangular/largest.hpp"
#include "ops/triangular/system.hpp"
#include "ops/triangular/triangle.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// Solves each row for its own unknown, taking the other unknowns from `guess`. With a separate
/// guess that is a Jacobi sweep. With X as the guess and all rows in one tile, it is the CPU's
/// direct solve.
template <class T>
struct Sweep {
    static constexpr int threads = 256;

    Triangle triangle;
    TriangularSystem<T> system;
    const T* guess;  // laid out as X
    i64 rows_per_tile, columns_per_tile;
    int width;          // lanes for each row
    Largest* residual;  // of the guess; may be null

    constexpr i64 row_tiles() const { return ceil_div(system.x.rows, rows_per_tile); }
    constexpr i64 tiles() const { return row_tiles() * ceil_div(system.x.cols, columns_per_tile); }

    DEVICE void operator()(auto block) const {
        const auto lanes = block.group(width);
        u64 largest = 0;
        for (auto tile : block.tiles(tiles())) {
            const i64 first_turn = tile % row_tiles() * rows_per_tile;
            const i64 first_column = tile / row_tiles() * columns_per_tile;
            const i64 last_column = min(first_column + columns_per_tile, system.x.cols);
            for (auto turn : lanes.items(min(rows_per_tile, system.x.rows - first_turn)))
                largest = max(largest, solve_row(lanes, triangle.in_turn(first_turn + turn),
                                                 first_column, last_column));
        }
        if (residual) residual->raise(block.wave(), largest);
    }

private:
    /// Returns the Largest::key of the row's residual.
    DEVICE u64 solve_row(auto lanes, i64 index, i64 first_column, i64 last_column) const {
        const TriangleRow row = triangle.row(index);
        const T diagonal = system.diagonal(triangle.diagonal_position(row));
        const T inverse = system.inverse(index, diagonal);
        u64 bits = 0;
        for (i64 column = first_column; column < last_column; ++column) {
            const T* const unknowns = guess + column * system.x.column_stride;
            const T sum = lanes.sum(product(lanes, row, unknowns));
            if (!lanes.leads()) continue;
            const T rest = system.right_side(system.b(index, column)) - sum;
            if (residual)
                bits = bits_as<u64, f64>(
                    magnitude(rest - diagonal * unknowns[index * system.x.row_stride]));
            system.x(index, column) = inverse * rest;
        }
        return bits & ~u64{0} >> 1;
    }

    /// This lane's share of the row's strict entries times the unknowns.
    DEVICE T product(auto lanes, const TriangleRow& row, const T* unknowns) const {
        T sum{};
        const auto add = [&](TriangleEntry at) {
            sum += system.entry(at.position) * unknowns[at.column * system.x.row_stride];
        };
        if (triangle.is_contiguous()) {
            for (auto k : lanes.lanes(row.first, row.last))
                add({triangle.columns[k], k});
            return sum;
        }
        for (auto k : lanes.lanes(row.first, row.last))
            for (i64 j = 0; j < triangle.block.rows; ++j)
                add(triangle.element(row, k, j));
        for (auto rank : lanes.lanes(i64{0}, row.inner))
            add(triangle.entry(row, rank));
        return sum;
    }
};

using SweepKernels = Each<Sweep, Values>;

}  // namespace anysparse
