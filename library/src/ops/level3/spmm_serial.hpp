#pragma once

#include "device/host_vectors.hpp"
#include "device/range.hpp"
#include "ops/level3/spmm_factors.hpp"

namespace anysparse {

/// How a CPU thread multiplies whole rows of A by a panel of B that has wide rows. It stages
/// nothing, and keeps a run of adjacent sums in registers.
template <class I, class J, class A, class X, class T, bool Blocked>
class SerialSpmm {
public:
    SerialSpmm(const SparseFactor<I, J, A>& a, const DenseFactors<X, T>& panel, bool conjugate)
        : a_(a), b_(panel.b), c_(panel.c), update_{panel.alpha.load(), panel.beta.load()},
          conjugate_a_(conjugate != panel.conjugate_b), conjugate_b_(panel.conjugate_b) {}

    void multiply(Range<i64> rows) const {
        if (update_.changes_nothing()) return;
        if constexpr (in_vectors)
            with_host_vectors([&]<int Bytes>(VectorBytes<Bytes>) {
                multiply<4 * Bytes / sizeof(T), Bytes>(rows, 0);
            });
        else
            multiply<4 * widest<T>, sizeof(T)>(rows, 0);
    }

private:
    static constexpr bool in_vectors = std::is_floating_point_v<X>;

    /// The columns from `left` on, in runs of N and then in shorter ones. B's rows are padded to
    /// whole words.
    template <int N, int Bytes>
    void multiply(Range<i64> rows, i64 left) const {
        const SerialSpmm own = *this;  // a copy, which no store can alias
        for (; left + N - widest<T> < c_.cols; left += N)
            for (const i64 row : rows)
                for (i64 i = 0; i < own.height(); ++i)
                    own.multiply_run<N, min<int>(Bytes, N * sizeof(T))>(row, i, left);
        if constexpr (N > widest<T>) multiply<(in_vectors ? N / 2 : widest<T>), Bytes>(rows, left);
    }

    i64 height() const { return Blocked ? a_.block.rows : 1; }

    /// N adjacent elements of row i of a block row.
    template <int N, int Bytes>
    void multiply_run(i64 row, i64 i, i64 left) const {
        T* const out = &c_(row * height() + i, left);
        if constexpr (in_vectors) {
            using Vector = typename HostVectorOf<T, Bytes>::type;
            constexpr int lanes = Bytes / sizeof(T), count = N / lanes;
            Vector sums[count]{};
            each_term(row, i, left, [&](T value, const X* operands) {
                for (int j = 0; j < count; ++j)
                    sums[j] += value * reinterpret_cast<const Vector*>(operands)[j];
            });
            if (left + N > c_.cols || update_.alpha == 0) {
                T totals[N];
                for (int j = 0; j < count; ++j)
                    reinterpret_cast<Vector*>(totals)[j] = sums[j];
                return store(out, totals, left);
            }
#pragma GCC unroll 4
            for (int j = 0; j < count; ++j)
                store_vector<Bytes>(out + j * lanes * c_.column_stride, sums[j]);
        } else {
            T sums[N]{};
            each_term(row, i, left, [&](T value, const X* operands) {
                for (int j = 0; j < N; ++j)
                    sums[j] += product<T>(value, operands[j]);
            });
            store(out, sums, left);
        }
    }

    template <int N>
    void store(T* out, const T (&sums)[N], i64 left) const {
        for (int j = 0; j < min<i64>(N, c_.cols - left); ++j)
            update_(out + j * c_.column_stride, conj_if(conjugate_b_, sums[j]));
    }

    /// As Update, for an alpha that is not 0.
    template <int Bytes>
    void store_vector(T* out, const typename HostVectorOf<T, Bytes>::type& sums) const {
        using Vector = typename HostVectorOf<T, Bytes>::type;
        constexpr int lanes = Bytes / sizeof(T);
        const Vector scaled = update_.alpha * sums;
        if (c_.column_stride == 1) {
            Vector& to = *reinterpret_cast<Vector*>(out);
            to = update_.beta == 0 ? scaled : scaled + update_.beta * to;
            return;
        }
#pragma GCC unroll 8
        for (int j = 0; j < lanes; ++j, out += c_.column_stride)
            *out = update_.beta == 0 ? scaled[j] : scaled[j] + update_.beta * *out;
    }

    /// Calls add(value, operands) for each value in row i of a block row, with its row of B.
    void each_term(i64 row, i64 i, i64 left, auto add) const {
        const auto term = [&](A stored, i64 b_row) {
            add(conj_if(conjugate_a_, convert<T>(stored)),
                b_.values + left + b_row * b_.row_stride);
        };
        for (i64 k = a_.start(row), last = a_.start(row + 1); k < last; ++k) {
            if constexpr (!Blocked) {
                term(a_.values[k], i64{a_.columns[k * a_.index_step]} - a_.base);
            } else {
                const i64 position = a_.position(row, k), column = a_.column(position);
                for (i64 j = 0; a_.has_column(column) && j < a_.block.cols; ++j)
                    term(a_.value(position, i, j), column * a_.block.cols + j);
            }
        }
    }

    SparseFactor<I, J, A> a_;
    DenseMatrix<const X> b_;
    DenseMatrix<T> c_;
    Update<T> update_;
    bool conjugate_a_, conjugate_b_;
};

template <bool Blocked, class I, class J, class A, class X, class T>
void multiply_serially(const SparseFactor<I, J, A>& a, const DenseFactors<X, T>& panel,
                       bool conjugate, Range<i64> rows) {
    SerialSpmm<I, J, A, X, T, Blocked>(a, panel, conjugate).multiply(rows);
}

}  // namespace anysparse
