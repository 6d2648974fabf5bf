#pragma once

#include "ops/level3/spmm_entries.hpp"

namespace anysparse {

/// Takes a block's sums to its panel of C. If C has wide rows, lanes can store directly. Otherwise
/// the sums pass through a table in shared memory, from which they are stored in C's own order.
template <class Entries>
class SpmmResults {
    using T = typename Entries::Value;
    static constexpr int height = Entries::height;

public:
    /// The table has room for this many lanes' rows. Long rows use it in either case.
    static constexpr int capacity = (Entries::direct ? 1 : max(height, 2)) * spmm_threads;

    struct Shared {
        T table[capacity * widest<T> / 32 * 33];
        /// The row of C for each line of the table; negative for none.
        int rows[Entries::direct ? 1 : capacity >> Entries::least_log_lanes];
    };

    DEVICE SpmmResults(const auto& dense, int log_lanes, Shared& shared)
        : update_{dense.alpha.load(), dense.beta.load()}, c_(dense.c),
          conjugate_(dense.conjugate_b), log_lanes_(log_lanes), shared_(shared) {}

    DEVICE bool changes_nothing() const { return update_.changes_nothing(); }
    DEVICE int lines() const { return capacity >> log_lanes_; }
    DEVICE int log_width() const { return log_lanes_ + bit_width(widest<T> - 1); }

    /// Gaps between lines put the elements of a column in different banks.
    DEVICE T& cell(int line, int column) const {
        const int k = (line << log_width()) + column;
        return shared_.table[k + (k >> max(log_width(), 5))];
    }

    DEVICE void store(i64 row, int column, T sum) const {
        update_(&c_(row, column), conj_if(conjugate_, sum));
    }

    /// One lane's sums, to a C with wide rows.
    DEVICE void store(i64 row, int lane, const StripSums<T, 1>& sums) const {
        update_wide(update_, c_.values + row * c_.row_stride + lane * widest<T>,
                    bits_as<Wide<T>>(sums), conjugate_);
    }

    /// One lane's sums, to `height` lines of the table.
    DEVICE void tabulate(int line, int lane, const StripSums<T, height>& sums) const {
        UNROLL
        for (int i = 0; i < height; ++i) {
            T* const cells = &cell(line + i, 0);
            UNROLL
            for (int j = 0; j < widest<T>; ++j)
                cells[Entries::Columns::column(lane, j, log_lanes_)] = sums.at[i][j];
        }
    }

    /// Says that `count` of the `height` lines from `line` on belong to the rows from `row` on.
    DEVICE void label(int line, int row, int count) const {
        UNROLL
        for (int i = 0; i < height; ++i)
            shared_.rows[line + i] = i < count ? row + i : -1;
    }

    /// Stores the first `count` lines. Their labels count from row `top`.
    DEVICE void flush(auto block, i64 top, int count) const {
        const int log_across = max(log_lanes_ - bit_width(capacity / spmm_threads - 1), 0);
        const int across = 1 << log_across, down = spmm_threads >> log_across;
        const int t = block.thread();
        const int first_line = c_.row_major() ? t >> log_across : t & (down - 1);
        const int first_column = c_.row_major() ? t & (across - 1) : t >> __builtin_ctz(down);
        block.sync();
        for (int line = first_line; line < count; line += down) {
            if (shared_.rows[line] < 0) continue;
            T* out = &c_(top + shared_.rows[line], first_column);
            const i64 stride = across * c_.column_stride;
            const T* const cells = &cell(line, 0);
            for (auto batch : batches<4>(Range<int>{first_column, int(c_.cols), across})) {
                const T* in = out;
                const auto old = batch.map([&](int) {
                    const T value = update_.beta != T{} ? load_once(in) : T{};
                    in += stride;
                    return value;
                });
                const auto write = [&](int column, T value) {
                    update_(&value, conj_if(conjugate_, cells[column]));
                    *out = value;
                    out += stride;
                };
                batch.each(write, old);
            }
        }
        block.sync();
    }

private:
    Update<T> update_;
    DenseMatrix<T> c_;
    bool conjugate_;
    int log_lanes_;
    Shared& shared_;
};

}  // namespace anysparse
