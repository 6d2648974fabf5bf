#pragma once

#include "ops/level3/spmm_scatter_kernels.hpp"
#include "ops/primitives/copy_dense.hpp"
#include "ops/primitives/row_tile_plan.hpp"
#include "ops/primitives/scale.hpp"
#include "ops/primitives/scratch.hpp"

// Products in which each entry of A adds to some row of C.
namespace anysparse::ops {

/// C *= beta. beta = 0 clears C without reading it.
template <class X, class T>
void scale_result(Context& ctx, const DenseFactors<X, T>& dense) {
    const DenseMatrix<T> c = dense.c.column_stride == 1 ? dense.c : dense.c.transposed();
    const i64 size = c.rows * c.cols;
    if (c.row_stride == c.cols && (dense.members == 1 || dense.c_stride == size))
        scale(ctx, dense.beta, size * dense.members, c.values);
    else if (!dense.beta.known(1))
        ctx.launch(Items{size * dense.members}, ScaleDense<T>{.beta = dense.beta,
                                                              .c = c,
                                                              .members = dense.members,
                                                              .stride = dense.c_stride});
}

/// C += alpha * transpose(A) * B. Nothing is empty, and A has offsets or row indices.
template <class I, class J, class A, class X, class T>
void spmm_scatter(Context& ctx, bool conjugate, bool skip_diagonal, const SparseFactor<I, J, A>& a,
                  const DenseFactors<X, T>& dense) {
    using Kernel = SpmmScatter<I, J, A, X, T>;
    RowTiles<I> wanted = row_tiles<I>(ctx, a, Kernel::capacity);
    if (a.row_indices) wanted.count = ceil_div(a.nnz, wanted.span);
    const Tiling<I> tiling =
        a.offsets_stride || a.row_indices ? Tiling<I>(wanted) : Tiling<I>(ctx, wanted, nullptr);

    const bool is_gpu = ctx.device.info().is_gpu;
    const int widest_panel = is_gpu && dense.c.row_major() ? 32 : 16;
    const int log_width = bit_width(min<i64>(dense.c.cols, widest_panel) - 1),
              width = 1 << log_width;
    const i64 tiles = is_gpu ? wanted.count : 1;
    // A launch counts its shares in 31 bits.
    const i64 most_panels = max<i64>(INT32_MAX / 2 / tiles, 1);
    const i64 all_panels = ceil_div(dense.c.cols, width);
    const i64 members = max<i64>(most_panels / all_panels, 1);
    for (i64 panel = 0; panel < all_panels; panel += most_panels) {
        for (i64 member = 0; member < dense.members; member += members) {
            const auto part = dense.part(panel * width, most_panels * width, member, members);
            const i64 panels = ceil_div(part.c.cols, width), shares = tiles * panels * part.members;
            ctx.launch(Tiles{shares}, Kernel{.tiling = tiling.tiles,
                                             .a = a.from(member),
                                             .dense = part,
                                             .shares = shares,
                                             .panels = static_cast<u32>(panels),
                                             .log_width = log_width,
                                             .conjugate = conjugate,
                                             .skip_diagonal = skip_diagonal});
        }
    }
}

/// C = alpha * transpose(A) * B + beta * C for a column-major C, through a row-major copy of a few
/// columns at a time. A GPU adds to 32 adjacent bytes as fast as to one element. See scratch.hpp
/// for how to make one.
template <class X, class T>
class RowMajorScatter {
public:
    /// `entries` counts the values of A.
    static bool pays(const Context& ctx, const DenseFactors<X, T>& dense, i64 entries) {
        const DenseMatrix<T>& c = dense.c;
        return ctx.device.info().is_gpu && dense.members == 1 && !c.row_major() && c.cols >= 4 &&
               entries >= max(c.rows, (1 << 19) / c.cols);
    }

    RowMajorScatter(Scratch& scratch, const DenseFactors<X, T>& dense)
        : dense_(dense), width_(min<i64>(dense.c.cols, 128 / sizeof(T))),
          copy_(scratch.take<T>(dense.c.rows * width_)) {}

    template <class I, class J, class A>
    void run(Context& ctx, bool conjugate, const SparseFactor<I, J, A>& a) const {
        for (i64 column = 0; column < dense_.c.cols; column += width_) {
            DenseFactors<X, T> part = dense_.part(column, width_, 0);
            const DenseMatrix<T> c = part.c;
            part.c = {c.rows, c.cols, copy_, c.cols, 1};
            if (!part.beta.known(0)) copy_dense(ctx, c.read_only(), part.c);
            scale_result(ctx, part);
            spmm_scatter(ctx, conjugate, false, a, part);
            copy_dense(ctx, part.c.read_only(), c);
        }
    }

private:
    const DenseFactors<X, T>& dense_;
    i64 width_;
    T* copy_;
};

}  // namespace anysparse::ops
