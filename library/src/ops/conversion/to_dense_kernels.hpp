#pragma once

#include "device/batch.hpp"
#include "device/compare_and_swap.hpp"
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

/// A block clears one window of the dense matrix, and then adds the entries of a CSR matrix that
/// fall in it, while it is still in the cache. Without offsets, it only clears.
template <class T>
struct FillWindows {
    static constexpr int threads = 512;

    AnyPattern pattern;
    const T* values;
    DenseMatrix<T> out;
    int height, width;  // of a window
    i64 windows_down, windows;

    DEVICE void operator()(auto block) const {
        for (auto index : block.tiles(windows)) {
            const i64 across = u64(index) / u64(windows_down);
            const i64 top = (index - across * windows_down) * height, left = across * width;
            const int rows = min<i64>(height, out.rows - top);
            const int cols = min<i64>(width, out.cols - left);
            const i64 first = pattern.offsets ? pattern.offsets[top] : 0;
            const i64 last = pattern.offsets ? pattern.offsets[top + rows] : 0;
            if (out.row_major())
                clear(block, &out(top, left), rows, cols, out.row_stride);
            else
                clear(block, &out(top, left), cols, rows, out.column_stride);
            block.sync();

            const auto add = [&](i64 k, i64 column) {
                if (u64(column - left) >= u64(cols)) return;
                const T value = values[k];
                accumulate(&out(row_of_entry(pattern.offsets, top, top + rows, k), column), value);
            };
            // With no branch round them, a batch's loads overlap.
            const auto column_of = [&](i64 k) { return pattern.columns[min(k, last - 1)]; };
            for (auto batch : batches<4>(block.threads(first, last)))
                batch.each(add, batch.padded().map(column_of));
        }
    }

private:
    /// `lines` runs of `length` adjacent elements.
    template <class Block>
    static DEVICE void clear(Block block, T* start, int lines, int length, i64 stride) {
        const int bits = bit_width(min(length, Block::size) - 1);
        for (int line = block.thread() >> bits; line < lines; line += Block::size >> bits)
            for (int k = block.thread() & ((1 << bits) - 1); k < length; k += 1 << bits)
                start[line * stride + k] = T{};
    }
};

/// Adds the entries of a CSR or COO matrix to a cleared dense one.
template <class T>
struct AddEntries {
    static constexpr int threads = 256;

    AnyPattern pattern;
    const T* values;
    DenseMatrix<T> out;

    DEVICE void operator()(auto block) const {
        for (auto k : block.items(pattern.offsets ? pattern.offsets[pattern.rows] : pattern.nnz)) {
            const T value = values[k];
            const i64 column = pattern.columns[k], row = pattern.row(k);
            if (pattern.contains(row, column)) accumulate(&out(row, column), value);
        }
    }
};

using ToDenseKernels =
    Concat<Each<FillWindows, ConvertedValues>, Each<AddEntries, ConvertedValues>>;

}  // namespace anysparse
