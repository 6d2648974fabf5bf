#pragma once

#include "device/board.hpp"
#include "ops/extra/operands.hpp"

// How the kernels of a sparse product leave rows to each other.
namespace anysparse {

/// SurveyFactor starts these afresh for each step of a product.
struct ProductState {
    i64 b_ascends;  // whether the columns of each row of B do, strictly
    i64 unmerged;   // not zero if MergeRows has left a row
    i64 heavy_rows, other_rows, patterns_taken, values_taken;
    i64 entries;
};

/// About how many terms a row has. Each lane of the wave samples an entry of A.
template <class I, class J, class T>
DEVICE i64 estimate_terms(auto wave, const ProductSum<I, J, T>& sum, i64 row) {
    const Extent<I> a = extent_of<I>(sum.a, row);
    const i64 stride = ceil_div(a.length, wave.width()), k = wave.lane() * stride;
    return wave.sum(k < a.length ? sum.b_row(a.first + k).length * stride : 0);
}

/// The rows that take a block each, or several if they are heavy, in no particular order.
template <class J>
struct LongRows {
    /// Heavy rows are shared among blocks only while there are no more than this.
    static constexpr i64 most_shared = 1024;

    ProductState* state;
    i64 rows;
    J* list;        // heavy rows from the front, others from the back; if null, all rows are long
    i64* progress;  // for each row that may be shared: see LongRowPatterns

    /// For the whole wave.
    template <class I, class T>
    DEVICE void add(auto wave, const ProductSum<I, J, T>& sum, i64 row) const {
        const i64 least_heavy = max<i64>(sum.a.nnz / 8, 8192);
        const bool is_heavy = estimate_terms(wave, sum, row) >= least_heavy;
        if (!wave.leads()) return;
        const i64 place = is_heavy ? fetch_add(&state->heavy_rows, 1)
                                   : rows - 1 - fetch_add(&state->other_rows, 1);
        list[place] = row;
        if (is_heavy && place < most_shared) progress[place] = 0;
    }
};

/// One of the `parts` that a row is divided into, by its columns.
struct RowPart {
    i64 row;
    int part, parts;
    i64* progress;  // null unless there are several parts
};

/// Hands the parts of long rows to blocks as they become free, in order and heavy rows first.
template <class J>
struct RowQueue {
    static constexpr int most_parts = 1024;

    LongRows<J> rows;
    i64 blocks;
    i64 least_parts;  // of a row that is divided
    i64* taken;

    /// For the block that has tile `index` of a launch over Tiles{blocks}. False once all parts are
    /// taken. `ticket` is in shared memory.
    DEVICE bool take(auto block, i64 index, i64& ticket, RowPart& part) const {
        const i64 heavy = rows.list ? rows.state->heavy_rows : 0;
        const u32 parts = parts_of_each(heavy);
        const i64 count = heavy * parts + (rows.list ? rows.state->other_rows : rows.rows);
        if (index >= count) return false;
        block.sync();
        if (block.leads()) ticket = fetch_add(taken, 1);
        block.sync();
        if (ticket >= count) return false;
        part = part_for(ticket, heavy, parts);
        return true;
    }

private:
    /// Each part searches all the rows of B that its row needs, so parts are only worth having
    /// while they fill the device.
    DEVICE int parts_of_each(i64 heavy) const {
        constexpr u32 parts_per_block = 3, most_useful = 32;
        if (heavy == 0 || heavy > rows.most_shared) return 1;
        if (!rows.state->b_ascends || least_parts > most_parts) return 1;
        const int wanted = min(parts_per_block * u32(blocks) / u32(heavy), most_useful);
        return wanted > 1 ? max<int>(wanted, least_parts) : 1;
    }

    DEVICE RowPart part_for(i64 ticket, i64 heavy, u32 parts) const {
        if (!rows.list) return {ticket, 0, 1, nullptr};
        const i64 other = ticket - heavy * parts;
        if (other >= 0 || parts == 1)
            return {rows.list[other >= 0 ? rows.rows - 1 - other : ticket], 0, 1, nullptr};
        const u32 place = u32(ticket) / parts;
        return {rows.list[place], int(u32(ticket) % parts), int(parts), rows.progress + place};
    }
};

}  // namespace anysparse
