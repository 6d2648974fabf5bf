#pragma once

#include "device/atomics.hpp"
#include "device/batch.hpp"
#include "device/divisor.hpp"
#include "device/shared_atomics.hpp"
#include "device/wide.hpp"
#include "ops/any_pattern.hpp"
#include "ops/conversion/converted_values.hpp"
#include "ops/dense_matrix.hpp"

namespace anysparse {

/// Adds to an element that started as zero. Unlike a GPU's own atomic addition, it keeps the bits
/// of a first value, subnormal ones included.
template <class T>
DEVICE void accumulate(T* element, T value) {
    if constexpr (is_complex<T>) {
        accumulate(&element->re, value.re);
        accumulate(&element->im, value.im);
    } else {
        using Bits = RawOf<T>::Word;
        using Sum = std::conditional_t<sizeof(T) == 2, f32, T>;
        Bits expected = 0;
        for (T sum = value;; sum = T(Sum(bits_as<T>(expected)) + Sum(value))) {
            const Bits seen =
                compare_and_swap(reinterpret_cast<Bits*>(element), expected, bits_as<Bits>(sum));
            if (seen == expected) return;
            expected = seen;
        }
    }
}

/// Divides a dense matrix into windows, and the rows of a CSR matrix among them. Each window takes
/// the part of a row that a search for its columns finds. Whatever their order, every entry then
/// belongs to one window; it is a stray if it lies outside that.
template <class T>
struct DenseWindows {
    static constexpr int threads = 256, most_rows = 256;

    AnyPattern pattern;  // with no offsets, it has no entries
    const T* values;
    DenseMatrix<T> out;
    int height, width;
    i64 across, count;
    u8* has_strays;  // for each window; null if there is only one across

    struct Window {
        i64 top, left;
        int rows, cols;

        DEVICE bool holds(i64 column) const { return u64(column - left) < u64(cols); }
    };

    /// Where the window's part of each row begins and ends.
    using Bounds = i64[2 * most_rows];

    DEVICE Window window(i64 index) const {
        const i64 down = u64(index) / u64(across);
        const i64 top = down * height, left = (index - down * across) * width;
        return {top, left, int(min<i64>(height, out.rows - top)),
                int(min<i64>(width, out.cols - left))};
    }

    /// A barrier must follow.
    DEVICE void find_bounds(auto block, Window window, Bounds& bounds) const {
        if (!pattern.offsets) return;
        const auto group = block.group(max(threads >> bit_width(2 * height - 1), 1));
        for (int side : group.items(2 * window.rows)) {
            const i64 row = window.top + (side >> 1), edge = window.left + (side & 1) * window.cols;
            const i64 first = pattern.offsets[row], last = pattern.offsets[row + 1];
            const auto is_left = [&](i64 k) { return pattern.columns[k] < edge; };
            const i64 bound = edge == 0          ? first
                              : edge == out.cols ? last
                                                 : partition_point(group, first, last, is_left);
            if (group.leads()) bounds[side] = bound;
        }
    }

    /// Calls visit(row in the window, column, value).
    template <class Block>
    DEVICE void each_entry(Block block, Window window, const Bounds& bounds, auto visit) const {
        if (!pattern.offsets) return;
        const int bits = max(bit_width(Block::size - 1) - bit_width(height - 1), 0);
        for (int row = block.thread() >> bits; row < window.rows; row += Block::size >> bits) {
            const i64 last = bounds[2 * row + 1];
            const i64 first = bounds[2 * row] + (block.thread() & ((1 << bits) - 1));
            // With no branch round them, a batch's loads overlap.
            const auto column_of = [&](i64 k) { return pattern.columns[min(k, last - 1)]; };
            for (auto batch : batches<4>(Range<i64>{first, last, 1 << bits}))
                batch.each([&](i64, T value, i64 column) { visit(row, column, value); },
                           batch.load(values), batch.padded().map(column_of));
        }
    }
};

/// A block builds one window in shared memory, without its strays, and then stores it.
template <class T>
struct FillWindows {
    using Windows = DenseWindows<T>;
    static constexpr int threads = Windows::threads;
    static constexpr int most_area = (32 << 10) / sizeof(T), capacity = most_area + most_area / 8;

    Windows windows;
    int line;   // the adjacent elements of a whole window: its width or its height
    int pitch;  // from one line to the next, in shared memory
    Divisor by_line;

    struct Shared {
        alignas(16) T elements[capacity];
        typename Windows::Bounds bounds;
        u32 has_strays;
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        const bool by_rows = windows.out.row_major();
        for (auto index : block.tiles(windows.count)) {
            const auto window = windows.window(index);
            const int lines = by_rows ? window.rows : window.cols;
            constexpr Wide<T> zeros{};  // made at run time, it would be in scratch memory
            for (int k : block.threads((lines * pitch + widest<T> - 1) / widest<T>))
                store_wide<widest<T>>(shared.elements + k * widest<T>, zeros);
            if (block.leads()) shared.has_strays = 0;
            windows.find_bounds(block, window, shared.bounds);
            block.sync();

            bool strays = false;
            windows.each_entry(block, window, shared.bounds, [&](int row, i64 column, T value) {
                const int col = column - window.left;
                if (window.holds(column))
                    accumulate(shared.elements + (by_rows ? row * pitch + col : col * pitch + row),
                               value);
                else
                    strays = true;
            });
            if (strays) shared_or(&shared.has_strays, 1);
            block.sync();

            if (windows.has_strays && block.leads()) windows.has_strays[index] = shared.has_strays;
            store(block, shared, lines, by_rows ? window.cols : window.rows,
                  &windows.out(window.top, window.left),
                  by_rows ? windows.out.row_stride : windows.out.column_stride);
        }
    }

private:
    DEVICE void store(auto block, const Shared& shared, int lines, int length, T* start,
                      i64 stride) const {
        constexpr int n = widest<T>;
        if (bits_as<u64>(start) % 16 == 0 && (line | length | stride) % n == 0)
            store<n>(block, shared, lines, length, start, stride);
        else
            store<1>(block, shared, lines, length, start, stride);
    }

    template <int N>
    DEVICE void store(auto block, const Shared& shared, int lines, int length, T* start,
                      i64 stride) const {
        const auto load = [&](int piece) {
            const int k = piece * N;
            if (pitch == line) return load_wide<N>(shared.elements + k);
            Wide<T, N> elements;
            UNROLL
            for (int i = 0; i < N; ++i)
                elements.at[i] = shared.elements[k + k / by_line + i];
            return elements;
        };
        const auto put = [&](int piece, Wide<T, N> elements) {
            const int k = piece * N, whole = k / by_line, rest = k - whole * line;
            if (rest < length) store_wide<N>(start + whole * stride + rest, elements);
        };
        for (auto batch : batches<4>(block.threads(lines * line / N)))
            batch.each(put, batch.map(load));
    }
};

/// Adds the strays, of which a matrix with sorted rows has none.
template <class T>
struct AddStrays {
    using Windows = DenseWindows<T>;
    static constexpr int threads = Windows::threads;

    Windows windows;
    i64 per_tile;

    struct Shared {
        typename Windows::Bounds bounds;
    };

    constexpr i64 tiles() const { return ceil_div(windows.count, per_tile); }

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto tile : block.tiles(tiles())) {
            for (i64 index = tile * per_tile; index < min(windows.count, (tile + 1) * per_tile);
                 ++index) {
                if (!windows.has_strays[index]) continue;
                const auto window = windows.window(index);
                windows.find_bounds(block, window, shared.bounds);
                block.sync();
                windows.each_entry(block, window, shared.bounds, [&](int row, i64 column, T value) {
                    if (!window.holds(column) && u64(column) < u64(windows.out.cols))
                        accumulate(&windows.out(window.top + row, column), value);
                });
                block.sync();
            }
        }
    }
};

/// Adds the entries of a COO matrix to a cleared dense one.
template <class T>
struct AddEntries {
    static constexpr int threads = 256;

    AnyPattern pattern;
    const T* values;
    DenseMatrix<T> out;

    DEVICE void operator()(auto block) const {
        for (auto k : block.items(pattern.nnz)) {
            const T value = values[k];
            const i64 column = pattern.columns[k], row = pattern.row_indices[k];
            if (pattern.contains(row, column)) accumulate(&out(row, column), value);
        }
    }
};

using ToDenseKernels = Concat<Each<FillWindows, ConvertedValues>, Each<AddStrays, ConvertedValues>,
                              Each<AddEntries, ConvertedValues>>;

}  // namespace anysparse
