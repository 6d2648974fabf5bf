#pragma once

#include "device/batch.hpp"
#include "device/shared_atomics.hpp"
#include "ops/extra/row_queue.hpp"
#include "ops/extra/term_index.hpp"

namespace anysparse {

/// Finds the place of each term of a long row among the sorted columns of C, and adds it there.
/// The terms of one place are added in the order of A's entries, however the row is divided.
template <class I, class J, class T>
struct LongRowValues {
    static constexpr int threads = long_row_threads, depth = long_row_depth;
    static constexpr int resident_blocks = sizeof(T) + sizeof(I) <= 12 ? 4 : 2;
    static constexpr int table_words = 3584;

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
        i64 ticket;
        Word table[table_words];
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto index : block.tiles(queue.blocks))
            for (RowPart at{}; queue.take(block, index, shared.ticket, at);)
                add_up(block, shared, at);
    }

private:
    using Sources = typename TermIndex<I, J>::Sources;

    /// Some adjacent entries of a row of C.
    struct Slice {
        const J* columns;
        T* values;
        I length;
        ColumnRange<J> range;

        DEVICE bool has_table() const { return range.last - range.first <= 32 * table_words; }
    };

    DEVICE void add_up(auto block, Shared& shared, RowPart at) const {
        const bool searches = queue.rows.state->b_ascends;
        const Slice slice = slice_of(at);
        if (slice.length == 0) return;
        for (i64 k : block.threads(slice.length * shape.size()))
            slice.values[k] = T{};
        if (slice.has_table()) make_table(block, shared, slice);
        shared.index.each_batch(
            block, sum, at.row, slice.range, searches && at.parts > 1, shape.size(),
            [&](const Sources& sources, int waves) { add(block, shared, slice, sources, waves); });
    }

    DEVICE Slice slice_of(RowPart at) const {
        const Extent<I> row = c.extent(at.row);
        const i64 share = at.parts == 1 ? row.length : ceil_div(row.length, at.parts);
        const I length = clamp<i64>(row.length - at.part * share, 0, share);
        if (length == 0) return {};
        const i64 first = row.first + at.part * share;
        const J* const columns = c.columns + first;
        return {columns,
                c.values + first * shape.size(),
                length,
                {columns[0] - c.base, columns[length - 1] - c.base + 1}};
    }

    DEVICE void make_table(auto block, Shared& shared, const Slice& slice) const {
        const u32 span = max<J>(slice.range.last - slice.range.first, 0);
        for (int word : block.threads(int(span + 31) / 32))
            shared.table[word].bits = 0;
        block.sync();
        const auto bit_of = [&](I k) -> u32 {
            return slice.columns[max<I>(k, 0)] - c.base - slice.range.first;
        };
        const auto enter = [&](I k, u32 bit, u32 previous) {
            if (bit >= span) return;  // only if the caller's columns are out of order
            shared_or(&shared.table[bit / 32].bits, 1U << bit % 32);
            if (k == 0 || previous / 32 != bit / 32) shared.table[bit / 32].place = k;
        };
        for (auto batch : batches<4>(block.threads(slice.length)))
            batch.each(enter, batch.map(bit_of), batch.map([&](I k) { return bit_of(k - 1); }));
    }

    /// Each place is negative if the slice does not have the column.
    DEVICE void find_places(const Shared& shared, const Slice& slice, const Sources& sources,
                            I (&places)[depth]) const {
        ColumnSearch<I, J> searches[depth];
        UNROLL
        for (int i = 0; i < depth; ++i) {
            const J column = sources[i].column;
            const bool inside =
                sources[i].present && column >= slice.range.first && column < slice.range.last;
            searches[i] = {0, inside ? slice.length - 1 : 0, column + c.base};
            places[i] = inside ? 0 : -1;
            if (!inside || !slice.has_table()) continue;
            const u32 bit = column - slice.range.first;
            const Word word = shared.table[bit / 32];
            const u32 place = word.place + __builtin_popcount(word.bits & ((1U << bit % 32) - 1));
            places[i] = word.bits >> bit % 32 & 1 && place < u64(slice.length) ? I(place) : -1;
        }
        if (slice.has_table()) return;
        search_together(slice.columns, searches);
        UNROLL
        for (int i = 0; i < depth; ++i) {
            const bool found = slice.columns[searches[i].first] == searches[i].bound;
            places[i] = places[i] == 0 && found ? searches[i].first : -1;
        }
    }

    /// The waves take turns, as do a wave's runs of ascending places. An atomic addition does not
    /// wait for a load, which keeps a turn short.
    DEVICE void add(auto block, const Shared& shared, const Slice& slice, const Sources& sources,
                    int waves) const {
        const auto wave = block.wave();
        T addends[depth];
        i64 elements[depth];
        int runs[depth], last_runs[depth];
        if (wave.index() < waves) {
            find_addends(sources, addends);
            I places[depth];
            find_places(shared, slice, sources, places);
            UNROLL
            for (int i = 0; i < depth; ++i) {
                elements[i] = places[i] < 0 ? -1 : places[i] * shape.size() + sources[i].element;
                const i64 previous = wave.shuffle(elements[i], max(wave.lane() - 1, 0));
                const LaneMask descents =
                    wave.ballot(!wave.leads() && previous >= 0 && previous >= elements[i]);
                runs[i] = places[i] < 0
                              ? -1
                              : __builtin_popcountll(descents & lowest_lanes(wave.lane() + 1));
                last_runs[i] = __builtin_popcountll(descents);
            }
        }
        for (int turn = 0; turn < waves; ++turn) {
            if (turn == wave.index()) {
                UNROLL
                for (int i = 0; i < depth; ++i)
                    for (int run = 0; run <= last_runs[i]; ++run) {
                        if (run == runs[i]) add_to(block, slice.values + elements[i], addends[i]);
                        wave.sync();
                    }
            }
            block.sync();
        }
    }

    DEVICE static void add_to(auto block, T* element, T addend) {
        if constexpr (block.serial)
            *element += addend;
        else
            atomic_add(element, addend);
    }

    DEVICE void find_addends(const Sources& sources, T (&addends)[depth]) const {
        const T alpha = sum.alpha.load(), beta = sum.beta.load();
        if (shape.size() > 1) {
            UNROLL
            for (int i = 0; i < depth; ++i)
                addends[i] = block_addend(sources[i]);
        } else {
            UNROLL
            for (int i = 0; i < depth; ++i) {
                const bool of_d = sources[i].a_entry < 0;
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
