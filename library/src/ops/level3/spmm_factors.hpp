#pragma once

#include "ops/dense_matrix.hpp"
#include "ops/format_views.hpp"
#include "ops/scalar.hpp"

// The operands of C = alpha * A * B + beta * C, for every format of A.
namespace anysparse {

/// A batch of sparse matrices. CSR and COO have 1 x 1 blocks. COO and blocked ELL come without
/// offsets, which the operation makes if it needs them.
template <class I, class J, class A>
struct SparseFactor : Bsr<I, J, A> {
    const J* row_indices = nullptr;              // of COO
    int index_step = 1;                          // 2 for COO-AoS
    bool rows_ascend = true;                     // if not, COO has no offsets
    i64 ell_width = 0;                           // of blocked ELL, in blocks
    i64 offsets_stride = 0, entries_stride = 0;  // from one member of the batch to the next

    constexpr bool is_blocked() const { return this->block.size() > 1 || ell_width > 0; }

    /// The batch from this member on.
    constexpr SparseFactor from(i64 member) const {
        SparseFactor rest = *this;
        if (rest.offsets) rest.offsets += member * offsets_stride;
        if (rest.row_indices) rest.row_indices += member * entries_stride * index_step;
        rest.columns += member * entries_stride * index_step;
        rest.values += member * entries_stride;
        return rest;
    }

    /// As `start`, for blocked ELL without offsets too.
    DEVICE I first_entry(I row) const { return this->offsets ? this->start(row) : row * ell_width; }

    /// Where a block is stored that the offsets call `entry`. Blocked ELL is stored slot by slot.
    DEVICE i64 position(i64 row, i64 entry) const {
        return ell_width ? (entry - row * ell_width) * this->rows + row : entry;
    }

    /// Zero-based.
    DEVICE J column(i64 position) const {
        return this->columns[position * index_step] - this->base;
    }

    /// If not, it marks the padding of blocked ELL.
    DEVICE bool has_column(i64 column) const { return u64(column) < u64(this->cols); }

    DEVICE const A& value(i64 position, i64 i, i64 j) const {
        const BlockShape& shape = this->block;
        return this
            ->values[position * shape.size() + i * shape.row_stride() + j * shape.col_stride()];
    }
};

/// The rest of the operands. `b` is op(B), less the conjugation.
template <class X, class T>
struct DenseFactors {
    Scalar<T> alpha, beta;
    DenseMatrix<const X> b;
    DenseMatrix<T> c;
    bool conjugate_b;
    i64 members = 1, b_stride = 0, c_stride = 0;  // of the batch

    /// At most `width` columns from `column` on, of at most `count` members from `member` on.
    constexpr DenseFactors part(i64 column, i64 width, i64 member, i64 count = 1) const {
        DenseFactors result = *this;
        width = min(width, c.cols - column);
        result.b = b.columns(column, width);
        result.c = c.columns(column, width);
        result.b.values += member * b_stride;
        result.c.values += member * c_stride;
        result.members = min(count, members - member);
        return result;
    }
};

/// Updates 16 aligned bytes of C. If B is conjugated, the sums still lack that.
template <class T>
DEVICE void update_wide(Update<T> update, T* out, const Wide<T>& sums, bool conjugate_b) {
    Wide<T> result{};
    if (update.beta != T{}) result = load_wide<widest<T>>(out);
    UNROLL
    for (int j = 0; j < widest<T>; ++j)
        update(&result.at[j], conj_if(conjugate_b, sums.at[j]));
    store_wide(out, result);
}

/// The work of one block: a tile of A, times a panel of adjacent columns, for one member.
struct SpmmShare {
    u32 tile, panel, member;

    /// Tiles vary fastest, so that the blocks that run together read the same panel of B.
    DEVICE static SpmmShare at(u32 index, u32 tiles, u32 panels) {
        if (index < tiles) return {index, 0, 0};
        return {index % tiles, index / tiles % panels, index / tiles / panels};
    }
};

}  // namespace anysparse
