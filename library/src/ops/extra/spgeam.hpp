#pragma once

#include "ops/extra/entry_count.hpp"
#include "ops/extra/spgeam_kernels.hpp"
#include "ops/primitives/scan.hpp"
#include "ops/primitives/scratch.hpp"

namespace anysparse::ops {

/// C = alpha * A + beta * B, for sorted rows. The steps keep nothing in the scratch memory for each
/// other.
template <class I, class J>
class Spgeam {
public:
    Spgeam(Scratch& scratch, i64 nnz_a)
        : words_(ceil_div(nnz_a, 32)), totals_(scratch.take<Totals>(1)),
          pairs_{scratch.take<u32>(words_), scratch.take<I>(words_ + 1)} {}

    /// Writes C's offsets, unless null, and returns its number of entries. Waits for the stream.
    i64 count(Context& ctx, const Csr<I, J, NoValue>& a, const Csr<I, J, NoValue>& b, I* offsets,
              int base) const {
        ctx.fill_bytes(totals_, 0, 1);
        find_pairs(ctx, tiles_of(ctx, a, b), &totals_->descents);
        write_offsets(ctx, a, b, offsets, base);
        const Totals totals = ctx.read(totals_);
        if (totals.descents > 0)
            fail(rocsparse_status_requires_sorted_storage, "A or B has a row that is not sorted");
        return checked_entry_count<I>(a.nnz + b.nnz - totals.pairs, base);
    }

    /// Each entry stands for `block_size` values. `new_offsets` is null, or C's offsets if they are
    /// still to be written.
    template <class T>
    void fill(Context& ctx, Scalar<T> alpha, const Csr<I, J, T>& a, Scalar<T> beta,
              const Csr<I, J, T>& b, i64 block_size, const SparseResult<I, J, T>& c,
              std::type_identity_t<I>* new_offsets = nullptr) const {
        const EntryTiles<I, J> entries = tiles_of(ctx, pattern_of(a), pattern_of(b));
        find_pairs(ctx, entries, nullptr);
        write_offsets(ctx, a, b, new_offsets, c.base);
        ctx.launch(Tiles{entries.of_both()}, PlaceEntries<I, J, T>{.entries = entries,
                                                                   .pairs = pairs_,
                                                                   .alpha = alpha,
                                                                   .beta = beta,
                                                                   .a_values = a.values,
                                                                   .b_values = b.values,
                                                                   .block_size = block_size,
                                                                   .c = c});
    }

private:
    struct Totals {
        i64 pairs, descents;
    };

    /// Longer tiles search for their rows less often, but there must be enough to fill the device.
    static EntryTiles<I, J> tiles_of(const Context& ctx, const Csr<I, J, NoValue>& a,
                                     const Csr<I, J, NoValue>& b) {
        constexpr int least = EntryTiles<I, J>::least_length;
        const int steps = clamp<i64>(a.nnz / least / (16 * ctx.device.info().processors), 1, 4);
        return {a, b, steps * least};
    }

    void find_pairs(Context& ctx, const EntryTiles<I, J>& entries, i64* descents) const {
        const FindPairs<I, J> kernel{.entries = entries, .pairs = pairs_, .descents = descents};
        ctx.launch(Tiles{kernel.tiles()}, kernel);
        exclusive_scan(ctx, pairs_.before_word, words_, pairs_.before_word, 0, &totals_->pairs);
    }

    void write_offsets(Context& ctx, RowOffsets<I> a, RowOffsets<I> b, I* offsets, int base) const {
        if (!offsets) return;
        ctx.launch(
            Items{a.rows + 1},
            SumOffsets<I>{.a = a, .b = b, .pairs = pairs_, .offsets = offsets, .base = base});
    }

    i64 words_;
    Totals* totals_;
    Pairs<I> pairs_;
};

}  // namespace anysparse::ops
