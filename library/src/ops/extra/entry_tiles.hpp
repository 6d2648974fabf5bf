#pragma once

#include "device/block.hpp"
#include "device/search.hpp"
#include "ops/extra/operands.hpp"

namespace anysparse {

/// An entry of one matrix, and where it falls in the same row of the other.
template <class I, class J>
struct Located {
    bool present;  // if not, the rest describes some other entry
    I entry, row;
    J column;
    I other;  // the first entry there that follows this one; A's come first among equals
    Extent<I> own_row, other_row;
};

/// Divides the entries of A, and then those of B, into tiles.
template <class I, class J>
struct EntryTiles {
    static constexpr int threads = 256, depth = 4, least_length = threads * depth;

    Csr<I, J, NoValue> a, b;
    int length;

    struct Shared {
        I rows[2];
    };

    constexpr i64 of_a() const { return ceil_div(a.nnz, length); }
    constexpr i64 of_both() const { return of_a() + ceil_div(b.nnz, length); }

    /// The whole block calls visit(is_b, located), with `depth` entries for each thread, until the
    /// first `count` tiles are covered. Unless `searches_a`, B's entries find only their own rows.
    DEVICE void each(auto block, Shared& shared, i64 count, bool searches_a, auto visit) const {
        for (auto tile : block.tiles(count)) {
            if (tile < of_a())
                walk<false>(block, shared, a, b, tile * length, true, visit);
            else
                walk<true>(block, shared, b, a, (tile - of_a()) * length, searches_a, visit);
        }
    }

private:
    using Pattern = Csr<I, J, NoValue>;

    template <bool IsB>
    DEVICE void walk(auto block, Shared& shared, const Pattern& own, const Pattern& other, I first,
                     bool searches, auto visit) const {
        const int size = min<i64>(length, own.nnz - first);
        const auto wave = block.wave();
        for (int side : wave.items(2)) {
            const I entry = first + side * (size - 1);
            const I row = partition_point<I>(wave, 0, own.rows,
                                             [&](I r) { return own.start(r + 1) <= entry; });
            if (wave.leads()) shared.rows[side] = row;
        }
        block.sync();
        for (int step = 0; step < size; step += depth * block.size) {
            Located<I, J> found[depth];
            UNROLL
            for (int i = 0; i < depth; ++i) {
                const int k = step + i * block.size + block.thread();
                found[i].present = k < size;
                found[i].entry = first + min(k, size - 1);
                found[i].column = own.columns[found[i].entry] - own.base;
            }
            find_rows(own, shared.rows[0], shared.rows[1], found);
            if (searches) find_places<IsB>(other, found);
            visit(std::bool_constant<IsB>{}, found);
        }
    }

    // The searches of a thread go in step, so that their loads overlap.
    DEVICE static void find_rows(const Pattern& own, I first, I last,
                                 Located<I, J> (&found)[depth]) {
        UNROLL
        for (auto& it : found)
            it.row = first;
        for (I rows = last - first; rows > 0; rows >>= 1) {
            const I skip = rows - (rows >> 1);
            UNROLL
            for (auto& it : found)
                it.row += own.offsets[it.row + skip] <= it.entry + own.base ? skip : 0;
        }
        UNROLL
        for (auto& it : found)
            it.own_row = extent_of<I>(own, it.row);
    }

    template <bool IsB>
    DEVICE static void find_places(const Pattern& other, Located<I, J> (&found)[depth]) {
        I rest[depth], any = 0;
        UNROLL
        for (int i = 0; i < depth; ++i) {
            found[i].other_row = extent_of<I>(other, found[i].row);
            found[i].other = found[i].other_row.first;
            any |= rest[i] = found[i].other_row.length;
        }
        for (; any > 0; any >>= 1) {
            UNROLL
            for (int i = 0; i < depth; ++i) {
                const I skip = rest[i] - (rest[i] >> 1);
                // With nothing left to skip, any entry will do for the load.
                const J probe = other.columns[max<I>(found[i].other + skip - 1, 0)] - other.base;
                found[i].other +=
                    (IsB ? probe <= found[i].column : probe < found[i].column) ? skip : 0;
                rest[i] >>= 1;
            }
        }
    }
};

}  // namespace anysparse
