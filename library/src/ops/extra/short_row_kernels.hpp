#pragma once

#include "ops/extra/row_queue.hpp"
#include "ops/extra/row_table.hpp"

// The rows of a sparse product that fit a hash table in shared memory. A group of lanes takes the
// rows of B one at a time, in the order of A's entries, which fixes the order of every sum.
namespace anysparse {

/// Gives each row to a group of `width` lanes; if that fails, to a wave; if that fails, to `rest`.
template <class J>
struct ShortRows {
    int width, rows_per_tile;
    i64 most_steps;    // the entries in a row of A
    const u8* merged;  // the rows that are done already; may be null
    LongRows<J> rest;

    constexpr i64 tiles() const { return ceil_div(rest.rows, rows_per_tile); }

    /// A whole wave calls attempt(width, row, present), which tells whether the row is done.
    DEVICE void each(auto block, const auto& sum, auto attempt) const {
        if (merged && rest.state->unmerged == 0) return;
        for (auto tile : block.tiles(tiles()))
            for (int offset : block.lockstep_group(width).items(rows_per_tile))
                escalate(block, sum, tile * rows_per_tile + offset, attempt);
    }

private:
    DEVICE void escalate(auto block, const auto& sum, i64 own_row, auto attempt) const {
        const auto wave = block.wave();
        LaneMask failures = 0;
        i64 row = own_row;
        bool present = row < rest.rows && !(merged && merged[row]);
        if (!wave.ballot(present)) return;
        for (int lanes = min(width, wave.width());; lanes = wave.width(), present = true) {
            const bool failed = !attempt(lanes, row, present) && present;
            if (lanes < wave.width())
                failures = wave.ballot(failed && block.lockstep_group(lanes).leads());
            else if (failed)
                rest.add(wave, sum, row);
            if (!failures) return;
            row = wave.shuffle(own_row, __builtin_ctzll(failures));
            failures &= failures - 1;
        }
    }
};

/// A multiple of one row of B or D, as a group of lanes reads it.
template <class I, class J, class T>
class ScaledRow {
public:
    /// Starts to load each lane's first entry.
    DEVICE ScaledRow(const Csr<I, J, T>& matrix, Extent<I> extent, T factor, int lane)
        : extent_(extent), factor_(factor) {
        load(matrix, lane);
    }

    DEVICE void add_to(auto wave, auto& table, const Csr<I, J, T>& matrix, bool is_zero) {
        for (I k = table.group().lane();;) {
            Term<J, T> term{stored_.column - matrix.base, {}};
            if constexpr (has_values<T>) term.value = is_zero ? T{} : factor_ * stored_.value;
            table.add(term);
            k += table.group().width();
            if (!wave.ballot(table.active() && k < extent_.length)) return;
            load(matrix, k);
        }
    }

private:
    DEVICE void load(const Csr<I, J, T>& matrix, I k) {
        stored_ = {-1, {}};
        if (k >= extent_.length) return;
        stored_.column = matrix.columns[extent_.first + k];
        if constexpr (has_values<T>) stored_.value = matrix.values[extent_.first + k];
    }

    Extent<I> extent_;
    T factor_;
    Term<J, T> stored_;
};

/// Adds a row's terms to a table, until all of the wave's tables have stopped.
template <class I, class J, class T>
DEVICE void gather_row(auto wave, auto& table, const ProductSum<I, J, T>& sum, i64 row,
                       i64 most_steps) {
    const auto group = table.group();
    T alpha{}, beta{};
    bool zero_alpha = false, zero_beta = false;
    if constexpr (has_values<T>) {
        alpha = sum.alpha.load(), beta = sum.beta.load();
        zero_alpha = alpha == T{}, zero_beta = beta == T{};
    }
    const auto own = [&](const RowOffsets<I>& matrix) {
        return table.active() ? extent_of(matrix, row) : Extent<I>{};
    };
    const Extent<I> a = own(sum.a);
    table.stop_unless(a.length <= most_steps);
    const auto reaches = [&](I k) { return wave.ballot(table.active() && k < a.length) != 0; };

    for (I first = 0; reaches(first); first += group.width()) {
        Extent<I> b{};
        T factor{};
        if (const I k = first + group.lane(); k < a.length) {
            b = sum.b_row(a.first + k);
            if constexpr (has_values<T>) factor = alpha * sum.a.values[a.first + k];
        }
        table.stop_unless(!group.ballot(b.length > table.capacity()));
        const auto fetch = [&](int lane) {
            T theirs{};
            if constexpr (has_values<T>) theirs = group.shuffle(factor, lane);
            return ScaledRow<I, J, T>(sum.b,
                                      {group.shuffle(b.first, lane), group.shuffle(b.length, lane)},
                                      theirs, group.lane());
        };
        // The next row of B loads while this one is added.
        ScaledRow<I, J, T> next = fetch(0);
        for (int lane = 1, more = 1; more; ++lane) {
            ScaledRow<I, J, T> current = next;
            more = lane < group.width() && reaches(first + lane);
            if (more) next = fetch(lane);
            current.add_to(wave, table, sum.b, zero_alpha);
        }
    }
    if (sum.d.nnz > 0)
        ScaledRow<I, J, T>(sum.d, own(sum.d), beta, group.lane())
            .add_to(wave, table, sum.d, zero_beta);
}

template <class I, class J>
struct CountShortRows {
    static constexpr int threads = 128;

    ProductSum<I, J, NoValue> sum;
    ShortRows<J> rows;
    i64 expected;  // the length of a row that the first attempt makes room for
    I* lengths;

    using Shared = RowTables<J, NoValue, threads, 32, false>;

    DEVICE void operator()(auto block, Shared& shared) const {
        rows.each(block, sum, [&](int width, i64 row, bool present) {
            const bool is_last_try = width == block.wave_size;
            const i64 room = is_last_try ? most_columns(block, row, present) : expected;
            RowTable<decltype(block), J, NoValue, Shared> table(block, shared, width, room,
                                                                present);
            gather_row(block.wave(), table, sum, row, rows.most_steps);
            if (present && table.group().leads()) lengths[row] = table.active() ? table.size() : 0;
            return table.active();
        });
    }

private:
    /// A GPU's wave clears its whole table in less time than it would take to count the terms.
    DEVICE i64 most_columns(auto block, i64 row, bool present) const {
        if (!block.serial || !present) return sum.cols;
        const Extent<I> a = extent_of<I>(sum.a, row);
        i64 terms = extent_of<I>(sum.d, row).length;
        for (I k = 0; k < a.length && terms < Shared::slots; ++k)
            terms += sum.b_row(a.first + k).length;
        return terms;
    }
};

/// Writes sorted columns, values, or both.
template <class I, class J, class T>
struct FillShortRows {
    static constexpr int threads = sizeof(T) > 8 ? 64 : 128;

    ProductSum<I, J, T> sum;
    ShortRows<J> rows;
    SparseResult<I, J, T> c;

    using Shared = RowTables<J, T, threads, 16, true>;

    DEVICE void operator()(auto block, Shared& shared) const {
        rows.each(block, sum, [&](int width, i64 row, bool present) {
            const Extent<I> out = present ? c.extent(row) : Extent<I>{};
            RowTable<decltype(block), J, T, Shared> table(block, shared, width, out.length,
                                                          present);
            table.stop_unless(out.length <= table.capacity());
            gather_row(block.wave(), table, sum, row, rows.most_steps);
            table.stop_unless(table.size() == out.length);
            table.each_in_order([&](int rank, Term<J, T> term) {
                c.store(out.first + rank, term.column, term.value);
            });
            return table.active();
        });
    }
};

}  // namespace anysparse
