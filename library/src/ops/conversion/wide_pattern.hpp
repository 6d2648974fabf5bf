#pragma once

#include "ops/conversion/array_kernels.hpp"
#include "ops/conversion/blocks.hpp"
#include "ops/conversion/ell.hpp"
#include "ops/primitives/segmented_sort.hpp"

// The generic conversion works on patterns alone, so that each step is needed for one type only.
// These functions may wait for the device.
namespace anysparse::ops {

/// Zero-based, 64-bit index arrays, and for each entry where its value is: see ConvertValues.
struct WidePattern {
    i64 rows = 0, cols = 0, nnz = 0;
    Kept<i64> outer, inner, sources;  // `outer` has offsets, or a list's rows

    WidePattern() = default;
    WidePattern(Context& ctx, i64 row_count, i64 column_count, i64 entries, i64 outer_size)
        : rows(row_count), cols(column_count), nnz(entries), outer(ctx.kept<i64>(outer_size)),
          inner(ctx.kept<i64>(entries)), sources(ctx.kept<i64>(entries)) {}

    Csr<i64, i64, i64> csr() const {
        return {{rows, nnz, outer.get(), 0}, cols, inner.get(), sources.get()};
    }
    BlockGrid<i64> grid(BlockShape block) const { return {csr(), inner.get(), block}; }
    CsrOutput<i64, i64> output() const { return {outer.get(), inner.get(), sources.get(), 0}; }
};

inline WidePattern new_csr(Context& ctx, i64 rows, i64 cols, i64 nnz) {
    return {ctx, rows, cols, nnz, rows + 1};
}

inline void convert_indices(Context& ctx, i64 size, IndicesIn from, IndicesOut to) {
    ctx.launch(Items{size}, ConvertIndices{size, from, to});
}

/// A copy of a matrix's index arrays, whatever its format.
inline WidePattern wide_copy(Context& ctx, i64 rows, i64 cols, i64 nnz, i64 outer_size,
                             IndicesIn outer, IndicesIn inner) {
    WidePattern wide(ctx, rows, cols, nnz, outer_size);
    if (nnz == 0)
        ctx.fill_bytes(wide.outer.get(), 0, outer_size);  // the offsets may be null
    else
        convert_indices(ctx, outer_size, outer, IndicesOut::of(wide.outer.get()));
    convert_indices(ctx, nnz, inner, IndicesOut::of(wide.inner.get()));
    fill_sequence(ctx, wide.sources.get(), nnz, 1);
    return wide;
}

inline WidePattern transposed(Context& ctx, const WidePattern& a) {
    WidePattern result = new_csr(ctx, a.cols, a.rows, a.nnz);
    const Carved<PatternTranspose<i64, i64>> transpose(ctx, nullptr, a.cols, a.nnz, sizeof(i64));
    transpose->run(ctx, a.csr(), a.inner.get(), result.outer.get(), result.inner.get(), 0,
                   Payload::of<i64>(a.sources.get(), result.sources.get()));
    return result;
}

inline void sort_rows(Context& ctx, const WidePattern& a) {
    const Carved<SegmentedSort<i64, i64>> sort(ctx, nullptr, a.nnz, sizeof(i64));
    sort->run(ctx, a.csr(), a.inner.get(), Payload::in_place(a.sources.get()));
}

inline WidePattern csr_from_list(Context& ctx, const WidePattern& a) {
    WidePattern result = new_csr(ctx, a.rows, a.cols, a.nnz);
    const Carved<RadixSort<i64, i64>> sort(ctx, nullptr, a.nnz, a.rows, sizeof(i64), sizeof(i64));
    sort->run(ctx, a.outer.get(), 0, a.outer.get(),
              Payload::of<i64>(a.inner.get(), result.inner.get()),
              Payload::of<i64>(a.sources.get(), result.sources.get()));
    offsets_from_rows(ctx, RowIndices<const i64>{a.outer.get(), 0}, a.rows, a.nnz,
                      result.outer.get(), 0);
    return result;
}

inline WidePattern list_from_csr(Context& ctx, WidePattern a) {
    Kept<i64> rows = ctx.kept<i64>(a.nnz);
    rows_from_offsets<i64, i64>(ctx, a.csr(), {rows.get(), 0});
    a.outer = std::move(rows);
    return a;
}

inline WidePattern csr_from_ell(Context& ctx, const WidePattern& a, i64 width) {
    const Ell<i64, i64> ell{a.rows, a.cols, width, a.inner.get(), a.sources.get(), 0};
    const Carved<RowPacker<i64>> packer(ctx, nullptr, a.rows, width, 0);
    packer->find_places(ctx, ell);
    WidePattern result = new_csr(ctx, a.rows, a.cols, packer->ell_nnz(ctx));
    packer->write_offsets(ctx, result.outer.get(), 0);
    packer->write_entries(ctx, result.output(), ell);
    return result;
}

inline WidePattern ell_from_csr(Context& ctx, const WidePattern& a, i64 width) {
    WidePattern result(ctx, a.rows, a.cols, a.rows * width, 0);
    pad_rows(ctx, a.csr(), width, result.output());
    return result;
}

inline WidePattern csr_from_blocks(Context& ctx, const WidePattern& a, BlockShape block) {
    WidePattern result =
        new_csr(ctx, a.rows * block.rows, a.cols * block.cols, a.nnz * block.size());
    const Temporary<i64> sources = ctx.temporary<i64>(result.nnz);
    fill_sequence(ctx, sources.get(), result.nnz, 1);
    Bsr<i64, i64, i64> blocks{a.csr(), block};
    blocks.values = sources.get();
    expand_blocks(ctx, blocks, result.output());
    return result;
}

/// The rows of `a` must be sorted. The result's `sources` are not written.
inline WidePattern blocks_from_csr(Context& ctx, const WidePattern& a, BlockShape block) {
    const Carved<BlockFinder<i64>> finder(ctx, nullptr, a.nnz);
    finder->mark(ctx, a.grid(block));
    WidePattern result = new_csr(ctx, ceil_div(a.rows, block.rows), ceil_div(a.cols, block.cols),
                                 finder->count(ctx));
    finder->write_offsets(ctx, a.grid(block), result.outer.get(), 0);
    finder->write_columns<i64>(ctx, a.grid(block), {nullptr, result.inner.get(), nullptr, 0});
    return result;
}

}  // namespace anysparse::ops
