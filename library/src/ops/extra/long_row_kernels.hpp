#pragma once

#include "device/batch.hpp"
#include "device/block_scan.hpp"
#include "device/search.hpp"
#include "ops/extra/short_row_kernels.hpp"

// The rows of a sparse product that take a whole block each. Its threads divide a row's terms
// evenly, whatever the lengths of B's rows.
namespace anysparse {

inline constexpr int long_row_threads = 512;

/// Where the factors of a term are stored.
template <class I>
struct TermSource {
    I a_entry;  // negative for a term of D
    I entry;    // of B, or of D

    template <class J, class T>
    DEVICE J column(const ProductSum<I, J, T>& sum) const {
        return a_entry < 0 ? sum.d.columns[entry] - sum.d.base : sum.b.columns[entry] - sum.b.base;
    }
};

/// Shared memory through which a block finds its rows and their terms.
struct TermIndex {
    i64 starts[long_row_threads];  // the first term of each staged entry of A
    i64 to_entry[long_row_threads];
    SumStorage<i64> sums;
    i64 ticket;

    /// Calls visit(count, source_of) for one batch after another of a row's terms.
    template <class I, class J, class T>
    DEVICE void each_batch(auto block, const ProductSum<I, J, T>& sum, i64 row, auto visit) {
        const Extent<I> a = extent_of<I>(sum.a, row), d = extent_of<I>(sum.d, row);
        for (i64 first = 0; first < a.length; first += block.size) {
            const i64 k = first + block.thread();
            const Extent<I> b = k < a.length ? sum.b_row(a.first + k) : Extent<I>{};
            const Prefix<i64> prefix = exclusive_sum(block, i64{b.length}, sums);
            starts[block.thread()] = prefix.before;
            to_entry[block.thread()] = b.first - prefix.before;
            block.sync();
            visit(prefix.total, [&](i64 term) {
                int staged = 0;
                UNROLL
                for (int step = block.size / 2; step > 0; step /= 2)
                    if (starts[staged + step] <= term) staged += step;
                return TermSource<I>{I(a.first + first + staged), I(term + to_entry[staged])};
            });
        }
        visit(d.length, [&](i64 term) { return TermSource<I>{-1, I(d.first + term)}; });
    }
};

/// Hands rows to blocks as they become free.
template <class J>
struct RowQueue {
    LongRows<J> listed;  // if null, all rows
    i64 rows, blocks;
    i64* taken;  // starts at zero

    DEVICE void each(auto block, TermIndex& shared, auto visit) const {
        const i64 count = listed.rows ? *listed.count : rows;
        for (i64 ticket : block.tiles(blocks)) {
            while (ticket < count) {
                visit(listed.rows ? i64{listed.rows[ticket]} : ticket);
                block.sync();
                if (block.leads()) shared.ticket = blocks + fetch_add(taken, 1);
                block.sync();
                ticket = shared.ticket;
            }
        }
    }
};

/// Marks a row's columns in a bitmap, a window at a time. Stretches without columns are skipped.
template <class I, class J>
struct LongRowPatterns {
    static constexpr int threads = long_row_threads, window_words = 8192;

    ProductSum<I, J, NoValue> sum;
    RowQueue<J> queue;
    I* lengths;  // if null, the columns of `c` are written
    SparseResult<I, J, NoValue> c;

    struct Shared {
        TermIndex index;
        u32 window[window_words];
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        queue.each(block, shared.index, [&](i64 row) {
            i64 found = 0;
            for (i64 origin = 0; origin < sum.cols;) {
                const int span = min<i64>(32 * window_words, sum.cols - origin);
                const i64 next = mark(block, shared, row, origin, span);
                found += collect(block, shared, row, origin, span, found);
                origin = next;
            }
            if (lengths && block.leads()) lengths[row] = found;
        });
    }

private:
    /// Returns the first column beyond the window.
    DEVICE i64 mark(auto block, Shared& shared, i64 row, J origin, int span) const {
        for (int word : block.threads((span + 31) / 32))
            shared.window[word] = 0;
        block.sync();
        i64 next = sum.cols;
        const auto note = [&](i64, J column) {
            const J bit = column - origin;
            if (bit >= span)
                next = min<i64>(next, column);
            else if (bit >= 0)
                shared_or(&shared.window[bit >> 5], 1u << (bit & 31));
        };
        shared.index.each_batch(block, sum, row, [&](i64 count, auto source_of) {
            for (auto batch : batches<4>(block.threads(count)))
                batch.each(note, batch.map([&](i64 term) { return source_of(term).column(sum); }));
        });
        return reduce_block(block, next, shared.index.sums, [](i64 a, i64 b) { return min(a, b); });
    }

    /// Counts the window's columns, and writes them after the `earlier` ones.
    DEVICE i64 collect(auto block, Shared& shared, i64 row, J origin, int span, i64 earlier) const {
        const int words = (span + 31) / 32;
        const int stretch = (words + block.size - 1) / block.size | 1;  // odd, for the banks
        const int begin = block.thread() * stretch;
        const Range<int> own{begin, min(begin + stretch, words), 1};
        int count = 0;
        for (int word : own)
            if (shared.window[word]) count += __builtin_popcount(shared.window[word]);
        const Prefix<i64> prefix = exclusive_sum(block, i64{count}, shared.index.sums);
        if (lengths) return prefix.total;

        const Extent<I> out = c.extent(row);
        I place = earlier + prefix.before;
        for (int word : own)
            for (u32 bits = shared.window[word]; bits && place < out.length; bits &= bits - 1)
                c.columns[out.first + place++] = origin + 32 * word + __builtin_ctz(bits) + c.base;
        block.sync();
        return prefix.total;
    }
};

/// Adds a block's values to device memory in an order that is the same on every run. In each round
/// the waiting values bid for their places, and the highest bidder for a place adds.
template <class T>
class OrderedAdder {
public:
    static constexpr int depth = 2, places = 2048;

    struct Addend {
        i64 place;  // negative if there is none
        T value;
    };

    struct Shared {
        u32 bids[places];  // the round, then the bidder
        u32 last_contested;
    };

    DEVICE explicit OrderedAdder(Shared& shared) : shared_(shared) {}

    DEVICE void add(auto block, T* out, Addend (&addends)[depth]) {
        if constexpr (block.serial) {
            for (const Addend& addend : addends)
                if (addend.place >= 0) out[addend.place] += addend.value;
        } else {
            if (round_ >= last_first_round) reset(block);
            while (play_round(block, out, addends)) {
            }
        }
    }

private:
    static constexpr u32 bidders = depth * long_row_threads;
    static constexpr u32 last_first_round = UINT32_MAX / bidders - bidders;

    DEVICE void reset(auto block) {
        block.sync();
        for (int place : block.threads(places))
            shared_.bids[place] = 0;
        if (block.leads()) shared_.last_contested = 0;
        round_ = 0;
        block.sync();
    }

    /// Tells whether any value is still waiting.
    DEVICE bool play_round(auto block, T* out, Addend (&addends)[depth]) {
        const u32 bid = ++round_ * bidders + depth * block.thread();
        UNROLL
        for (int i = 0; i < depth; ++i)
            if (addends[i].place >= 0)
                shared_max(&shared_.bids[addends[i].place & (places - 1)], bid + i);
        block.sync();
        bool waits = false;
        UNROLL
        for (int i = 0; i < depth; ++i) {
            Addend& addend = addends[i];
            if (addend.place >= 0 && shared_.bids[addend.place & (places - 1)] == bid + i) {
                atomic_add(out + addend.place, addend.value);  // which need not wait for a load
                addend.place = -1;
            }
            waits = waits || addend.place >= 0;
        }
        if (block.wave().ballot(waits) && block.wave().leads())
            shared_max(&shared_.last_contested, round_);
        block.sync();
        return shared_.last_contested == round_;
    }

    Shared& shared_;
    u32 round_ = last_first_round;
};

/// Finds the place of each term in the sorted columns of C, and adds it there. For BSR, each
/// element of a term's block is an addend.
template <class I, class J, class T>
struct LongRowValues {
    static constexpr int threads = long_row_threads;
    using Adder = OrderedAdder<T>;
    using Addend = typename Adder::Addend;

    ProductSum<I, J, T> sum;
    BlockShape shape;
    RowQueue<J> queue;
    SparseResult<I, J, T> c;

    struct Shared {
        TermIndex index;
        typename Adder::Shared adder;
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        Adder adder(shared.adder);
        queue.each(block, shared.index, [&](i64 row) {
            const Extent<I> out = c.extent(row);
            T* const values = c.values + out.first * shape.size();
            for (i64 k : block.threads(out.length * shape.size()))
                values[k] = T{};
            shared.index.each_batch(block, sum, row, [&](i64 terms, auto source_of) {
                const i64 count = terms * shape.size();
                for (i64 first = 0; first < count; first += Adder::depth * block.size) {
                    Addend addends[Adder::depth];
                    UNROLL
                    for (int i = 0; i < Adder::depth; ++i) {
                        const i64 k = first + i * block.size + block.thread();
                        addends[i] = k < count ? addend(out, k, source_of) : Addend{-1, {}};
                    }
                    adder.add(block, values, addends);
                }
            });
        });
    }

private:
    DEVICE Addend addend(Extent<I> out, i64 k, auto source_of) const {
        const i64 size = shape.size(), term = size == 1 ? k : k / size, element = k - term * size;
        const TermSource<I> source = source_of(term);
        const J column = source.column(sum) + c.base;
        const T value = source.a_entry < 0
                            ? scaled(sum.beta.load(), sum.d.values[source.entry * size + element])
                            : scaled(sum.alpha.load(), block_product(source, element));
        const J* const columns = c.columns + out.first;
        const I place = partition_point<I>(0, out.length, [&](I i) { return columns[i] < column; });
        if (place == out.length || columns[place] != column) return {-1, {}};
        return {place * size + element, value};
    }

    /// One element of the product of two blocks. By columns, that is B' * A' by rows.
    DEVICE T block_product(TermSource<I> source, i64 element) const {
        const T* const a = sum.a.values + source.a_entry * shape.size();
        const T* const b = sum.b.values + source.entry * shape.size();
        const i64 dim = shape.rows;
        if (dim == 1) return *a * *b;
        const i64 across = element % dim;
        const T* const left = (shape.row_major ? a : b) + element - across;
        const T* const right = (shape.row_major ? b : a) + across;
        T total{};
        for (i64 i = 0; i < dim; ++i)
            total += left[i] * right[i * dim];
        return total;
    }
};

}  // namespace anysparse
