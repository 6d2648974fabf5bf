#pragma once

#include "ops/conversion/ell_kernels.hpp"
#include "ops/primitives/offsets.hpp"
#include "ops/primitives/scan.hpp"
#include "ops/primitives/scratch.hpp"

// Conversions between CSR and the padded formats, ELL and HYB.
namespace anysparse::ops {

/// The length of the longest row, in device memory.
template <class I>
Temporary<i64> ell_width(Context& ctx, RowOffsets<I> matrix) {
    Temporary<i64> width = ctx.temporary<i64>(1);
    const i64 tiles = ceil_div(matrix.rows, LongestRows<I>::rows_per_tile);
    const Temporary<I> longest = ctx.temporary<I>(tiles);
    ctx.launch(Tiles{tiles}, LongestRows<I>{matrix, longest.get()});
    if (tiles > 0)
        reduce(ctx, Reduction::max, longest.get(), tiles, width.get());
    else
        ctx.fill_bytes(width.get(), 0, 1);
    return width;
}

/// CSR to ELL. Padding has column -1 and value 0.
template <class I, class T>
void pad_rows(Context& ctx, const Csr<I, I, T>& matrix, i64 width, CsrOutput<I, T> out) {
    if (width == 0) return;
    const EllPieces pieces{matrix.rows, width};
    const Csr<I, I, RawOf<T>> moved{matrix, matrix.cols, matrix.columns, raw(matrix.values)};
    ctx.launch(Items{pieces.count()}, PadRows<I, RawOf<T>>{moved, pieces, raw(out)});
}

/// ELL, with or without a COO part that is sorted by row, to CSR. Padding may be anywhere in a row.
/// `find_places` comes before the other calls. See scratch.hpp for how to make one.
template <class I>
class RowPacker {
public:
    RowPacker(Scratch& scratch, i64 rows, i64 width, i64 coo_nnz)
        : pieces_{rows, width}, piece_starts_(scratch.take<I>(pieces_.count() + 1)),
          coo_offsets_(coo_nnz > 0 ? scratch.take<I>(rows + 1) : nullptr),
          ell_nnz_(scratch.take<i64>(1)) {}

    template <class T>
    void find_places(Context& ctx, const Ell<I, T>& ell, const Coo<I, T>& coo = {}) const {
        ctx.launch(Items{pieces_.count()},
                   CountPieces<I>{{ell.rows, ell.cols, ell.width, ell.columns, nullptr, ell.base},
                                  piece_starts_});
        exclusive_scan(ctx, piece_starts_, pieces_.count(), piece_starts_, 0, ell_nnz_);
        if (coo_offsets_)
            offsets_from_rows(ctx, RowIndices<const I>{coo.row_indices, coo.base}, ell.rows,
                              coo.nnz, coo_offsets_, 0);
    }

    /// The entries of the ELL part, even if they are too many for I. Waits for the stream.
    i64 ell_nnz(Context& ctx) const { return ctx.read(ell_nnz_); }

    void write_offsets(Context& ctx, I* offsets, int base) const {
        ctx.launch(Items{pieces_.rows + 1}, WritePackedOffsets<I>{places(), offsets, base});
    }

    template <class T>
    void write_entries(Context& ctx, CsrOutput<I, T> out, const Ell<I, T>& ell,
                       const Coo<I, T>& coo = {}) const {
        ctx.launch(Items{max(pieces_.count(), coo.nnz)},
                   PackRows<I, RawOf<T>>{
                       {ell.rows, ell.cols, ell.width, ell.columns, raw(ell.values), ell.base},
                       {coo.rows, coo.cols, coo.nnz, coo.row_indices, coo.columns, raw(coo.values),
                        coo.base},
                       places(),
                       raw(out)});
    }

private:
    PackedPlaces<I> places() const { return {pieces_, piece_starts_, coo_offsets_}; }

    EllPieces pieces_;
    I* piece_starts_;
    I* coo_offsets_;
    i64* ell_nnz_;
};

}  // namespace anysparse::ops
