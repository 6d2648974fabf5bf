#pragma once

#include "device/batch.hpp"
#include "ops/conversion/converted_values.hpp"
#include "ops/conversion/marks.hpp"
#include "ops/dense_matrix.hpp"
#include "ops/index_array.hpp"
#include "ops/scalar.hpp"

namespace anysparse {

template <class T>
using Magnitude = std::conditional_t<sizeof(T) == 2, f32, Real<T>>;

/// Whether a value's magnitude is above a threshold. NaN is above any.
template <class T>
class Above {
    using R = Magnitude<T>;

public:
    DEVICE explicit Above(R threshold)
        : threshold_(threshold), scale_(threshold > large       ? 1 / (large * large)
                                        : threshold < 1 / large ? large * large
                                                                : 1) {}

    DEVICE bool operator()(T value) const {
        if constexpr (is_complex<T>) {
            const R re = value.re * scale_, im = value.im * scale_, bound = threshold_ * scale_;
            return bound < 0 || !(re * re + im * im <= bound * bound);
        } else {
            return !(magnitude(R(value)) <= threshold_);
        }
    }

private:
    /// Scaling by a power of two keeps the squares of values near the threshold in range.
    static constexpr R large = sizeof(R) == 4 ? 0x1p50 : 0x1p400;

    static DEVICE f32 magnitude(f32 value) { return __builtin_fabsf(value); }
    static DEVICE f64 magnitude(f64 value) { return __builtin_fabs(value); }

    R threshold_, scale_;
};

/// Marks the large elements of a row-major matrix. The lanes of a wave vote on each word.
template <class T>
struct MarkAlongRows {
    static constexpr int threads = 256;
    static constexpr int depth = sizeof(T) <= 4 ? 8 : sizeof(T) == 8 ? 4 : 2;  // words of a wave
    static constexpr int words_per_tile = 8 * depth;

    DenseMatrix<const T> matrix;
    Scalar<Magnitude<T>> threshold;
    Marks marks;

    struct Shared {
        u64 words[words_per_tile];
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        const Above<T> above(threshold.load());
        for (auto tile : block.tiles(ceil_div(marks.size, words_per_tile))) {
            const i64 first = tile * words_per_tile;
            const int count = min<i64>(words_per_tile, marks.size - first);
            for (int run : block.wave().items((count + depth - 1) / depth)) {
                const i64 word = first + run * depth, row = u64(word) / u64(marks.words_per_row);
                const i64 column = (word - row * marks.words_per_row) * Marks::word_bits;
                if (column + depth * Marks::word_bits <= matrix.cols)
                    vote<true>(block, above, row, column, shared.words + run * depth);
                else
                    vote<false>(block, above, row, column, shared.words + run * depth);
            }
            block.sync();
            for (int w : block.threads(count))
                marks.set(first + w, shared.words[w]);
        }
    }

private:
    /// Makes `depth` words. If they are all `Inside` one row, no load needs a check or an address
    /// of its own.
    template <bool Inside, class Block>
    DEVICE void vote(Block block, Above<T> above, i64 row, i64 column, u64* words) const {
        constexpr int turns = Marks::word_bits / Block::wave_size;
        const auto wave = block.wave();
        T values[depth][turns];
        int lengths[depth];
        UNROLL
        for (int w = 0; w < depth; ++w) {
            lengths[w] = Inside              ? Marks::word_bits
                         : row < matrix.rows ? min<i64>(matrix.cols - column, Marks::word_bits)
                                             : 0;
            const i64 start = row * matrix.row_stride + column + wave.lane();
            UNROLL
            for (int turn = 0; turn < turns; ++turn) {
                values[w][turn] = T{};
                if (Inside || turn * Block::wave_size + wave.lane() < lengths[w])
                    values[w][turn] = matrix.values[start + turn * Block::wave_size];
            }
            column += Marks::word_bits;
            if (!Inside && column >= matrix.cols) {
                column = 0;
                ++row;
            }
        }
        UNROLL
        for (int w = 0; w < depth; ++w) {
            u64 bits = 0;
            UNROLL
            for (int turn = 0; turn < turns; ++turn)
                bits |= wave.ballot(above(values[w][turn])) << turn * Block::wave_size;
            if (wave.leads()) words[w] = bits & lowest_lanes(lengths[w]);
        }
    }
};

/// The same for a column-major matrix. Each thread makes a word, and its neighbours those below.
template <class T>
struct MarkAcrossRows {
    static constexpr int threads = 128, depth = sizeof(T) <= 8 ? 16 : 8;

    DenseMatrix<const T> matrix;
    Scalar<Magnitude<T>> threshold;
    Marks marks;

    DEVICE void operator()(auto block) const {
        const Above<T> above(threshold.load());
        for (auto item : block.items(marks.size)) {
            const i64 word = u64(item) / u64(matrix.rows), row = item - word * matrix.rows;
            const i64 column = word * Marks::word_bits;
            const T* const values = &matrix(row, column);
            const int length = min<i64>(matrix.cols - column, Marks::word_bits);
            const auto load = [&](int bit) { return values[bit * matrix.column_stride]; };
            u64 bits = 0;
            int done = 0;
            for (; done + depth <= length; done += depth) {
                const Batch<depth, int> batch({0, depth, 1});
                u32 part = 0;
                batch.each([&](int k, T value) { part |= u32{above(value)} << k; },
                           batch.map([&](int k) { return load(done + k); }));
                bits |= u64{part} << done;
            }
            bits |= sum_over(Range<int>{done, length, 1},
                             [&](int bit) { return u64{above(load(bit))} << bit; });
            marks.set(row * marks.words_per_row + word, bits);
        }
    }
};

/// One side of a matrix's diagonal.
struct TriangularPart {
    bool upper, with_diagonal;

    constexpr bool holds(i64 row, i64 column) const {
        return row == column ? with_diagonal : upper == (column > row);
    }
};

/// Marks the entries of a CSR matrix that are in a triangle.
struct MarkTriangle {
    static constexpr int threads = 256, words_per_tile = 64;

    i64 rows, nnz;
    IndicesIn offsets, columns;
    TriangularPart part;
    Marks marks;

    DEVICE void operator()(auto block) const {
        constexpr int length = words_per_tile * Marks::word_bits;
        const auto wave = block.wave();
        for (auto tile : block.tiles(ceil_div(nnz, length))) {
            const i64 first = tile * length, last = min(first + length, nnz);
            const RowsOfRun run(wave, offsets, rows, first, last);
            for (int w : wave.items(int(ceil_div(last - first, Marks::word_bits)))) {
                u64 bits = 0;
                for (int bit : wave.lanes(0, Marks::word_bits)) {
                    const i64 k = first + w * Marks::word_bits + bit;
                    bits |= wave.ballot(k < last && part.holds(run.row_of(k), columns[k]))
                            << (bit - wave.lane());
                }
                if (wave.leads()) marks.set(tile * words_per_tile + w, bits);
            }
        }
    }
};

using MarkKernels = Concat<Each<MarkAlongRows, ConvertedValues>,
                           Each<MarkAcrossRows, ConvertedValues>, List<MarkTriangle>>;

}  // namespace anysparse
