#pragma once

#include "device/divisor.hpp"
#include "device/prefetch.hpp"
#include "device/wide_loads.hpp"
#include "ops/level3/spmm_shares.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// How the threads and blocks of SlicedSpmm are arranged.
struct Slicing {
    /// The most entries of a tile, and the room for sums of rows in units of 16 bytes.
    static constexpr int capacity = 1024, table_size = 64 * 17;

    int lanes;   // that cover a panel, with 16 bytes each
    int slices;  // groups of that many lanes
    int line;    // from one row's sums to the next: odd, so a column's are in different banks
    int table_rows;
    Divisor by_lanes, by_slices, by_block_rows, by_block_cols;
    bool blocked, c_by_rows, wide_c;

    constexpr Slicing(int lanes, BlockShape block, bool c_by_rows, bool wide_c)
        : lanes(lanes), slices(spmm_threads / lanes), line(lanes | 1),
          table_rows(min(table_size / line, 2 * spmm_threads)), by_lanes(lanes), by_slices(slices),
          by_block_rows(block.rows), by_block_cols(block.cols), blocked(block.size() > 1),
          c_by_rows(c_by_rows), wide_c(wide_c) {}
};

/// C = alpha * A * B + beta * C for one member, on GPUs, where all positions fit in 31 bits. A
/// tile's entries are cut into equal slices, wherever its rows end. A group of lanes runs through
/// a slice and leaves its sums in shared memory, from where they go to C in C's own order. With
/// blocks, a share has one row of each block. `WideRows` says whether B has wide rows.
///
/// Such a product takes as long as one thread's instructions, so the host works out what it can.
template <class I, class J, class T, class WideRows>
struct SlicedSpmm {
    static constexpr int threads = spmm_threads, resident_blocks = 3;
    using Shares = SpmmShares<I, J, T, T, T>;

    Shares shares;
    Slicing slicing;

    /// The slices [first, last) whose rests belong to a row. `last` is negative if it is empty.
    struct alignas(8) Span {
        int first, last;
    };

    struct Shared {
        typename RowTiles<I>::Shared tiling;
        typename Shares::Product::Shared splits;
        alignas(16) T values[Slicing::capacity];
        alignas(16) u32 offsets[Slicing::capacity];  // of rows of B, in `unit`
        alignas(16) u16 ends[Slicing::capacity];     // 1 + the line of a row that ends here, or 0
        Span spans[2 * threads];
        Wide<T> table[Slicing::table_size];  // for each row, its sums in the slice that ends it
        Wide<T> rests[threads];              // for each slice, the sums after its last end
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        if constexpr (!block.serial)
            for (auto index : block.tiles(shares.count))
                multiply_tile(block, shared, index);
    }

private:
    static constexpr int n = widest<T>, unit = WideRows::value ? n : 1;
    static constexpr int depth = Slicing::capacity / threads, in_flight = 8;

    /// As many of a tile's rows as the table holds, in one panel.
    struct Window {
        int left, i;      // the first column, and the row within each block
        int top, bottom;  // rows of A
        int first, last;  // entries of A
        int size = 0;     // the values that are staged
        u32 steps = 0;    // of each slice, with `in_flight` values each
    };

    DEVICE void multiply_tile(auto block, Shared& shared, int index) const {
        const int round = index / shares.by_tiles, panel = round / slicing.by_block_rows;
        const int number = index - round * int(shares.tiling.count);
        const RowTile<I> tile = shares.tiling.tile(block, shared.tiling, number);
        const Update<T> update{shares.dense.alpha.load(), shares.dense.beta.load()};
        if (update.changes_nothing()) return;

        const int rows_end = tile.end.row() + tile.end.splits();
        Window window{panel * shares.width,
                      round - panel * int(shares.a.block.rows),
                      0,
                      int(tile.begin.row()),
                      0,
                      int(tile.begin.entry)};
        const auto product = [&] {
            auto whole = shares.product(index, {u32(number), u32(panel), 0}, tile);
            whole.panel.c.values += window.i * whole.panel.c.row_stride;
            whole.panel.c.row_stride *= shares.a.block.rows;
            return whole;
        };
        const bool splits = tile.begin.splits() || tile.end.splits();
        while (window.bottom < rows_end) {
            window.top = window.bottom;
            window.bottom = min(window.top + slicing.table_rows, rows_end);
            window.first = window.last;
            window.last = window.bottom < rows_end
                              ? start(window.bottom, window.first, tile.end.entry)
                              : tile.end.entry;
            window.size = (window.last - window.first) * int(shares.a.block.cols);
            window.steps = max(window.size - 1, 0) / in_flight / slicing.by_slices + 1;
            stage(block, shared, window);
            add_slices(block, shared, window);
            store_rows(block, shared, window, update, max<int>(window.top, tile.first_whole_row()),
                       min<int>(window.bottom, tile.end.row()));
            if (splits) store_parts(block, shared, window, product());
        }
        if (splits) product().finish_split_rows(block, shared.splits);
    }

    DEVICE int start(int row, int first, int last) const {
        return clamp(int(shares.a.offsets[row]) - shares.a.base, first, last);
    }

    /// Column j of a lane.
    DEVICE int column_of(Window window, int lane, int j) const {
        return window.left + (WideRows::value ? lane * n + j : lane + j * slicing.lanes);
    }

    DEVICE void stage(auto block, Shared& shared, Window window) const {
        const auto& a = shares.a;
        // Up to the end of the last step, entries read the first row of B and end no row.
        store_wide(shared.ends + depth * block.thread(), Wide<u16, depth>{});
        store_wide(shared.offsets + depth * block.thread(), Wide<u32, depth>{});
        block.sync();
        const u32 stride = u32(shares.dense.b.row_stride) / unit;
        const auto keep = [&](int k, u32 row_of_b, T value) {
            // conj(B) is never formed: A * conj(B) = conj(conj(A) * B).
            shared.values[k] = conj_if(shares.conjugate != shares.dense.conjugate_b, value);
            shared.offsets[k] = row_of_b * stride;
        };
        const Batch<depth, int> batch(block.threads(window.size));
        const auto with = [&](auto column, auto value, auto row_of_b) {
            const auto columns = batch.map(column);
            const auto values = batch.map(value);
            mark_rows(block, shared, window);
            batch.each(keep, batch.map(row_of_b, columns), values);
        };
        const int side = a.block.cols;
        const auto entry = [&](int k) { return k / slicing.by_block_cols; };
        if (slicing.blocked) {
            with([&](int k) -> int { return a.columns[window.first + entry(k)]; },
                 [&](int k) {
                     return a.values[(window.first + entry(k)) * int(a.block.rows) * side +
                                     window.i * int(a.block.row_stride()) +
                                     (k - entry(k) * side) * int(a.block.col_stride())];
                 },
                 [&](int k, int column) { return (column - a.base - entry(k)) * side + k; });
        } else {
            const J* const columns = a.columns + window.first * a.index_step;
            const T* const values = a.values + window.first;
            with([&](u32 k) -> int { return columns[k * a.index_step]; },
                 [&](int k) { return values[k]; },
                 [&](int, int column) { return column - a.base; });
        }
        block.sync();
    }

    DEVICE void mark_rows(auto block, Shared& shared, Window window) const {
        const auto place = [&](int entry) -> u32 {
            return (clamp(entry - shares.a.base, window.first, window.last) - window.first) *
                   int(shares.a.block.cols);
        };
        for (int row : block.threads(window.bottom - window.top)) {
            const I* const offsets = shares.a.offsets + (window.top + row);
            const int begin = offsets[0], end = offsets[1];
            issue_loads();
            const u32 first = place(begin), last = place(end);
            // Exact for numbers up to the capacity.
            const u32 inverse = (1 << 21) / (window.steps * in_flight) + 1;
            shared.spans[row] = {int(first * inverse >> 21),
                                 first < last ? int((last - 1) * inverse >> 21) : -1};
            if (first < last) shared.ends[last - 1] = 1 + row * slicing.line;
        }
    }

    DEVICE void add_slices(auto block, Shared& shared, Window window) const {
        const DenseMatrix<const T>& b = shares.dense.b;
        const int slice = block.thread() / slicing.by_lanes;
        const int lane = block.thread() - slice * slicing.lanes;
        const T* columns[n / unit];
        UNROLL
        for (int j = 0; j < n / unit; ++j) {
            // Lanes past the last column read the panel's first.
            const int column = column_of(window, lane, j);
            columns[j] = b.values + u32(column < int(b.cols) ? column : window.left) *
                                        (WideRows::value ? 1 : u32(b.column_stride));
        }
        const auto load = [&](int, u32 offset) {
            Wide<T, unit> parts[n / unit];
            UNROLL
            for (int j = 0; j < n / unit; ++j)
                parts[j] = load_wide<unit>(columns[j] + u64{offset} * unit);
            return bits_as<Wide<T>>(parts);
        };
        Wide<T> sums = zeros();
        const auto add = [&](int, Wide<T> operands, T value, u16 end) {
            UNROLL
            for (int j = 0; j < n; ++j)
                sums.at[j] += value * operands.at[j];
            if (end == 0) return;
            store_wide(shared.table[end - 1 + lane].at, sums);
            sums = zeros();
        };
        const Batch<in_flight, int> batch({0, in_flight, 1});
        const int length = window.steps * in_flight, last = min((slice + 1) * length, window.size);
        for (int k = slice * length; k < last; k += in_flight) {
            const auto operands = batch.map(load, load_run<in_flight>(shared.offsets + k));
            issue_loads();
            batch.each(add, operands, load_run<in_flight>(shared.values + k),
                       load_run<in_flight>(shared.ends + k));
        }
        store_wide(shared.rests[block.thread()].at, sums);
        block.sync();
    }

    DEVICE static Wide<T> zeros() { return bits_as<Wide<T>>(Wide<u32>{}); }

    /// `row` counts from the top of the window.
    DEVICE Wide<T> total(const Shared& shared, int row, int lane) const {
        const Span span = shared.spans[row];
        Wide<T> sums =
            span.last < 0 ? zeros() : load_wide<n>(shared.table[row * slicing.line + lane].at);
        for (int slice = span.first; slice < span.last; ++slice) {
            const Wide<T> rest = load_wide<n>(shared.rests[slice * slicing.lanes + lane].at);
            UNROLL
            for (int j = 0; j < n; ++j)
                sums.at[j] += rest.at[j];
        }
        return sums;
    }

    /// The rows [top, bottom) of A. Neighbouring threads take neighbouring parts of C.
    DEVICE void store_rows(auto block, const Shared& shared, Window window, Update<T> update,
                           int top, int bottom) const {
        const DenseMatrix<T>& c = shares.dense.c;
        const auto store = [&](int row, int lane) {
            if (column_of(window, lane, 0) >= int(c.cols)) return;
            const Wide<T> sums = total(shared, row - window.top, lane);
            const u32 at = (row * int(shares.a.block.rows) + window.i) * u32(c.row_stride);
            if (WideRows::value && slicing.wide_c)
                return update_wide(update, c.values + (at + column_of(window, lane, 0)), sums,
                                   shares.dense.conjugate_b);
            UNROLL
            for (int j = 0; j < n; ++j)
                if (const int column = column_of(window, lane, j); column < int(c.cols))
                    update(c.values + (at + column * u32(c.column_stride)),
                           conj_if(shares.dense.conjugate_b, sums.at[j]));
        };
        const bool c_by_rows = slicing.c_by_rows;
        const int bits = bit_width(max(bottom - top - 1, 0));
        const int count = c_by_rows ? (bottom - top) * slicing.lanes : slicing.lanes << bits;
        for (int item : block.threads(count)) {
            const int row = c_by_rows ? item / slicing.by_lanes : item & ((1 << bits) - 1);
            if (top + row < bottom)
                store(top + row, c_by_rows ? item - row * slicing.lanes : item >> bits);
        }
    }

    /// Of the rows that other tiles share.
    DEVICE void store_parts(auto block, const Shared& shared, Window window,
                            const typename Shares::Product& product) const {
        for (int item : block.threads(2 * slicing.lanes)) {
            const int lane = item / 2, row = item % 2 ? window.bottom - 1 : window.top;
            const int in_tile = row - product.tile.begin.row();
            if (!product.splits_row(in_tile) || (item % 2 && row == window.top)) continue;
            const Wide<T> sums = total(shared, row - window.top, lane);
            UNROLL
            for (int j = 0; j < n; ++j)
                product.part(in_tile)[column_of(window, lane, j) - window.left] = sums.at[j];
        }
    }
};

template <class... T>
using SlicedSpmmKernels =
    Each<SlicedSpmm, IndexPairs, List<T...>, List<std::true_type, std::false_type>>;

}  // namespace anysparse
