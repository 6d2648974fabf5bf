#pragma once

#include "device/shared_atomics.hpp"
#include "ops/conversion/marks.hpp"
#include "ops/extra/row_queue.hpp"
#include "ops/extra/term_index.hpp"

namespace anysparse {

/// Counts or writes the columns of the long rows of a product. A block marks them in a bitmap, a
/// window at a time, and skips stretches that have none. A part of a divided row is one window.
template <class I, class J>
struct LongRowPatterns {
    static constexpr int threads = long_row_threads, resident_blocks = 4;
    static constexpr int window_words = 7168, window_columns = 32 * window_words;

    ProductSum<I, J, NoValue> sum;
    RowQueue<J> queue;
    I* lengths;  // zero for these rows; if null, the columns of `c` are written
    SparseResult<I, J, NoValue> c;

    struct Shared {
        TermIndex<I, J> index;
        i64 ticket, earlier;
        u32 window[window_words];
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto index : block.tiles(queue.blocks))
            for (RowPart at{}; queue.take(block, index, shared.ticket, at);)
                find(block, shared, at);
    }

private:
    DEVICE void find(auto block, Shared& shared, RowPart at) const {
        const bool searches = queue.rows.state->b_ascends;
        const i64 width = at.parts == 1 ? sum.cols : ceil_div(sum.cols, at.parts);
        const i64 end = min(sum.cols, (at.part + 1) * width);
        i64 found = 0;
        for (i64 origin = at.part * width; origin < end;) {
            const int span = min<i64>(window_columns, end - origin);
            const ColumnRange<J> range{J(origin), J(origin + span)};
            const J beyond = mark(block, shared, at.row, range, searches);
            found += collect(block, shared, at, range, found);
            origin = range.last == end ? end : least(block, shared, beyond);
        }
        if (lengths && block.leads()) fetch_add(lengths + at.row, I(found));
    }

    DEVICE static i64 least(auto block, Shared& shared, i64 value) {
        return reduce_block(block, value, shared.index.sums,
                            [](i64 a, i64 b) { return min(a, b); });
    }

    /// Returns this thread's least column beyond the window.
    DEVICE J mark(auto block, Shared& shared, i64 row, ColumnRange<J> range, bool searches) const {
        for (int word : block.threads(int(range.last - range.first + 31) / 32))
            shared.window[word] = 0;
        J beyond = sum.cols;
        const auto note = [&](const auto& sources) {
            UNROLL
            for (const TermSource<I, J>& source : sources) {
                const J bit = source.column - range.first;
                if (!source.present || bit < 0) continue;
                if (source.column >= range.last)
                    beyond = min(beyond, source.column);
                else
                    shared_or(&shared.window[bit >> 5], 1U << (bit & 31));
            }
        };
        const J passed_over = shared.index.each_batch(block, sum, row, range, searches, 1, note);
        block.sync();
        return min(beyond, passed_over);
    }

    /// Counts the window's columns, and writes them after the `earlier` ones. Each wave takes a
    /// stretch of the words.
    DEVICE i64 collect(auto block, Shared& shared, RowPart at, ColumnRange<J> range,
                       i64 earlier) const {
        const auto wave = block.wave();
        const int words = int(range.last - range.first + 31) / 32;
        const int stretch = (words + block.size - 1) / block.size * wave.width();
        const int begin = wave.index() * stretch, end = min(begin + stretch, words);
        int count = 0;
        for (int word : wave.lanes(begin, end))
            if (const u32 bits = shared.window[word]; !block.serial || bits)
                count += __builtin_popcount(bits);
        const Prefix<i64> prefix = exclusive_sum(block, i64{count}, shared.index.sums);
        if (lengths) return prefix.total;
        if (at.progress) earlier = await_turn(block, shared, at, prefix.total);

        const Extent<I> out = c.extent(at.row);
        i64 place = earlier + wave.shuffle(prefix.before, 0);
        for (int word = begin; word < end; word += wave.width()) {
            const u32 bits = word + wave.lane() < end ? shared.window[word + wave.lane()] : 0;
            if (!wave.ballot(bits != 0)) continue;
            place += each_bit(wave, bits, [&](int rank, int bit) {
                if (place + rank < out.length)
                    c.store(out.first + place + rank, range.first + 32 * word + bit, {});
            });
        }
        return prefix.total;
    }

    /// Shares the set bits of the lanes' words evenly among them, and returns their number.
    DEVICE static int each_bit(auto wave, u32 bits, auto visit) {
        if (wave.width() == 1) {
            int rank = 0;
            for (; bits; bits &= bits - 1)
                visit(rank++, __builtin_ctz(bits));
            return rank;
        }
        const int count = __builtin_popcount(bits), before = wave.inclusive_sum(count) - count;
        const int total = wave.shuffle(before + count, wave.width() - 1);
        for (int rank = wave.lane(); rank - wave.lane() < total; rank += wave.width()) {
            int lane = 0;
            UNROLL
            for (int step = wave.width() / 2; step > 0; step /= 2)
                lane += wave.shuffle(before, lane + step) <= rank ? step : 0;
            const int bit = select_bit(wave.shuffle(bits, lane), rank - wave.shuffle(before, lane));
            if (rank < total) visit(rank, 32 * lane + bit);
        }
        return total;
    }

    /// The parts of a row pass on how many of them are counted, and the columns that those have.
    DEVICE static i64 await_turn(auto block, Shared& shared, RowPart at, i64 count) {
        constexpr i64 one_part = i64{1} << 32;
        const Board<i64> board{at.progress};
        if (block.wave().index() == 0) {
            i64 seen = 0;
            wait_for_all(block, [&] { return (seen = board.peek(0)) / one_part == at.part; });
            if (block.leads()) {
                board.publish(0, seen + one_part + count);
                shared.earlier = seen % one_part;
            }
        }
        block.sync();
        return shared.earlier;
    }
};

}  // namespace anysparse
