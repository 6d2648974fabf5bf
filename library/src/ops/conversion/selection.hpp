#pragma once

#include "ops/conversion/mark_kernels.hpp"
#include "ops/conversion/selection_kernels.hpp"
#include "ops/primitives/scan.hpp"
#include "ops/primitives/scratch.hpp"

namespace anysparse::ops {

/// An array as a matrix of a single row.
template <class T>
DenseMatrix<const T> as_row(const T* values, i64 size) {
    return {1, size, values, size, 1};
}

/// Some of the elements of a dense matrix, as a sparse one. Mark them, and then count or copy them,
/// as often as needed: the marks stay in the scratch memory, which has two bits for each element.
class DenseSelection {
public:
    DenseSelection(Scratch& scratch, i64 rows, i64 cols) : rows_(rows) {
        const i64 words_per_row = ceil_div(cols, Marks::word_bits), size = rows * words_per_row;
        marks_ = {words_per_row, size, scratch.take<u64>(size), scratch.take<i64>(size + 1)};
    }

    template <class T>
    void mark_above(Context& ctx, DenseMatrix<const T> a, Scalar<Magnitude<T>> threshold) const {
        if (a.row_major()) {
            Marks marks = marks_;
            // Rows of whole words with no gaps between them are faster to read as one.
            if (a.cols % Marks::word_bits == 0 && a.row_stride == a.cols) {
                a = as_row(a.values, a.rows * a.cols);
                marks.words_per_row = marks.size;
            }
            ctx.launch(Tiles{ceil_div(marks.size, MarkAlongRows<T>::words_per_tile)},
                       MarkAlongRows<T>{a, threshold, marks});
        } else {
            ctx.launch(Items{marks_.size}, MarkAcrossRows<T>{a, threshold, marks_});
        }
        rank_marks(ctx);
    }

    /// The number of marked elements, in device memory.
    const i64* total() const { return marks_.ranks + marks_.size; }

    void count(Context& ctx, SelectedRows out) const { count(ctx, rows_, {}, out); }

    template <class T>
    void copy(Context& ctx, DenseMatrix<const T> a, SelectedEntries<T> out) const {
        if (marks_.size == 0 && out.offsets) count(ctx, {.offsets = out.offsets});
        copy(ctx, a, {}, out);
    }

protected:
    const Marks& marks() const { return marks_; }

    void rank_marks(Context& ctx) const {
        exclusive_scan<i64>(ctx, marks_.ranks, marks_.size, marks_.ranks);
    }

    void count(Context& ctx, i64 rows, IndicesIn offsets, SelectedRows out) const {
        ctx.launch(Items{rows + 1}, CountMarked{marks_, rows, offsets, out});
    }

    template <class T>
    void copy(Context& ctx, DenseMatrix<const T> a, IndicesIn columns,
              SelectedEntries<T> out) const {
        using Copy = CopyMarked<RawOf<T>>;
        const i64 to_fill_device = marks_.size / (i64{8} * ctx.device.info().processors);
        const int words = clamp<i64>(to_fill_device, 16, Copy::most_words);
        ctx.launch(
            Tiles{ceil_div(marks_.size, words)},
            Copy{.marks = marks_,
                 .words_per_tile = words,
                 .source = raw(a),
                 .source_columns = columns,
                 .out = {raw(out.values), out.columns, out.rows, out.capacity, out.offsets}});
    }

private:
    i64 rows_;
    Marks marks_{};
};

/// The same for the entries of a CSR matrix, which keep their order. The work is divided by
/// entries, whatever the rows' lengths.
class CsrSelection : DenseSelection {
public:
    CsrSelection(Scratch& scratch, i64 nnz) : DenseSelection(scratch, 1, nnz), nnz_(nnz) {}

    template <class T>
    void mark_above(Context& ctx, const T* values, Scalar<Magnitude<T>> threshold) const {
        DenseSelection::mark_above(ctx, as_row(values, nnz_), threshold);
    }

    void mark_triangle(Context& ctx, i64 rows, IndicesIn offsets, IndicesIn columns,
                       TriangularPart part) const {
        ctx.launch(Tiles{ceil_div(marks().size, MarkTriangle::words_per_tile)},
                   MarkTriangle{rows, nnz_, offsets, columns, part, marks()});
        rank_marks(ctx);
    }

    using DenseSelection::total;

    void count(Context& ctx, i64 rows, IndicesIn offsets, SelectedRows out) const {
        DenseSelection::count(ctx, rows, offsets, out);
    }

    template <class T>
    void copy(Context& ctx, const T* values, IndicesIn columns, SelectedEntries<T> out) const {
        DenseSelection::copy(ctx, as_row(values, nnz_), columns, out);
    }

private:
    i64 nnz_;
};

}  // namespace anysparse::ops
