#pragma once

#include "ops/level3/spmm_shares.hpp"
#include "ops/level3/strip_sums.hpp"

// How a GPU reads the entries of a tile: the two classes that SpmmTile takes.
//
// A *strip* is up to `height` rows of one block row. A *step* is one column of a strip that has
// values; it multiplies one row of B. A lane keeps the sums of a strip in 16 bytes' worth of
// columns. The lanes that cover a panel take a step together, and a wider group takes several.
namespace anysparse {

/// The steps [first, last) of one strip, counted from the origin of the tile.
template <class I>
struct StripPiece {
    I row;
    int strip, first, last;
};

/// A lane's N columns of a B that has wide rows.
template <class X, int N>
class AdjacentColumns {
public:
    static constexpr int unit = N;  // of the offset of a row

    /// Column j of a lane, within the panel.
    static constexpr int column(int lane, int j, int /*log_lanes*/) { return lane * N + j; }

    DEVICE AdjacentColumns(const DenseMatrix<const X>& panel, int lane, int log_lanes)
        : log_lanes(log_lanes), active(lane * N < int(panel.cols)),
          first_(panel.values + lane * N) {}

    /// Zeros, unless `wanted`.
    DEVICE Wide<X, N> load(u64 offset, bool wanted) const {
        // Complex numbers would be zeroed by a loop, which puts the row in scratch memory.
        constexpr Wide<X, N> zeros{};
        return wanted ? load_wide<N>(first_ + offset * N) : Wide<X, N>(zeros);
    }

    int log_lanes;  // of the lanes that cover the panel
    bool active;    // if not, the lane is past the end of the panel

private:
    const X* first_;
};

/// As AdjacentColumns, for a B of any strides whose offsets fit in 32 bits. Neighbouring lanes take
/// neighbouring columns.
template <class X, int N>
class StridedColumns {
public:
    static constexpr int unit = 1;

    static constexpr int column(int lane, int j, int log_lanes) { return lane + (j << log_lanes); }

    DEVICE StridedColumns(const DenseMatrix<const X>& panel, int lane, int log_lanes)
        : log_lanes(log_lanes), active(lane < int(panel.cols)), values_(panel.values) {
        UNROLL
        for (int j = 0; j < N; ++j)
            columns_[j] =
                min<int>(column(lane, j, log_lanes), panel.cols - 1) * u32(panel.column_stride);
    }

    /// Loads that have no conditions are issued together, so even an unwanted row must exist.
    DEVICE Wide<X, N> load(u32 offset, bool wanted) const {
        Wide<X, N> row;
        UNROLL
        for (int j = 0; j < N; ++j) {
            const X value = values_[offset + columns_[j]];
            row.at[j] = wanted ? value : X{};
        }
        return row;
    }

    int log_lanes;
    bool active;

private:
    const X* values_;
    u32 columns_[N];
};

/// What B and C are like. C is written directly only if both have wide rows: see SpmmResults.
struct BothWide;
struct WideB;
struct AnyStrides;

/// Scalar entries, which the block stages in shared memory before it starts on the rows.
template <class I, class J, class A, class X, class T, class Operands>
class StagedEntries {
    using Offset = std::make_unsigned_t<J>;
    struct alignas(8) Entry {
        T value[1];
        Offset offset;  // of its row of B, in Columns::unit
    };
    static constexpr int depth = min<int>(84 / (sizeof(T) + sizeof(J)), 8);

public:
    using Index = I;
    using Factor = SparseFactor<I, J, A>;
    using Operand = X;
    using Value = T;
    using Columns = std::conditional_t<std::is_same_v<Operands, AnyStrides>,
                                       StridedColumns<X, widest<T>>, AdjacentColumns<X, widest<T>>>;
    static constexpr bool direct = std::is_same_v<Operands, BothWide>;
    static constexpr bool serves_cpu = std::is_same_v<Operands, WideB>;
    static constexpr int height = 1, least_log_lanes = 0, capacity = spmm_threads * depth;
    static constexpr int resident_blocks =
        sizeof(I) == 4 && !is_complex<T> && !std::is_same_v<Operands, AnyStrides> ? 5 : 4;

    /// The entry after the last is always zero.
    struct Paired {
        Entry entries[capacity + 1];

        DEVICE Entry get(int k) const { return entries[k]; }
        DEVICE void set(int k, Entry entry) { entries[k] = entry; }
    };
    struct Apart {
        T values[capacity + 1];
        Offset offsets[capacity + 1];

        DEVICE Entry get(int k) const { return {{values[k]}, offsets[k]}; }
        DEVICE void set(int k, Entry entry) {
            values[k] = entry.value[0];
            offsets[k] = entry.offset;
        }
    };
    using Shared = std::conditional_t<sizeof(Entry) == 8, Paired, Apart>;

    static constexpr BlockShape shape(const Factor&) { return {1, 1, true}; }

    /// A barrier must follow.
    DEVICE StagedEntries(auto block, const Factor& a, const RowTile<I>& tile, i64 b_row_stride,
                         bool conjugate, Shared& shared)
        : shared_(shared) {
        const Batch<depth, int> batch(block.threads(tile.last()));
        const J* columns = a.columns + i64{tile.origin()} * a.index_step;
        const auto at = batch.map([&](int k) { return load_once(columns + k * a.index_step); });
        const Offset stride = u64(b_row_stride) / Columns::unit;
        const auto stage = [&](int k, J column, A value) {
            shared.set(k, {{conj_if(conjugate, convert<T>(value))}, (column - a.base) * stride});
        };
        batch.padded().each(stage, at, batch.load(a.values + tile.origin()));
        if (block.leads()) shared.set(capacity, {});
    }

    DEVICE StripSums<T, 1> sum(auto /*block*/, auto group, StripPiece<I> piece,
                               const Columns& b) const {
        const int step = group.width() >> b.log_lanes, last = b.active ? piece.last : 0;
        int k = piece.first + (group.lane() >> b.log_lanes);
        StripSums<T, 1> sums{};
        for (; k + (in_flight - 1) * step < last; k += in_flight * step)
            add_steps<in_flight>(sums, b, k, step, [](int) { return true; });
        if (k < last) add_steps<in_flight - 1>(sums, b, k, step, [&](int at) { return at < last; });
        return sums;
    }

private:
    static constexpr int in_flight = 4;

    /// Zeros stand for the steps that are not present. Were they skipped, each load would wait for
    /// the one before it.
    template <int N>
    DEVICE void add_steps(StripSums<T, 1>& sums, const Columns& b, int first, int step,
                          auto present) const {
        const Batch<N, int> batch({0, N, 1});
        const auto entries = batch.map([&](int i) {
            const int k = first + i * step;
            return shared_.get(present(k) ? k : capacity);
        });
        const auto gather = [&](int i, Entry entry) {
            return b.load(entry.offset, present(first + i * step));
        };
        batch.each([&](int, Entry entry, auto row) { sums.add(entry.value, row); }, entries,
                   batch.map(gather, entries));
    }

    const Shared& shared_;
};

/// Dense blocks of any size. Each lane of a group fetches one step, and they pass the steps round
/// through shared memory. A row of B is then loaded once for all the rows of a strip.
template <class I, class J, class A, class X, class T, int Height>
class BlockEntries {
    /// Each thread has a place for its step. This one follows them, and always holds padding.
    static constexpr int idle = spmm_threads;
    static constexpr int in_flight = Height > 4 ? 4 : 8;

public:
    using Index = I;
    using Factor = SparseFactor<I, J, A>;
    using Operand = X;
    using Value = T;
    using Columns = AdjacentColumns<X, widest<T>>;
    static constexpr bool direct = false, serves_cpu = Height <= 4;
    static constexpr int height = Height, least_log_lanes = Height > 4 ? 2 : 0, resident_blocks = 2;

    struct Shared {
        struct alignas(16) Values {
            T at[height];
        } values[idle + 1];
        i64 offsets[idle + 1];  // of rows of B, in Columns::unit; negative for padding
    };

    static constexpr BlockShape shape(const Factor& a) { return a.block; }

    /// A barrier must follow.
    DEVICE BlockEntries(auto block, const Factor& a, const RowTile<I>& tile, i64 b_row_stride,
                        bool conjugate, Shared& shared)
        : a_(a), origin_(tile.origin()), b_stride_(u64(b_row_stride) / Columns::unit),
          conjugate_(conjugate), shared_(shared) {
        if (!block.leads()) return;
        shared.values[idle] = {};
        shared.offsets[idle] = -1;
    }

    DEVICE StripSums<T, height> sum(auto block, auto group, StripPiece<I> piece,
                                    const Columns& b) const {
        const auto wave = block.wave();
        const int places = block.thread() - group.lane(), stride = group.width() >> b.log_lanes;
        StripSums<T, height> sums{};
        Step next = fetch(piece, piece.first + group.lane());
        for (int first = piece.first; wave.ballot(first < piece.last); first += group.width()) {
            publish(next, block.thread());
            next = fetch(piece, first + group.width() + group.lane());
            wave.sync();
            const int last = places + (b.active ? min(piece.last - first, group.width()) : 0);
            for (int k = places + (group.lane() >> b.log_lanes); k < last; k += in_flight * stride)
                add_steps(sums, b, {k, last, stride});
            wave.sync();
        }
        return sums;
    }

private:
    /// As loaded. Nothing reads it until the steps before it are done.
    struct Step {
        J stored_column;
        u32 j;
        A values[height];
    };

    DEVICE Step fetch(StripPiece<I> piece, int number) const {
        Step step{};
        if (number >= piece.last) return step;
        const u32 width = a_.block.cols, entry = u32(number) / width;
        step.j = number - entry * width;
        const i64 position = a_.position(piece.row, origin_ + entry);
        step.stored_column = a_.columns[position];
        const int top = piece.strip * height;
        const A* from = &a_.value(position, top, step.j);
        UNROLL
        for (int i = 0; i < height; ++i, from += a_.block.row_stride())
            if (top + i < int(a_.block.rows)) step.values[i] = *from;
        return step;
    }

    DEVICE void publish(const Step& step, int place) const {
        const J column = step.stored_column - a_.base;
        const bool present = a_.has_column(column);
        typename Shared::Values values;
        UNROLL
        for (int i = 0; i < height; ++i)
            values.at[i] = present ? conj_if(conjugate_, convert<T>(step.values[i])) : T{};
        shared_.values[place] = values;
        shared_.offsets[place] = present ? (column * a_.block.cols + step.j) * b_stride_ : -1;
    }

    DEVICE void add_steps(StripSums<T, height>& sums, const Columns& b, Range<int> places) const {
        const Batch<in_flight, int> batch({0, in_flight, 1});
        const auto at = batch.map([&](int i) {
            const int place = places.first + i * places.step;
            return place < places.last ? place : idle;
        });
        const auto offsets = batch.map([&](int, int place) { return shared_.offsets[place]; }, at);
        const auto gather = [&](int, i64 offset) { return b.load(offset, offset >= 0); };
        const auto add = [&](int, int place, auto row) {
            const typename Shared::Values values = shared_.values[place];
            sums.add(values.at, row);
        };
        batch.each(add, at, batch.map(gather, offsets));
    }

    const Factor& a_;
    i64 origin_, b_stride_;
    bool conjugate_;
    Shared& shared_;
};

}  // namespace anysparse
