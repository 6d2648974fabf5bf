#pragma once

#include "device/batch.hpp"
#include "device/block_scan.hpp"
#include "ops/conversion/csr_output.hpp"
#include "ops/format_views.hpp"

namespace anysparse {

/// The length of the longest row of each tile's rows.
template <class I>
struct LongestRows {
    static constexpr int threads = 256, rows_per_tile = 2048;

    RowOffsets<I> matrix;
    I* longest;

    using Shared = SumStorage<I>;

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto tile : block.tiles(ceil_div(matrix.rows, rows_per_tile))) {
            const i64 first = tile * rows_per_tile;
            I length = 0;
            for (i64 row : block.threads(first, min(first + rows_per_tile, matrix.rows)))
                length = max(length, matrix.offsets[row + 1] - matrix.offsets[row]);
            length = reduce_block(block, length, shared, [](I a, I b) { return max(a, b); });
            if (block.leads()) longest[tile] = length;
        }
    }
};

/// Divides the slots of an ELL matrix into pieces of one row, so that wide rows are shared too.
/// Neighbouring items are in neighbouring rows, as their slots are in memory.
struct EllPieces {
    static constexpr int length = 32;

    i64 rows, width;

    struct Piece {
        i64 row;
        i64 index;  // among all pieces, row by row
        Range<i64> slots;
    };

    constexpr i64 per_row() const { return max<i64>(ceil_div(width, length), 1); }
    constexpr i64 count() const { return rows * per_row(); }

    DEVICE Piece operator[](i64 item) const {
        const i64 piece = item / rows, row = item - piece * rows;
        return {
            row, row * per_row() + piece, {piece * length, min((piece + 1) * length, width), 1}};
    }
};

/// CSR to ELL. Entries past the width are left out.
template <class I, class T>
struct PadRows {
    static constexpr int threads = 256;

    Csr<I, I, T> matrix;
    EllPieces pieces;
    CsrOutput<I, T> out;  // no offsets

    DEVICE void operator()(auto block) const {
        for (auto item : block.items(pieces.count())) {
            const auto piece = pieces[item];
            const i64 first = matrix.start(piece.row), last = matrix.start(piece.row + 1);
            for (i64 slot : piece.slots) {
                const i64 k = first + slot, position = slot * pieces.rows + piece.row;
                I column = -1;
                T value{};
                if (k < last) {
                    column = matrix.columns[k] - matrix.base + out.base;
                    value = matrix.values[k];
                }
                out.columns[position] = column;
                out.values[position] = value;
            }
        }
    }
};

/// Counts the entries of each piece.
template <class I>
struct CountPieces {
    static constexpr int threads = 256;

    Ell<I, void> matrix;
    I* counts;

    DEVICE void operator()(auto block) const {
        const EllPieces pieces{matrix.rows, matrix.width};
        for (auto item : block.items(pieces.count())) {
            const auto piece = pieces[item];
            counts[piece.index] = sum_over(piece.slots, [&](i64 slot) -> I {
                const I column = matrix.columns[matrix.position(piece.row, slot)];
                return !matrix.is_padding(column - matrix.base);
            });
        }
    }
};

/// Where the entries of a HYB matrix go in CSR: in each row, the ELL part and then the COO part.
template <class I>
struct PackedPlaces {
    EllPieces pieces;
    const I* piece_starts;
    const I* coo_offsets;  // null if there is no COO part

    DEVICE I ell_before(i64 row) const { return piece_starts[row * pieces.per_row()]; }
    DEVICE I coo_before(i64 row) const { return coo_offsets ? coo_offsets[row] : 0; }
};

template <class I>
struct WritePackedOffsets {
    static constexpr int threads = 256;

    PackedPlaces<I> places;
    I* offsets;
    int base;

    DEVICE void operator()(auto block) const {
        for (auto row : block.items(places.pieces.rows + 1))
            offsets[row] = places.ell_before(row) + places.coo_before(row) + base;
    }
};

/// ELL or HYB to CSR, less the offsets.
template <class I, class T>
struct PackRows {
    static constexpr int threads = 256;

    Ell<I, T> ell;
    Coo<I, T> coo;
    PackedPlaces<I> places;
    CsrOutput<I, T> out;

    DEVICE void operator()(auto block) const {
        for (auto item : block.items(places.pieces.count())) {
            const auto piece = places.pieces[item];
            I place = places.piece_starts[piece.index] + places.coo_before(piece.row);
            for (i64 slot : piece.slots) {
                const i64 position = ell.position(piece.row, slot);
                const I column = ell.columns[position] - ell.base;
                if (!ell.is_padding(column)) put(place++, column, ell.values[position]);
            }
        }
        for (auto k : block.items(coo.nnz))
            put(places.ell_before(coo.row(k) + 1) + k, coo.column(k), coo.values[k]);
    }

private:
    DEVICE void put(I place, I column, T value) const {
        out.columns[place] = column + out.base;
        out.values[place] = value;
    }
};

using EllKernels = Concat<Each<LongestRows, Indices>, EachMove<PadRows>, Each<CountPieces, Indices>,
                          Each<WritePackedOffsets, Indices>, EachMove<PackRows>>;

}  // namespace anysparse
