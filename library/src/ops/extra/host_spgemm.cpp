#include "ops/extra/host_spgemm.hpp"

#include <atomic>

#include "device/host_vectors.hpp"
#include "ops/extra/column_sorter.hpp"
#include "runtime/host_threads.hpp"

namespace anysparse::ops {
namespace {

/// Hands runs of rows to threads as they become free, since a row's work is not known beforehand.
class RowRuns {
public:
    template <class Sum>
    explicit RowRuns(const Sum& sum)
        : threads(threads_for(sum)), rows_(sum.rows), length_(ceil_div(rows_, 48 * threads)) {}

    const i64 threads;

    /// `visit` should hold its operands by value, so that no store can alias them.
    void each(auto visit) {
        for (i64 first = taken_.fetch_add(length_); first < rows_;
             first = taken_.fetch_add(length_))
            for (i64 row = first, last = min(first + length_, rows_); row < last; ++row)
                visit(row);
    }

private:
    /// Each must have enough terms to repay waking it, and clearing its accumulator.
    static i64 threads_for(const auto& sum) {
        const double mean_of_b = static_cast<double>(sum.b.nnz) / max<i64>(sum.b.rows, 1);
        const double work = sum.a.nnz * (4 + mean_of_b) + sum.d.nnz + sum.rows;
        return clamp<double>(work / (4096 + sum.cols), 1, host_threads());
    }

    i64 rows_, length_;
    std::atomic<i64> taken_ = 0;
};

/// What a thread keeps for one column. It is valid only in the row whose mark it has, so that
/// nothing needs clearing.
template <class T>
struct Slot {
    u32 mark;
    [[no_unique_address]] T value;
};

u32 mark_of(i64 row) {
    return row + 1;
}

/// The rows of B that later entries of A will need may lie anywhere.
template <class I, class J, class T>
void prefetch_b(const ProductSum<I, J, T>& sum, i64 k) {
    constexpr i64 ahead = 4, cached_entries = 1 << 17;
    if (sum.b.nnz < cached_entries || k + 2 * ahead >= sum.a.nnz) return;
    __builtin_prefetch(sum.b.offsets + (sum.a.columns[k + 2 * ahead] - sum.a.base));
    const I first = sum.b.start(sum.a.columns[k + ahead] - sum.a.base);
    __builtin_prefetch(sum.b.columns + first);
    if constexpr (has_values<T>) __builtin_prefetch(sum.b.values + first);
}

/// Calls visit(column, value) for each term of a row, in the order of A's entries and then D's.
template <class I, class J, class T>
void each_term(const ProductSum<I, J, T>& sum, i64 row, auto visit) {
    const auto add = [&](const Csr<I, J, T>& matrix, Extent<I> extent, auto times) {
        for (i64 k = extent.first, last = k + extent.length; k < last; ++k)
            visit(i64{matrix.columns[k]} - matrix.base, times(k));
    };
    const auto nothing = [](i64) { return T{}; };
    const Extent<I> a = extent_of<I>(sum.a, row);
    for (i64 k = a.first, last = k + a.length; k < last; ++k) {
        prefetch_b(sum, k);
        if constexpr (has_values<T>)
            if (const T alpha = sum.alpha.load(); alpha != T{}) {
                const T factor = alpha * sum.a.values[k];
                add(sum.b, sum.b_row(k), [&](i64 at) { return factor * sum.b.values[at]; });
                continue;
            }
        add(sum.b, sum.b_row(k), nothing);
    }
    add(sum.d, extent_of<I>(sum.d, row), [&]([[maybe_unused]] i64 at) {
        if constexpr (has_values<T>)
            return scaled(sum.beta.load(), sum.d.values[at]);
        else
            return T{};
    });
}

/// One thread's memory for computing rows of C.
template <class T>
class Accumulator {
public:
    explicit Accumulator(i64 cols)
        : slots_(cols), list_(cols + ColumnSorter::padding), sorter_(cols) {}

    template <class I, class J>
    void fill(const ProductSum<I, J, T>& sum, const SparseResult<I, J, T>& c, i64 row) const {
        Slot<T>* const slots = slots_.get();
        i32 *const list = list_.get(), *end = list;
        const u32 mark = mark_of(row);
        each_term(sum, row, [&](i64 column, T value) {
            Slot<T>& slot = slots[column];
            if (slot.mark != mark) {
                slot = {mark, value};
                *end++ = column;
            } else if constexpr (has_values<T>) {
                slot.value += value;
            }
        });

        // The caller's offsets, and columns if it keeps them, need not fit the terms.
        const Extent<I> out = c.extent(row);
        if (!c.keeps_columns) {
            sorter_.sort({list, end});
            for (i64 k = 0, length = min<i64>(out.length, end - list); k < length; ++k)
                c.store(out.first + k, list[k], slots[list[k]].value);
            return;
        }
        for (i64 k = out.first; k < out.first + out.length; ++k) {
            const i64 column = i64{c.columns[k]} - c.base;
            const bool has_terms = u64(column) < u64(sum.cols) && slots[column].mark == mark;
            c.store(k, column, has_terms ? slots[column].value : T{});
        }
    }

private:
    ZeroedArray<Slot<T>> slots_;
    ZeroedArray<i32> list_;
    ColumnSorter sorter_;
};

}  // namespace

template <class I, class J>
void count_rows_on_host(const ProductSum<I, J, NoValue>& sum, I* lengths) {
    RowRuns runs(sum);
    on_host_threads(runs.threads, [&](int, int) {
        const ZeroedArray<u32> marks(sum.cols);
        runs.each([own = sum, lengths, marks = marks.get()](i64 row) {
            I length = 0;
            each_term(own, row, [&](i64 column, NoValue) {
                if (marks[column] == mark_of(row)) return;
                marks[column] = mark_of(row);
                ++length;
            });
            lengths[row] = length;
        });
    });
}

template <class I, class J, class T>
void fill_rows_on_host(const ProductSum<I, J, T>& sum, const SparseResult<I, J, T>& c) {
    RowRuns runs(sum);
    on_host_threads(runs.threads, [&](int, int) {
        const Accumulator<T> accumulator(sum.cols);
        with_host_vectors([&](auto) {
            runs.each([own = sum, c, &accumulator](i64 row) { accumulator.fill(own, c, row); });
        });
    });
}

#define INSTANTIATE_FILL(I, J, T)                                                                  \
    template void fill_rows_on_host(const ProductSum<I, J, T>&, const SparseResult<I, J, T>&)
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define INSTANTIATE(I, J)                                                                          \
    template void count_rows_on_host(const ProductSum<I, J, NoValue>&, I*);                        \
    INSTANTIATE_FILL(I, J, NoValue);                                                               \
    INSTANTIATE_FILL(I, J, f32);                                                                   \
    INSTANTIATE_FILL(I, J, f64);                                                                   \
    INSTANTIATE_FILL(I, J, c32);                                                                   \
    INSTANTIATE_FILL(I, J, c64)
// NOLINTEND(bugprone-macro-parentheses)
INSTANTIATE(i32, i32);
INSTANTIATE(i64, i32);
INSTANTIATE(i64, i64);

}  // namespace anysparse::ops
