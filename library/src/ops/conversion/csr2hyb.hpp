#pragma once

#include "ops/conversion/csr2hyb_kernels.hpp"
#include "ops/conversion/ell.hpp"

namespace anysparse::ops {

/// The arrays of a HYB matrix, with the base of the matrix that it was made from.
template <class T>
struct HybArrays {
    i32 coo_nnz = 0;
    Kept<i32> ell_columns, coo_rows, coo_columns;
    Kept<T> ell_values, coo_values;
};

/// The rows times `width` must fit in 32 bits. Waits for the stream.
template <class T>
HybArrays<T> csr2hyb(Context& ctx, const Csr<i32, i32, T>& matrix, i32 width) {
    const Temporary<i32> offsets = ctx.temporary<i32>(matrix.rows + 1);
    ctx.launch(Items{matrix.rows}, CountOverflow{matrix, width, offsets.get()});
    exclusive_scan(ctx, offsets.get(), matrix.rows, offsets.get());
    const i32 slots = matrix.rows * width, rest = ctx.read(offsets.get() + matrix.rows);
    const RowOffsets<i32> overflow{matrix.rows, rest, offsets.get(), 0};

    HybArrays<T> hyb{rest,
                     ctx.kept<i32>(slots),
                     ctx.kept<i32>(rest),
                     ctx.kept<i32>(rest),
                     ctx.kept<T>(slots),
                     ctx.kept<T>(rest)};
    rows_from_offsets<i32, i32>(ctx, overflow, {hyb.coo_rows.get(), matrix.base});
    pad_rows<i32, T>(ctx, matrix, width,
                     {nullptr, hyb.ell_columns.get(), hyb.ell_values.get(), matrix.base});
    ctx.launch(Items{rest}, CopyOverflow<T>{.matrix = matrix,
                                            .width = width,
                                            .overflow = overflow,
                                            .coo_rows = hyb.coo_rows.get(),
                                            .coo_columns = hyb.coo_columns.get(),
                                            .coo_values = hyb.coo_values.get()});
    ctx.synchronize();
    return hyb;
}

}  // namespace anysparse::ops
