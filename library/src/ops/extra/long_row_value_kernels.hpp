#pragma once

#include "device/batch.hpp"
#include "ops/extra/auction.hpp"
#include "ops/extra/row_queue.hpp"

namespace anysparse {

/// Finds the place of each term of a long row among the sorted columns of C, and adds it there.
/// The terms of one place are added in the order of A's entries, however the row is divided.
template <class I, class J, class T, class Blocked>
struct LongRowValues {
    static constexpr int threads = long_row_threads, depth = long_row_depth;
    static constexpr int resident_blocks = sizeof(T) + sizeof(I) <= 12 && !Blocked::value ? 4 : 2;
    static constexpr int held_sums = (16 << 10) / max<int>(sizeof(T), 8);
    static constexpr int narrow_words = sizeof(I) == 4 ? 1408 : 896,
                         wide_words = narrow_words + 2048;

    ProductSum<I, J, T> sum;
    BlockShape shape;
    RowQueue<J> queue;
    SparseResult<I, J, T> c;

    /// Which of 32 columns C has, and the place of the first of those.
    struct alignas(8) Word {
        u32 bits, place;
    };

    struct Shared {
        TermIndex<I, J> index;
        Auction::Shared auction;
        i64 ticket;
        union {
            Word table[wide_words];
            struct {
                Word narrow_table[narrow_words];
                T sums[held_sums];
            } held;
        };
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        Auction auction(shared.auction);
        for (auto index : block.tiles(queue.blocks))
            for (RowPart at{}; queue.take(block, index, shared.ticket, at);)
                add_up_part(block, shared, auction, at);
    }

private:
    using Sources = typename TermIndex<I, J>::Sources;
    using Element = std::conditional_t<Blocked::value, i64, I>;

    DEVICE Element size() const { return Blocked::value ? shape.size() : 1; }

    /// Some adjacent entries of a row of C.
    struct Slice {
        I first, length;
        ColumnRange<J> range;
        bool is_held;  // whether the sums are in shared memory

        DEVICE bool has_table() const {
            return range.last - range.first <= 32 * (is_held ? narrow_words : wide_words);
        }
    };

    DEVICE void add_up_part(auto block, Shared& shared, Auction& auction, RowPart at) const {
        const Extent<I> row = c.extent(at.row);
        const i64 share = at.parts == 1 ? row.length : ceil_div(row.length, at.parts);
        const I length = clamp<i64>(row.length - at.part * share, 0, share);
        const bool is_held = holds_sums(block, at.row, row.length, length);
        const I most = is_held ? held_sums / size() : length;
        for (I first = row.first + at.part * share, left = length; left > 0;) {
            const I taken = min(left, most);
            const ColumnRange<J> range{c.columns[first] - c.base,
                                       c.columns[first + taken - 1] - c.base + 1};
            add_up(block, shared, auction, at.row, {first, taken, range, is_held},
                   taken < row.length);
            first += taken;
            left -= taken;
        }
    }

    /// Shared memory is faster, but each slice of a row has to search all its rows of B.
    DEVICE bool holds_sums(auto block, i64 row, I row_length, I length) const {
        if (block.serial || size() > held_sums) return false;
        if (i64{length} * size() <= held_sums) return true;
        if (!queue.rows.state->b_ascends) return false;
        const I entries = extent_of<I>(sum.a, row).length;
        return entries <= threads ||
               i64{entries} * (row_length / held_sums) <= estimate_terms(block.wave(), sum, row);
    }

    DEVICE void add_up(auto block, Shared& shared, Auction& auction, i64 row, const Slice& slice,
                       bool searches) const {
        T* const out = c.values + i64{slice.first} * size();
        const Range<Element> own = block.threads(Element(slice.length * size()));
        for (Element k : own)
            if (slice.is_held)
                shared.held.sums[k] = T{};
            else
                out[k] = T{};
        if (slice.has_table()) make_table(block, shared, slice);
        const auto add_batch = [&](const Sources& sources) {
            T addends[depth] = {};
            Element places[depth];
            find_addends(sources, addends);
            find_places(shared, slice, sources, places);
            auction.run(block, places, [&](int i) {
                if (slice.is_held)
                    shared.held.sums[places[i]] += addends[i];
                else if (block.serial)
                    out[places[i]] += addends[i];
                else
                    atomic_add(out + places[i], addends[i]);
            });
        };
        shared.index.each_batch(block, sum, row, slice.range,
                                searches && queue.rows.state->b_ascends, size(), add_batch);
        if (slice.is_held)
            for (Element k : own)
                out[k] = shared.held.sums[k];
        block.sync();
    }

    DEVICE void make_table(auto block, Shared& shared, const Slice& slice) const {
        const u32 span = max<J>(slice.range.last - slice.range.first, 0);
        for (int word : block.threads(int(span + 31) / 32))
            shared.table[word].bits = 0;
        block.sync();
        const auto bit_of = [&](I k) -> u32 {
            return c.columns[slice.first + clamp<I>(k, 0, slice.length - 1)] - c.base -
                   slice.range.first;
        };
        const auto enter = [&](I k, u32 bit, u32 previous) {
            if (bit >= span) return;  // only if the caller's columns are out of order
            shared_or(&shared.table[bit / 32].bits, 1U << bit % 32);
            if (k == 0 || previous / 32 != bit / 32) shared.table[bit / 32].place = k;
        };
        for (auto batch : batches<4>(block.threads(slice.length)))
            batch.each(enter, batch.padded().map(bit_of),
                       batch.padded().map([&](I k) { return bit_of(k - 1); }));
    }

    /// Each place is negative if the slice does not have the column.
    DEVICE void find_places(const Shared& shared, const Slice& slice, const Sources& sources,
                            Element (&places)[depth]) const {
        ColumnSearch<I, J> searches[depth];
        UNROLL
        for (int i = 0; i < depth; ++i) {
            const J column = sources[i].column;
            const bool inside =
                sources[i].present && column >= slice.range.first && column < slice.range.last;
            searches[i] = {slice.first, inside ? slice.length - 1 : 0, column + c.base};
            places[i] = inside ? 0 : -1;
            if (!inside || !slice.has_table()) continue;
            const u32 bit = column - slice.range.first;
            const Word word = shared.table[bit / 32];
            const u32 place = word.place + __builtin_popcount(word.bits & ((1U << bit % 32) - 1));
            places[i] = word.bits >> bit % 32 & 1 && place < u64(slice.length) ? I(place) : -1;
        }
        if (!slice.has_table()) {
            search_together(c.columns, searches);
            UNROLL
            for (int i = 0; i < depth; ++i) {
                const bool found = c.columns[searches[i].first] == searches[i].bound;
                places[i] = places[i] == 0 && found ? searches[i].first - slice.first : -1;
            }
        }
        UNROLL
        for (int i = 0; i < depth; ++i)
            if (Blocked::value && places[i] >= 0)
                places[i] = places[i] * size() + sources[i].element;
    }

    DEVICE void find_addends(const Sources& sources, T (&addends)[depth]) const {
        if (!sources[0].present) return;
        const T alpha = sum.alpha.load(), beta = sum.beta.load();
        UNROLL
        for (int i = 0; i < depth; ++i) {
            const bool of_d = sources[i].a_entry < 0;
            if constexpr (Blocked::value) {
                addends[i] = block_addend(sources[i]);
            } else {
                const T right = (of_d ? +sum.d.values : +sum.b.values)[sources[i].entry];
                const T left = *(of_d ? sum.d.values : sum.a.values + sources[i].a_entry);
                addends[i] = of_d ? T(right) : left * right;
            }
        }
        UNROLL
        for (int i = 0; i < depth; ++i)
            addends[i] = scaled(sources[i].a_entry < 0 ? T(beta) : T(alpha), addends[i]);
    }

    /// One element of D's block, or of the product of two. By columns, that is B' * A' by rows.
    DEVICE T block_addend(const TermSource<I, J>& source) const {
        if (source.a_entry < 0) return sum.d.values[source.entry * shape.size() + source.element];
        const T* const a = sum.a.values + source.a_entry * shape.size();
        const T* const b = sum.b.values + source.entry * shape.size();
        const i64 dim = shape.rows, across = u64(source.element) % u64(dim);
        const T* const left = (shape.row_major ? a : b) + source.element - across;
        const T* const right = (shape.row_major ? b : a) + across;
        T total{};
        for (i64 i = 0; i < dim; ++i)
            total += left[i] * right[i * dim];
        return total;
    }
};

}  // namespace anysparse
