#pragma once

#include "device/conceal.hpp"
#include "device/wide_loads.hpp"
#include "ops/dense_matrix.hpp"
#include "ops/level3/sampled_pattern.hpp"
#include "ops/scalar.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// The factors of a sampled product. Entry (i, j) is the dot product of row i of `left` with row j
/// of `right`.
template <class X>
struct SampledFactors {
    DenseMatrix<const X> left, right;
    bool conjugate_left, conjugate_right;

    /// Those of the transposed product.
    SampledFactors swapped() const { return {right, left, conjugate_right, conjugate_left}; }
};

/// The values of the result. They have the compute type, or else that of the 16-bit factors.
struct SampledValues {
    void* values;
    bool narrow;
};

/// How a kernel reads the factors: contiguous rows this many elements at a time, or with 1, rows of
/// any stride.
template <int N>
using Elements = std::integral_constant<int, N>;

/// C = alpha * (left * transpose(right) at the entries of C) + beta * C. A group of `lanes` lanes
/// takes a run of consecutive entries at a time. With strides, `lanes` may be 0: each thread then
/// takes one entry, and neighbouring threads read neighbouring rows of the factors.
template <class I, class J, class X, class T, class Width>
struct Sddmm {
    using Shared = SampledPattern<I, J>::template Shared<T>;

    static constexpr int threads = 256, depth = Shared::run, n = Width::value;
    static constexpr int resident_blocks = sizeof(J) + sizeof(T) <= 8 ? 4 : sizeof(T) <= 8 ? 3 : 2;

    SampledPattern<I, J> pattern;
    SampledFactors<X> factors;
    Scalar<T> alpha, beta;
    SampledValues result;
    int lanes;

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto index : block.tiles(pattern.tiling.count)) {
            pattern.stage(block, shared, index, per_wave(block));
            block.sync();
            if (n == 1 && !block.serial && lanes == 0) return multiply_entries(block, shared);
            if constexpr (block.serial) {
                for (int run = 0; run * depth < shared.tile.size; ++run)
                    multiply_run(shared, run);
            } else {
                multiply_tile(block, shared);
            }
            block.sync();
            const Update<T> update{alpha.load(), beta.load()};
            if (update.changes_nothing()) return;
            for (u32 k : block.threads(shared.tile.size)) {
                const i64 position = pattern.position(shared, k);
                const T sum = shared.runs[k / depth].results[k % depth];
                if (position >= 0) store(update, position, conj_if(factors.conjugate_right, sum));
            }
        }
    }

private:
    template <class V>
    using Registers = Batch<depth, int>::template Registers<V>;
    using Inner = std::conditional_t<(n > 1), u32, u64>;

    /// The elements [at, at + n) of each row of a factor.
    struct Slice {
        const char* start;
        Inner row_bytes;

        DEVICE Wide<X, n> operator[](J row) const {
            const u64 offset = u64{std::make_unsigned_t<J>(row)} * row_bytes;
            return load_wide<n>(reinterpret_cast<const X*>(start + offset));
        }
    };

    DEVICE Slice slice(const DenseMatrix<const X>& x, Inner at) const {
        Inner row_bytes = x.row_stride * sizeof(X);
        // Otherwise the compiler keeps a pointer for each row, and runs out of registers.
        conceal(at);
        conceal(row_bytes);
        return {reinterpret_cast<const char*>(x.values + (n > 1 ? at : at * x.column_stride)),
                row_bytes};
    }

    /// The conjugation of the right factor is left to the end.
    DEVICE T term(X left, X right) const {
        return product<T>(conj_if(factors.conjugate_left != factors.conjugate_right, left), right);
    }

    DEVICE void add_terms(T& sum, const Wide<X, n>& left, const Wide<X, n>& right) const {
        UNROLL
        for (int e = 0; e < n; ++e)
            sum += term(left.at[e], right.at[e]);
    }

    /// For the CPU, whose vector registers hold the separate sums.
    DEVICE T dot(J row, J column) const {
        T sums[n]{}, sum{};
        for (Inner at = 0; at < Inner(factors.left.cols); at += n) {
            const auto a = slice(factors.left, at)[row], b = slice(factors.right, at)[column];
            for (int e = 0; e < n; ++e)
                sums[e] += term(a.at[e], b.at[e]);
        }
        for (const T part : sums)
            sum += part;
        return sum;
    }

    DEVICE void multiply_run(Shared& shared, int run) const {
        T results[depth];
        for (int i = 0; i < depth; ++i)
            results[i] = dot(shared.rows[run * depth + i], shared.runs[run].columns[i]);
        for (int i = 0; i < depth; ++i)
            shared.runs[run].results[i] = results[i];
    }

    /// The entries that a wave works on at a time.
    DEVICE int per_wave(auto block) const {
        return max(block.wave_size >> __builtin_ctz(n == 1 ? lanes | 64 : lanes), 1) * depth;
    }

    DEVICE void multiply_entries(auto block, Shared& shared) const {
        const Update<T> update{alpha.load(), beta.load()};
        if (update.changes_nothing()) return;
        for (int k : block.threads(shared.tile.size)) {
            const X* left = &factors.left(shared.rows[k], 0);
            const X* right = &factors.right(shared.column(k), 0);
            const auto next = [](const X*& element, i64 stride) {
                element += stride;
                return element[-stride];
            };
            T sum{};
            constexpr int in_flight = 64 / sizeof(T);
            for (auto batch : batches<in_flight>(Range<int>{0, int(factors.left.cols), 1}))
                batch.each(
                    [&](int, X a, X b) { sum += term(a, b); },
                    batch.map([&](int) { return next(left, factors.left.column_stride); }),
                    batch.map([&](int) { return next(right, factors.right.column_stride); }));
            const i64 position = pattern.position(shared, k);
            if (position >= 0) store(update, position, conj_if(factors.conjugate_right, sum));
        }
    }

    DEVICE void multiply_tile(auto block, Shared& shared) const {
        const auto group = block.lockstep_group(lanes);
        for (int run = group.index(); (run * depth & -per_wave(block)) < shared.tile.size;
             run += group.count()) {
            Registers<T> sums = partial_dots(block.wave(), group.lane(), shared, run);
            const int own = spread_totals(group, sums);
            UNROLL
            for (int i = 0; i < depth; ++i)
                if (i * lanes < depth && group.lane() < depth)
                    shared.runs[run].results[own + i] = sums.at[i];
        }
    }

    /// This lane's part of the dot products of a run.
    DEVICE Registers<T> partial_dots(auto wave, int lane, const Shared& shared, int run) const {
        const Registers<J> rows = load_run<depth>(shared.rows + run * depth);
        u32 new_rows = 0;
        UNROLL
        for (int i = 1; i < depth; ++i)
            new_rows |= rows.at[i] != rows.at[i - 1] ? 1 << i : 0;
        const bool many_rows = wave.ballot(new_rows & (new_rows - 1));

        Registers<T> sums{};
        const Inner length = factors.left.cols;
        const auto each_step = [&](auto add) {
            for (Inner start = 0; start < length; start += lanes * n) {
                // A lane past the end of the rows reads their start, and adds nothing.
                conceal(lane);
                const Inner at = start + lane * n;
                add(Step{shared.rows + run * depth, shared.runs[run].columns, at < length ? at : 0,
                         at < length});
            }
        };
        if (many_rows)
            each_step([&](Step step) { add_in_any_rows(wave, step, sums); });
        else
            each_step([&](Step step) { add_in_two_rows(wave, step, new_rows, sums); });
        return sums;
    }

    template <int Count>
    DEVICE auto gather(const DenseMatrix<const X>& x, Inner at, const J* indices) const {
        const Slice from = slice(x, at);
        const Batch<Count, int> all({0, Count, 1});
        return all.map([&](int, J row) { return from[row]; }, load_run<Count>(indices));
    }

    /// A lane's part of one slice of `depth` staged entries. The waits in the functions that take
    /// it only stop the compiler from putting loads after the first use of another.
    struct Step {
        const J *rows, *columns;
        Inner at;
        bool counts;
    };

    DEVICE void add_in_any_rows(auto wave, Step step, Registers<T>& sums) const {
        constexpr int half = depth / 2;
        UNROLL
        for (int h = 0; h < depth; h += half) {
            const auto left = gather<half>(factors.left, step.at, step.rows + h);
            const auto right = gather<half>(factors.right, step.at, step.columns + h);
            wave.sync();
            if (!step.counts) continue;
            UNROLL
            for (int i = 0; i < half; ++i)
                add_terms(sums.at[h + i], left.at[i], right.at[i]);
        }
    }

    /// Where at most one entry starts a new row, the left factor costs two loads for them all.
    DEVICE void add_in_two_rows(auto wave, Step step, u32 new_rows, Registers<T>& sums) const {
        const auto right = gather<depth>(factors.right, step.at, step.columns);
        const Slice left = slice(factors.left, step.at);
        Wide<X, n> current = left[step.rows[0]];
        const Wide<X, n> last = left[step.rows[depth - 1]];
        wave.sync();
        if (!step.counts) return;
        conceal(new_rows);
        UNROLL
        for (int i = 0; i < depth; ++i) {
            if (i == depth - 1 || (i > 0 && (new_rows & 1 << i))) current = last;
            add_terms(sums.at[i], current, right.at[i]);
        }
    }

    /// Adds up the lanes' parts with about one shuffle for each entry: in each step, a lane hands
    /// half of its sums to another. It is left with depth / lanes totals, or one, of consecutive
    /// entries from the one that is returned.
    DEVICE int spread_totals(auto group, Registers<T>& sums) const {
        int first = 0, lane = group.lane();
        conceal(lane);
        UNROLL
        for (int step = 0; step < bit_width(depth - 1); ++step) {
            const int distance = 1 << step, half = depth / 2 >> step;
            if (distance >= lanes) continue;
            const bool keeps_later = lane & distance;
            UNROLL
            for (int i = 0; i < depth / 2; ++i) {
                if (i >= half) continue;
                const T earlier = sums.at[i], later = sums.at[i + half];
                sums.at[i] = (keeps_later ? later : earlier) +
                             group.shuffle(keeps_later ? earlier : later, lane ^ distance);
            }
            if (keeps_later) first += half;
        }
        for (int distance = depth; distance < lanes; distance *= 2)
            sums.at[0] += group.shuffle(sums.at[0], lane ^ distance);
        return first;
    }

    DEVICE void store(Update<T> update, i64 position, T sum) const {
        if constexpr (sizeof(X) == 2) {
            if (result.narrow) {
                X& stored = static_cast<X*>(result.values)[position];
                T value = update.beta == T{} ? T{} : T(stored);
                update(&value, sum);
                stored = X(value);
                return;
            }
        }
        update(static_cast<T*>(result.values) + position, sum);
    }
};

/// 16 bytes at a time, 8 if that is still several elements, and one element.
template <class X>
using SddmmWidths = std::conditional_t<
    (widest<X> > 2), List<Elements<widest<X>>, Elements<widest<X> / 2>, Elements<1>>,
    std::conditional_t<widest<X> == 2, List<Elements<2>, Elements<1>>, List<Elements<1>>>>;

/// (factors, arithmetic)
template <class X, class T>
using SddmmKernels = Each<Sddmm, IndexPairs, List<List<X, T>>, SddmmWidths<X>>;

using RealSddmmKernels = Concat<SddmmKernels<f32, f32>, SddmmKernels<f64, f64>>;
using ComplexSddmmKernels = Concat<SddmmKernels<c32, c32>, SddmmKernels<c64, c64>>;
using NarrowSddmmKernels = Concat<SddmmKernels<f16, f32>, SddmmKernels<bf16, f32>>;

}  // namespace anysparse
