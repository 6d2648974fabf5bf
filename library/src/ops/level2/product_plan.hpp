#pragma once

#include <optional>

#include "ops/level2/csr_entries.hpp"
#include "ops/primitives/offset_kernels.hpp"
#include "ops/primitives/row_tile_plan.hpp"

namespace anysparse::ops {

/// What a caller has said of a pattern, and so what analysis may keep of its columns.
enum class Promise : u8 { none, fixed, fixed_and_transposed };

/// An array of an analysis. Another analysis of the same size writes it in place, so a graph that
/// was captured in between stays valid.
class PlannedArray {
public:
    template <class T>
    T* prepare(Context& ctx, i64 count) {
        const std::size_t bytes = count * sizeof(T);
        if (bytes != bytes_ || !is_on(ctx)) memory_ = ctx.kept<std::byte>(bytes);
        bytes_ = bytes;
        return reinterpret_cast<T*>(memory_.get());
    }

    bool is_on(const Context& ctx) const { return memory_.get_deleter().device == &ctx.device; }

    template <class T>
    const T* get() const {
        return reinterpret_cast<const T*>(memory_.get());
    }

private:
    Kept<std::byte> memory_;
    std::size_t bytes_ = 0;
};

/// What analysis keeps for products with a vector. Each part is optional: see RowTilePlan::analyse.
class ProductPlan {
public:
    template <class I, class J>
    void analyse(Context& ctx, RowOffsets<I> matrix, i64 cols, const J* columns, Promise promise);

    /// Gives entries that are sorted by row the offsets of CSR, and analyses that.
    template <class I>
    void analyse(Context& ctx, RowIndices<const I> sorted, i64 rows, i64 cols, i64 nnz,
                 const I* columns, Promise promise);

    /// Null unless they were made from row indices.
    template <class I>
    const I* offsets(const Context& ctx) const {
        return found_.offsets && offsets_.is_on(ctx) ? offsets_.get<I>() : nullptr;
    }
    bool found_unsorted_rows() const { return found_.unsorted_rows; }

    std::optional<NarrowColumns> narrow_columns(const Context& ctx) const {
        if (!found_.narrow_columns || !low_bits_.is_on(ctx)) return {};
        return NarrowColumns{low_bits_.get<u16>(), lowest_.get<i64>()};
    }

    /// The zero-based pattern of the transpose, and where each of its values is.
    struct Transpose {
        PlannedArray offsets, columns, positions;
        RowTilePlan tiles;
    };
    const Transpose* transpose(const Context& ctx) const {
        return found_.transpose && transpose_.offsets.is_on(ctx) ? &transpose_ : nullptr;
    }

    RowTilePlan tiles;

private:
    /// Forgets what was found, and tells what to look for now.
    Promise restart(Promise promise);
    template <class I, class J>
    void narrow(Context& ctx, RowTiles<I> tiling, const J* columns);
    template <class I, class J>
    void transpose(Context& ctx, RowOffsets<I> matrix, i64 cols, const J* columns);

    struct Found {
        bool offsets = false, unsorted_rows = false, narrow_columns = false, transpose = false;
    } found_;
    PlannedArray offsets_, low_bits_, lowest_;
    Transpose transpose_;
};

}  // namespace anysparse::ops
