#pragma once

#include "ops/format_views.hpp"
#include "ops/index_array.hpp"

// The pattern of a triangular system, whatever the format and the operation.
namespace anysparse {

/// A square compressed pattern of square blocks, which for CSR have one element.
struct BlockPattern {
    i64 rows, nnz;  // in blocks
    IndicesIn offsets, columns;
    BlockShape block;

    /// A matrix without entries need not have offsets.
    DEVICE i64 start(i64 row) const { return nnz == 0 ? 0 : offsets[row]; }
    constexpr i64 scalar_rows() const { return rows * block.rows; }
};

/// One scalar row of a Triangle.
struct TriangleRow {
    i64 within;          // which row of its blocks it is
    i64 first, last;     // the blocks that are strictly inside the triangle
    i64 diagonal_block;  // -1 if it is missing
    i64 inner;           // the entries of the diagonal block that are strictly inside
    i64 length;          // all entries that are strictly inside
};

struct TriangleEntry {
    i64 column, position;  // the position is in the caller's values
};

/// The lower or upper triangle of a pattern with sorted rows, taken one scalar row at a time.
struct Triangle : BlockPattern {
    bool upper;
    IndicesIn permutation;  // where each block's values are, if the pattern is a transposed copy
    /// For each block row: twice the end of its strict part, plus 1 if a diagonal block adjoins.
    const i64* edges;

    /// The row that substitution solves in this turn, and the reverse.
    DEVICE i64 in_turn(i64 turn) const { return upper ? scalar_rows() - 1 - turn : turn; }

    DEVICE TriangleRow row(i64 index) const {
        const i64 block_row = block.rows == 1 ? index : index / block.rows;
        return row(block_row, index - block_row * block.rows, edges[block_row]);
    }

    DEVICE TriangleRow row(i64 block_row, i64 within, i64 edge) const {
        const i64 end = edge >> 1;
        const i64 first = upper ? end : start(block_row), last = upper ? start(block_row + 1) : end;
        const i64 inner = (edge & 1) * (upper ? block.rows - 1 - within : within);
        const i64 diagonal_block = edge & 1 ? end - upper : -1;
        return {within, first, last, diagonal_block, inner, inner + (last - first) * block.rows};
    }

    /// Element j of this row's part of block k.
    DEVICE TriangleEntry element(const TriangleRow& row, i64 k, i64 j) const {
        const i64 stored = permutation.data ? permutation[k] : k;
        if (block.rows == 1) return {columns[k], stored};
        return {columns[k] * block.rows + j,
                stored * block.size() + row.within * block.row_stride() + j * block.col_stride()};
    }

    /// -1 if it is missing.
    DEVICE i64 diagonal_position(const TriangleRow& row) const {
        return row.diagonal_block < 0 ? -1 : element(row, row.diagonal_block, row.within).position;
    }

    /// The strict entries by their distance from the diagonal: rank 0 is the nearest.
    DEVICE TriangleEntry entry(const TriangleRow& row, i64 rank) const {
        if (rank < row.inner)
            return element(row, row.diagonal_block, row.within + (upper ? rank + 1 : -rank - 1));
        rank -= row.inner;
        const i64 blocks = block.rows == 1 ? rank : rank / block.rows;
        const i64 j = rank - blocks * block.rows;
        return upper ? element(row, row.first + blocks, j)
                     : element(row, row.last - 1 - blocks, block.rows - 1 - j);
    }

    /// Whether the values of a row's entries are adjacent, in the order of their ranks.
    constexpr bool is_contiguous() const { return !permutation.data && block.rows == 1; }
};

}  // namespace anysparse
