#pragma once

#include "ops/extra/row_queue.hpp"
#include "ops/extra/row_table.hpp"

// The rows of a sparse product that fit a hash table in shared memory. A wave takes a row's terms
// in the order of A's entries, which fixes the order of every sum.
namespace anysparse {

/// Gives each row to a wave, and if that fails to `rest`.
template <class J>
struct ShortRows {
    int rows_per_tile;
    i64 most_terms;    // a wave would hold up the whole launch with more
    const u8* merged;  // the rows that are done already; may be null
    LongRows<J> rest;

    constexpr i64 tiles() const { return ceil_div(rest.rows, rows_per_tile); }

    /// A whole wave calls kernel.attempt(block, shared, row), which tells whether the row is done.
    DEVICE void each(auto block, auto& shared, const auto& kernel) const {
        if (merged && rest.state->unmerged == 0) return;
        const auto wave = block.wave();
        for (auto tile : block.tiles(tiles())) {
            const i64 last = min((tile + 1) * rows_per_tile, rest.rows);
            for (i64 first = tile * rows_per_tile + wave.index(); first < last;
                 first += block.size) {
                const i64 own = first + wave.lane() * wave.count();
                for (LaneMask left = wave.ballot(own < last && !(merged && merged[own])); left;
                     left &= left - 1) {
                    const i64 row = first + __builtin_ctzll(left) * wave.count();
                    if (!kernel.attempt(block, shared, row)) rest.add(wave, kernel.sum, row);
                }
            }
        }
    }
};

/// Shared memory through which each wave deals out the terms of some rows of B, one to a lane.
template <class I, class T, int Threads>
struct PieceIndex {
    static constexpr int words_per_lane = 4;

    u32 starts[Threads * words_per_lane];  // a bit for each term, set for the first of a piece
    I to_entry[Threads];                   // from a term's number, for each piece that has any
    T factors[has_values<T> ? Threads : 1];
};

/// Adds the terms of a row to a table.
template <class Block, class I, class J, class T, class Index>
class RowGatherer {
public:
    DEVICE RowGatherer(Block block, Index& index, const ProductSum<I, J, T>& sum)
        : block_(block), index_(index), sum_(sum) {}

    /// False if the row is too long.
    DEVICE bool gather(auto& table, i64 row, i64 most_terms) const {
        constexpr int cost_of_entry = 4;  // in terms
        const auto wave = block_.wave();
        const Extent<I> a = extent_of<I>(sum_.a, row), d = extent_of<I>(sum_.d, row);
        const i64 rounds = ceil_div(a.length, Block::wave_size);
        i64 allowed = most_terms - cost_of_entry * i64{a.length};
        for (i64 round = 0; round < rounds + (d.length > 0); ++round) {
            const bool of_d = round == rounds;
            Extent<I> piece{};
            T scalar{}, factor{};
            if constexpr (has_values<T>)
                factor = scalar = of_d ? sum_.beta.load() : sum_.alpha.load();
            if (const i64 k = round * Block::wave_size + wave.lane(); k < a.length) {
                if constexpr (has_values<T>) factor = scalar * sum_.a.values[a.first + k];
                piece = sum_.b_row(a.first + k);
            }
            if (of_d && wave.leads()) piece = d;
            const int terms = stage(piece, factor);
            if (terms > most_staged || terms * (rounds - round) > allowed) return false;
            allowed -= terms;
            bool drops = false;
            if constexpr (has_values<T>) drops = scalar == T{};
            const Source source{of_d ? +sum_.d.columns : +sum_.b.columns,
                                of_d ? +sum_.d.values : +sum_.b.values,
                                of_d ? +sum_.d.base : +sum_.b.base, drops};
            if (!add_terms(table, source, terms)) return false;
        }
        return true;
    }

private:
    static constexpr int most_staged = 32 * Index::words_per_lane * max(Block::wave_size, 32);
    static constexpr int depth = 4;

    /// B or D.
    struct Source {
        const J* columns;
        const T* values;
        int base;
        bool drops_values;
    };

    DEVICE int first_lane() const { return block_.wave().index() * Block::wave_size; }
    DEVICE u32* starts() const { return index_.starts + first_lane() * Index::words_per_lane; }

    /// Returns the number of terms, or just too many.
    DEVICE int stage(Extent<I> piece, T factor) const {
        const auto wave = block_.wave();
        const int length = clamp<I>(piece.length, 0, most_staged + 1);
        const int before = wave.inclusive_sum(length) - length;
        const int terms = wave.shuffle(before + length, Block::wave_size - 1);
        if (terms > most_staged) return terms;
        const int place = first_lane() +
                          __builtin_popcountll(wave.ballot(length > 0) & lowest_lanes(wave.lane()));
        wave.sync();
        for (int word : wave.lanes(0, (terms + 63) / 64 * 2))
            starts()[word] = 0;
        wave.sync();
        if (length > 0) {
            shared_or(starts() + (before >> 5), 1U << (before & 31));
            index_.to_entry[place] = piece.first - before;
            if constexpr (has_values<T>) index_.factors[place] = factor;
        }
        wave.sync();
        return terms;
    }

    /// The pieces that start among a wave's worth of terms.
    DEVICE auto starts_from(int term) const {
        const u32* const words = starts() + (term >> 5);
        if constexpr (Block::wave_size == 64)
            return words[0] | u64{words[1]} << 32;
        else
            return Block::serial ? u32{term == 0} : words[0];
    }

    DEVICE bool add_terms(auto& table, const Source& source, int terms) const {
        const int lane = block_.wave().lane();
        int last_piece = first_lane() - 1;
        for (int first = 0; first < terms; first += depth * Block::wave_size) {
            Term<J, T> loaded[depth];
            int pieces[depth];
            UNROLL
            for (int i = 0; i < depth; ++i) {
                const int term = first + i * Block::wave_size;
                using Mask = decltype(starts_from(0));
                const Mask mask = term < terms ? starts_from(term) : 0;
                pieces[i] = last_piece + __builtin_popcountll(mask & Mask(lowest_lanes(lane + 1)));
                last_piece += __builtin_popcountll(mask);
                const I entry = index_.to_entry[pieces[i]] + min(term + lane, terms - 1);
                loaded[i].column = source.columns[entry];
                if constexpr (has_values<T>) loaded[i].value = source.values[entry];
            }
            UNROLL
            for (int i = 0; i < depth; ++i) {
                const int term = first + i * Block::wave_size;
                if (term >= terms) break;
                Term<J, T> own{term + lane < terms ? loaded[i].column - source.base : -1, {}};
                if constexpr (has_values<T>)
                    if (!source.drops_values)
                        own.value = index_.factors[pieces[i]] * loaded[i].value;
                if (!table.add(own)) return false;
            }
        }
        return true;
    }

    Block block_;
    Index& index_;
    const ProductSum<I, J, T>& sum_;
};

template <class I, class J>
struct CountShortRows {
    static constexpr int threads = 128;
    using Tables = RowTables<J, NoValue, threads, false>;

    ProductSum<I, J, NoValue> sum;
    ShortRows<J> rows;
    I* lengths;  // zero for the rows that are left

    struct Shared {
        Tables tables;
        PieceIndex<I, NoValue, threads> index;
    };

    DEVICE void operator()(auto block, Shared& shared) const { rows.each(block, shared, *this); }

    DEVICE bool attempt(auto block, Shared& shared, i64 row) const {
        RowTable<decltype(block), J, NoValue, Tables> table(block, shared.tables);
        const bool done = RowGatherer(block, shared.index, sum).gather(table, row, rows.most_terms);
        if (block.wave().leads()) lengths[row] = done ? table.size() : 0;
        return done;
    }
};

/// Writes sorted columns, values, or both.
template <class I, class J, class T>
struct FillShortRows {
    static constexpr int threads = sizeof(T) + 2 * sizeof(J) > 17 ? 64 : 128;
    using Tables = RowTables<J, T, threads, true>;

    ProductSum<I, J, T> sum;
    ShortRows<J> rows;
    SparseResult<I, J, T> c;

    struct Shared {
        Tables tables;
        PieceIndex<I, T, threads> index;
    };

    DEVICE void operator()(auto block, Shared& shared) const { rows.each(block, shared, *this); }

    DEVICE bool attempt(auto block, Shared& shared, i64 row) const {
        using Table = RowTable<decltype(block), J, T, Tables>;
        const Extent<I> out = c.extent(row);
        if (out.length == 0 || out.length > Table::capacity) return out.length == 0;
        Table table(block, shared.tables);
        if (!RowGatherer(block, shared.index, sum).gather(table, row, rows.most_terms) ||
            table.size() != out.length)
            return false;
        table.each_in_order(
            [&](int rank, Term<J, T> term) { c.store(out.first + rank, term.column, term.value); });
        return true;
    }
};

}  // namespace anysparse
