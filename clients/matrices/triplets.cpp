#include "matrices/triplets.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace anysparse::clients {
namespace {

using std::int64_t;

struct Entry {
    int64_t column;
    double real, imag;
};

double value_at(const std::vector<double>& values, int64_t k) {
    return values.empty() ? 0 : values[k];
}

void store(HostMatrix& a, int64_t k, const Entry& entry) {
    a.columns[k] = entry.column;
    if (!a.real.empty()) a.real[k] = entry.real;
    if (!a.imag.empty()) a.imag[k] = entry.imag;
}

/// Sizes the arrays of `a` for its offsets, leaving out the values that `source` lacks.
void fit_arrays(HostMatrix& a, const Triplets& source) {
    a.columns.resize(a.offsets.back());
    if (!source.real.empty()) a.real.resize(a.offsets.back());
    if (!source.imag.empty()) a.imag.resize(a.offsets.back());
}

/// Calls `visit(row, entry)` for every listed or implied entry, from the last to the first.
void for_each_backwards(const Triplets& t, const auto& visit) {
    const double real_sign = t.symmetry == Symmetry::skew_symmetric ? -1 : 1;
    const double imag_sign = t.symmetry == Symmetry::symmetric ? 1 : -1;
    for (int64_t k = std::ssize(t.positions) - 1; k >= 0; --k) {
        const auto [row, col] = t.positions[k];
        const double real = value_at(t.real, k), imag = value_at(t.imag, k);
        visit(row, Entry{col, real, imag});
        if (t.symmetry != Symmetry::general && row != col)
            visit(col, Entry{row, real_sign * real, imag_sign * imag});
    }
}

HostMatrix group_by_row(const Triplets& t) {
    HostMatrix a{.rows = t.rows, .cols = t.cols, .offsets = std::vector<int64_t>(t.rows + 1)};
    for_each_backwards(t, [&](int64_t row, const Entry&) { ++a.offsets[row]; });
    std::partial_sum(a.offsets.begin(), a.offsets.end(), a.offsets.begin());
    fit_arrays(a, t);
    // Each offset starts at its row's end and is counted down to the row's start.
    for_each_backwards(t,
                       [&](int64_t row, const Entry& entry) { store(a, --a.offsets[row], entry); });
    return a;
}

/// Sorts `entries`, sums repeats and stores them from `next` on. Returns the next free place.
int64_t store_merged(HostMatrix& a, int64_t next, std::vector<Entry>& entries) {
    if (!std::ranges::is_sorted(entries, {}, &Entry::column))  // sorting allocates
        std::ranges::stable_sort(entries, {}, &Entry::column);
    for (auto entry = entries.begin(); entry != entries.end();) {
        Entry sum = *entry;
        for (++entry; entry != entries.end() && entry->column == sum.column; ++entry) {
            sum.real += entry->real;
            sum.imag += entry->imag;
        }
        store(a, next++, sum);
    }
    return next;
}

void merge_rows(HostMatrix& a) {
    std::vector<Entry> entries;
    int64_t next = 0;
    for (int64_t row = 0; row < a.rows; ++row) {
        const int64_t begin = a.offsets[row], end = a.offsets[row + 1];
        const auto first = a.columns.begin() + begin, last = a.columns.begin() + end;
        a.offsets[row] = next;
        if (next == begin && std::adjacent_find(first, last, std::greater_equal{}) == last) {
            next = end;
            continue;
        }
        entries.clear();
        for (int64_t k = begin; k < end; ++k)
            entries.push_back({a.columns[k], value_at(a.real, k), value_at(a.imag, k)});
        next = store_merged(a, next, entries);
    }
    a.offsets.back() = next;
}

}  // namespace

HostMatrix to_csr(const Triplets& triplets) {
    HostMatrix a = group_by_row(triplets);
    merge_rows(a);
    fit_arrays(a, triplets);
    return a;
}

}  // namespace anysparse::clients
