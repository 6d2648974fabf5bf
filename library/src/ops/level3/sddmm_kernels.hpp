#pragma once

#include "device/conceal.hpp"
#include "ops/dense_matrix.hpp"
#include "ops/level3/sampled_pattern.hpp"
#include "ops/scalar.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// The factors of a sampled product. Entry (i, j) is the dot product of row i of `left` with row j
/// of `right`.
template <class X>
struct Factors {
    DenseMatrix<const X> left, right;
    bool conjugate_left, conjugate_right;

    /// Those of the transposed product.
    Factors swapped() const { return {right, left, conjugate_right, conjugate_left}; }
};

/// The values of the result. They have the compute type, or else that of the 16-bit factors.
struct SampledValues {
    void* values;
    bool narrow;
};

/// C = alpha * (left * transpose(right) at the entries of C) + beta * C. If `IsWide`, the factors'
/// rows are contiguous and are read 16 bytes at a time; if not, they may have any strides.
template <class I, class J, class X, class T, class IsWide>
struct Sddmm {
    static constexpr int threads = 128;
    static constexpr int depth = 8;  // consecutive entries that a group of lanes has in flight
    static constexpr int resident_blocks = sizeof(J) + sizeof(T) <= 8 ? 5 : 4;
    static constexpr int n = IsWide::value ? widest<X> : 1;
    /// A group reads at most a cache line of a row at a time.
    static constexpr int most_lanes = min<int>(128 / (n * sizeof(X)), 32);

    SampledPattern<I, J> pattern;
    Factors<X> factors;
    Scalar<T> alpha, beta;
    SampledValues result;
    int lanes;

    struct Shared : SampledPattern<I, J>::Shared {
        T sums[SampledPattern<I, J>::capacity];
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto index : block.tiles(pattern.tiling.count)) {
            const auto tile = pattern.stage(block, shared, index, depth);
            block.sync();
            if constexpr (block.serial) {
                for (int k = 0; k < tile.size; ++k)
                    shared.sums[k] = dot(shared.rows[k], shared.columns[k]);
            } else {
                multiply_tile(block, shared, tile.size);
            }
            block.sync();
            const Update<T> update{alpha.load(), beta.load()};
            if (update.changes_nothing()) return;
            for (int k : block.threads(tile.size))
                if (const i64 position = pattern.position(shared, tile, k); position >= 0)
                    store(update, position, conj_if(factors.conjugate_right, shared.sums[k]));
        }
    }

private:
    template <class V>
    using Registers = Batch<depth, int>::Registers<V>;
    using Inner = std::conditional_t<IsWide::value, u32, u64>;

    /// The elements [at, at + n) of each row of a factor.
    struct Slice {
        const char* start;
        Inner row_bytes;

        /// The row's number includes the base.
        DEVICE Wide<X, n> operator[](J row) const {
            const u64 offset = u64{std::make_unsigned_t<J>(row)} * row_bytes;
            return load_wide<n>(reinterpret_cast<const X*>(start + offset));
        }
    };

    /// Calls visit(left, right) for every `step`th slice from `first` on.
    DEVICE void each_slice(int first, int step, auto visit) const {
        for (Inner at = first * n; at < Inner(factors.left.cols); at += step * n) {
            // Otherwise the compiler keeps a pointer for each row, and runs out of registers.
            conceal(at);
            const auto slice = [&](const DenseMatrix<const X>& x) {
                Inner row_bytes = x.row_stride * sizeof(X);
                conceal(row_bytes);
                const X* const origin = x.values - pattern.base * x.row_stride;
                return Slice{reinterpret_cast<const char*>(
                                 origin + (IsWide::value ? at : at * x.column_stride)),
                             row_bytes};
            };
            visit(slice(factors.left), slice(factors.right));
        }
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
        each_slice(0, 1, [&](Slice left, Slice right) {
            const Wide<X, n> a = left[row], b = right[column];
            for (int e = 0; e < n; ++e)
                sums[e] += term(a.at[e], b.at[e]);
        });
        for (const T part : sums)
            sum += part;
        return sum;
    }

    DEVICE void multiply_tile(auto block, Shared& shared, int size) const {
        const auto wave = block.wave();
        const auto group = block.lockstep_group(lanes);
        const int in_wave = (wave.lane() >> __builtin_ctz(lanes)) * depth;
        for (int first = group.index() * depth; first - in_wave < size;
             first += group.count() * depth) {
            // A group past the end repeats the wave's first entries, and stores nothing.
            const int from = first < size ? first : first - in_wave;
            const Registers<J> rows = staged(shared.rows + from);
            const Registers<J> columns = staged(shared.columns + from);
            bool many_rows = false;
            UNROLL
            for (const J row : rows.at)
                many_rows |= row != rows.at[0] && row != rows.at[depth - 1];
            Registers<T> sums = wave.ballot(many_rows) ? dots_in_any_rows(group, rows, columns)
                                                       : dots_in_two_rows(group, rows, columns);
            const int own = first + spread_totals(group, sums);
            const bool stores = first < size && group.lane() < depth;
            UNROLL
            for (int i = 0; i < depth; ++i)
                if (i * lanes < depth && stores) shared.sums[own + i] = sums.at[i];
        }
    }

    DEVICE static Registers<J> staged(const J* indices) {
        Wide<J> parts[depth / widest<J>];
        UNROLL
        for (int p = 0; p < depth / widest<J>; ++p)
            parts[p] = load_wide<widest<J>>(indices + p * widest<J>);
        return bits_as<Registers<J>>(parts);
    }

    /// This lane's part of each dot product.
    DEVICE Registers<T> dots_in_any_rows(auto group, const Registers<J>& rows,
                                         const Registers<J>& columns) const {
        Registers<T> sums{};
        each_slice(group.lane(), lanes, [&](Slice left, Slice right) {
            UNROLL
            for (int i = 0; i < depth; ++i)
                add_terms(sums.at[i], left[rows.at[i]], right[columns.at[i]]);
        });
        return sums;
    }

    /// Where every entry is in the first one's row or the last one's, the left factor costs two
    /// loads for them all.
    DEVICE Registers<T> dots_in_two_rows(auto group, const Registers<J>& rows,
                                         const Registers<J>& columns) const {
        Registers<T> sums{};
        each_slice(group.lane(), lanes, [&](Slice left, Slice right) {
            const Wide<X, n> upper = left[rows.at[0]], lower = left[rows.at[depth - 1]];
            UNROLL
            for (int i = 0; i < depth; ++i)
                add_terms(sums.at[i], rows.at[i] == rows.at[0] ? Wide(upper) : Wide(lower),
                          right[columns.at[i]]);
        });
        return sums;
    }

    /// Adds up the lanes' parts with about one shuffle for each entry: in each step, a lane hands
    /// half of its sums to another. It is left with depth / lanes totals, or one, of consecutive
    /// entries from the one that is returned.
    DEVICE int spread_totals(auto group, Registers<T>& sums) const {
        int first = 0;
        UNROLL
        for (int step = 0; step < bit_width(depth - 1); ++step) {
            const int distance = 1 << step, half = depth / 2 >> step;
            if (distance >= lanes) continue;
            const bool keeps_later = group.lane() & distance;
            UNROLL
            for (int i = 0; i < depth / 2; ++i) {
                if (i >= half) continue;
                const T earlier = sums.at[i], later = sums.at[i + half];
                sums.at[i] = (keeps_later ? later : earlier) +
                             group.shuffle(keeps_later ? earlier : later, group.lane() ^ distance);
            }
            if (keeps_later) first += half;
        }
        for (int distance = depth; distance < min(lanes, most_lanes); distance *= 2)
            sums.at[0] += group.shuffle(sums.at[0], group.lane() ^ distance);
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

/// (factors, arithmetic). One c64 fills a wide load by itself, so it has only the general kernel.
template <class X, class T>
using SddmmKernels = Each<Sddmm, IndexPairs, List<List<X, T>>,
                          std::conditional_t<(widest<X> > 1), List<std::true_type, std::false_type>,
                                             List<std::false_type>>>;

using RealSddmmKernels = Concat<SddmmKernels<f32, f32>, SddmmKernels<f64, f64>>;
using ComplexSddmmKernels = Concat<SddmmKernels<c32, c32>, SddmmKernels<c64, c64>>;
using NarrowSddmmKernels = Concat<SddmmKernels<f16, f32>, SddmmKernels<bf16, f32>>;

}  // namespace anysparse
