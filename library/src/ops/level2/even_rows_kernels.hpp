#pragma once

#include "device/block.hpp"
#include "device/clamped_batch.hpp"
#include "ops/dense_matrix.hpp"
#include "ops/format_views.hpp"
#include "ops/primitives/partial_sums.hpp"
#include "ops/scalar.hpp"
#include "ops/variants.hpp"

// Products in which every element of y sums the same number of terms.
namespace anysparse {

/// The terms of a row that one thread adds.
struct TermShare {
    u32 first, step;
    int count;

    DEVICE u32 operator[](u32 k) const { return first + k * step; }
    DEVICE Range<int> all() const { return {0, count, 1}; }
};

/// The rows of an ELL matrix, times x.
template <class I, class A, class X, class T>
struct EllTerms {
    using Value = T;

    Ell<I, A> matrix;
    const X* x;

    DEVICE T sum(auto wave, i64 row, TermShare slots) const {
        constexpr int depth = batch_depth(sizeof(T) <= 8 ? 7 : 4);
        const i64 step = matrix.rows * slots.step;
        i64 first = matrix.position(row, slots.first);
        T sum{};
        for (int done = 0; wave.ballot(done < slots.count); done += depth, first += depth * step) {
            const Batch<depth, int> batch({0, depth, 1});
            const auto column = [&](int k) {
                return done + k < slots.count ? load_once(matrix.columns + first + k * step)
                                              : I(-1);
            };
            const auto stored = batch.map(column);
            end_stage(wave);
            // Padding costs no further traffic.
            const auto counts = [&](I at) { return !matrix.is_padding(at - matrix.base); };
            const auto entries = batch.map(
                [&](int k, I at) {
                    return counts(at) ? load_once(matrix.values + first + k * step) : A{};
                },
                stored);
            const auto dense = batch.map(
                [&](int, I at) { return counts(at) ? x[widened(at - matrix.base)] : X{}; }, stored);
            end_stage(wave);
            batch.each([&](int, A a, X b) { sum += product<T>(a, b); }, entries, dense);
        }
        return sum;
    }
};

/// The rows of a dense matrix, times a sparse vector.
template <class T>
struct GemviTerms {
    using Value = T;

    DenseMatrix<const T> matrix;
    SparseVector<i32, const T> x;
    bool conjugate;

    DEVICE T sum(auto wave, i64 row, TermShare entries) const {
        const T* const line = &matrix(row, -x.base);
        const u32 stride = matrix.column_stride;
        // Conjugating x and the sum conjugates the matrix.
        const T sum = sum_of_products<T, sizeof(T) <= 8 ? 8 : 4>(
            wave, entries.all(), [&](auto batch, auto add) {
                const auto at = batch.map([&](u32 k) { return x.indices[entries[k]]; });
                end_stage(wave);
                const auto element = [&](u32, i32 column) {
                    return load_once(line + widened(column) * stride);
                };
                add(batch.map(element, at),
                    batch.map([&](u32 k) { return conj_if(conjugate, x.values[entries[k]]); }));
            });
        return conj_if(conjugate, sum);
    }
};

/// y = alpha * sums + beta * y, in a fixed order. A block gives `lanes` threads to each of its
/// rows, and `parts` blocks share those rows.
template <class Terms>
struct EvenRows {
    using T = typename Terms::Value;
    static constexpr int threads = 256, resident_blocks = sizeof(T) == 4   ? 6
                                                          : sizeof(T) == 8 ? 5
                                                                           : 4;

    Terms terms;
    i64 rows;
    int length;
    int lanes, parts;    // powers of two; 1 on the CPU
    bool rows_adjacent;  // in memory, and so among the threads; else a row's terms are
    Scalar<T> alpha, beta;
    T* y;
    PartialSums<T> partials;  // with several parts: a counter and `parts` slots for each row

    struct Shared {
        T sums[threads];
    };

    constexpr int height() const { return threads >> __builtin_ctz(lanes); }
    constexpr i64 tiles() const {
        return ((rows + height() - 1) >> __builtin_ctz(height())) * parts;
    }

    DEVICE void operator()(auto block, Shared& shared) const {
        const int log_lanes = __builtin_ctz(lanes), log_height = __builtin_ctz(height());
        for (auto tile : block.tiles(tiles())) {
            const i64 first = (tile >> __builtin_ctz(parts)) << log_height;
            const int part = tile & (parts - 1), present = min<i64>(rows - first, height());
            for (int t : block.threads(threads)) {
                const int r = rows_adjacent ? t & (height() - 1) : t >> log_lanes;
                const int lane = rows_adjacent ? t >> log_height : t & (lanes - 1);
                const u32 start = part * lanes + lane, step = parts * lanes;
                const int count =
                    r < present ? (length + step - 1 - start) >> __builtin_ctz(step) : 0;
                // Lanes that only keep step load the block's first term.
                const T sum = terms.sum(block.wave(), first + (count > 0 ? r : 0),
                                        {count > 0 ? start : 0, step, count});
                if (lanes > 1)
                    shared.sums[(lane << log_height) + r] = sum;
                else if (r < present)
                    finish(first + r, part, sum);
            }
            if (lanes == 1) continue;
            block.sync();
            for (int r : block.threads(present)) {
                const Range<int> own{r, threads, height()};
                finish(first + r, part, sum_over(own, [&](int k) { return shared.sums[k]; }));
            }
        }
    }

private:
    DEVICE void finish(i64 row, int part, T sum) const {
        const Update<T> update{alpha.load(), beta.load()};
        if (update.changes_nothing()) return;
        if (parts > 1) {
            T* const slots = partials.slots + row;
            slots[part * rows] = sum;
            if (!arrives_last(partials.counters + row, parts)) return;
            sum = T{};
            for (auto batch : batches<8>(Range<int>{0, parts, 1}))
                batch.each([&](int, T term) { sum += term; },
                           batch.map([&](int p) { return load_coherent(slots + p * rows); }));
        }
        update(y + row, sum);
    }
};

template <class I, class A, class X, class T>
using Ellmv = EvenRows<EllTerms<I, A, X, T>>;
template <class T>
using Gemvi = EvenRows<GemviTerms<T>>;

using EllmvKernels = Each<Ellmv, Indices, SpmvPrecisions>;
using GemviKernels = Each<Gemvi, Values>;

}  // namespace anysparse
