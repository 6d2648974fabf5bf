#pragma once

#include <utility>

#include "ops/level3/spmm_gather.hpp"
#include "ops/level3/spmm_scatter.hpp"
#include "ops/primitives/transpose_pattern.hpp"

namespace anysparse::ops {

/// The longest side of a block, which keeps the arithmetic within a tile in 32 bits.
inline constexpr i64 spmm_most_block_dim = 1 << 20;

/// A copy of the transpose of a CSR matrix. See scratch.hpp for how to make one.
template <class I, class J, class A>
class TransposedCsr {
public:
    TransposedCsr(Scratch& scratch, i64 cols, i64 nnz)
        : offsets_(scratch.take<I>(cols + 1)), columns_(scratch.take<J>(nnz)),
          values_(scratch.take<A>(nnz)), transpose_(scratch, cols, nnz, sizeof(A)) {}

    SparseFactor<I, J, A> run(Context& ctx, const SparseFactor<I, J, A>& a) const {
        transpose_.run(ctx, a, a.columns, offsets_, columns_, 0, Payload::of(a.values, values_));
        return {{{{a.cols, a.nnz, offsets_, 0}, a.rows, columns_, values_}, a.block}};
    }

private:
    I* offsets_;
    J* columns_;
    A* values_;
    PatternTranspose<I, J> transpose_;
};

/// C = alpha * use(A) * B + beta * C. Only a matrix of scalars can have a mirror.
template <class I, class J, class A, class X, class T>
class SpmmOperation {
public:
    SpmmOperation(Context& ctx, MatrixUse use, const SparseFactor<I, J, A>& a,
                  const DenseFactors<X, T>& dense)
        : ctx_(ctx), use_(use), a_(a), dense_(dense), route_(choose_route()) {}

    /// The size of a buffer that spares `run` its allocations. May be 0.
    std::size_t buffer_bytes() const {
        Scratch measure(nullptr);
        return carve(measure).any ? measure.bytes() : 0;
    }

    void analyse(RowTilePlan& plan) const {
        plan.forget();
        if (route_ == Route::gather && a_.offsets && !a_.offsets_stride)
            plan.analyse(ctx_, SpmmGather(ctx_, a_, dense_).tiles());
    }

    /// `plan` may be null or empty, and `buffer` null.
    void run(const RowTilePlan* plan = nullptr, void* buffer = nullptr) {
        if (route_ == Route::scale) return scale_result(ctx_, dense_);
        const bool conjugate = use_.conjugates_stored();

        Scratch scratch(buffer);
        const Pieces pieces = buffer ? carve(scratch) : Pieces{};
        const i64 offsets = offset_count();
        const Temporary<I> own_offsets = ctx_.temporary<I>(buffer ? 0 : offsets);
        if (offsets > 0) make_offsets(buffer ? pieces.offsets : own_offsets.get());

        if (route_ == Route::gather) {
            SpmmGather(ctx_, a_, dense_).run(conjugate, plan, pieces.packed);
        } else if (route_ == Route::transpose) {
            gather_transposed(pieces);
        } else if (route_ == Route::scatter_by_rows) {
            const Carved<RowMajorScatter<X, T>> by_rows(ctx_, pieces.packed, dense_);
            by_rows->run(ctx_, conjugate, to_scatter());
        } else {
            scale_result(ctx_, dense_);
            spmm_scatter(ctx_, conjugate, false, to_scatter(), dense_);
        }
        if (use_.mirrored()) spmm_scatter(ctx_, use_.conjugates_mirror(), true, a_, dense_);
    }

private:
    enum class Route : u8 { scale, gather, transpose, scatter, scatter_by_rows };

    /// Sorts move only whole 32-bit words.
    static constexpr bool sortable = alignof(A) >= 4;

    Route choose_route() const {
        const DenseMatrix<T>& c = dense_.c;
        if (a_.nnz == 0 || dense_.b.rows == 0 || c.rows == 0 || c.cols == 0 ||
            dense_.alpha.known(0))
            return Route::scale;
        if (a_.rows_ascend && !use_.transposes_stored()) return Route::gather;
        if (a_.rows_ascend && sorting_pays()) return Route::transpose;
        return scatters_by_rows() ? Route::scatter_by_rows : Route::scatter;
    }

    bool scatters_by_rows() const {
        return RowMajorScatter<X, T>::pays(ctx_, dense_, a_.nnz * a_.block.size());
    }

    /// Sorting costs about as much as scattering so many columns, and takes a dozen launches.
    bool sorting_pays() const {
        const bool along_rows = dense_.c.row_major() || scatters_by_rows();
        const i64 columns = dense_.c.cols * dense_.members;
        const bool one_csr =
            !a_.is_blocked() && a_.index_step == 1 && !a_.offsets_stride && !a_.entries_stride;
        return sortable && one_csr && columns >= (along_rows ? 48 : 8) &&
               a_.nnz >= (i64{1} << (dense_.c.row_major() ? 25 : 23)) / columns;
    }

    struct Pieces {
        I* offsets = nullptr;
        std::byte* packed = nullptr;
        std::byte* transpose = nullptr;
        bool any = false;
    };

    Pieces carve(Scratch& scratch) const {
        i64 packed = 0, transpose = 0;
        if (route_ == Route::gather) packed = SpmmGather(ctx_, a_, dense_).buffer_bytes();
        if (route_ == Route::scatter_by_rows) packed = scratch_bytes<RowMajorScatter<X, T>>(dense_);
        if (route_ == Route::transpose) {
            packed = has_wide_b(dense_) ? 0 : packing_buffer_bytes(dense_);
            transpose = scratch_bytes<TransposedCsr<I, J, A>>(a_.cols, a_.nnz);
        }
        return {scratch.take<I>(offset_count()), scratch.take<std::byte>(packed),
                scratch.take<std::byte>(transpose), offset_count() + packed + transpose > 0};
    }

    /// How many offsets COO or blocked ELL needs to have made.
    i64 offset_count() const {
        if (a_.offsets || route_ == Route::scale) return 0;
        const bool scatters = route_ == Route::scatter || route_ == Route::scatter_by_rows;
        if (scatters && a_.row_indices) return 0;
        if (!scatters && a_.ell_width && !SpmmGather(ctx_, a_, dense_).needs_offsets()) return 0;
        return (a_.rows + 1) * (a_.entries_stride ? dense_.members : 1);
    }

    void make_offsets(I* offsets) {
        const i64 each = a_.rows + 1, count = offset_count() / each;
        if (a_.ell_width) fill_sequence<I>(ctx_, offsets, each, a_.base, a_.ell_width);
        for (i64 member = 0; a_.row_indices && member < count; ++member)
            offsets_from_rows<I, J>(ctx_, {a_.from(member).row_indices, a_.base, a_.index_step},
                                    a_.rows, a_.nnz, offsets + member * each, a_.base);
        a_.offsets = offsets;
        a_.offsets_stride = count > 1 ? each : 0;
    }

    /// Scattering multiplies by the transpose, so untransposed COO swaps its rows and columns.
    SparseFactor<I, J, A> to_scatter() const {
        if (use_.transposes_stored()) return a_;
        SparseFactor<I, J, A> result = a_;
        std::swap(result.row_indices, result.columns);
        std::swap(result.rows, result.cols);
        return result;
    }

    void gather_transposed(const Pieces& pieces) const {
        if constexpr (sortable) {
            const Carved<TransposedCsr<I, J, A>> transposed(ctx_, pieces.transpose, a_.cols,
                                                            a_.nnz);
            const SparseFactor<I, J, A> a = transposed->run(ctx_, a_);
            SpmmGather(ctx_, a, dense_).run(use_.conjugated, nullptr, pieces.packed);
        }
    }

    Context& ctx_;
    MatrixUse use_;
    SparseFactor<I, J, A> a_;
    DenseFactors<X, T> dense_;
    Route route_;
};

}  // namespace anysparse::ops
