#include "matrices/triplets.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace anysparse::clients {
namespace {

using std::int64_t;

/// An entry of a row as one number, which orders by column and then by place in the list.
struct Key {
    int64_t bits;

    static Key of(int64_t column, int64_t place, bool mirrored) {
        return {column << 32 | place << 1 | int64_t{mirrored}};
    }
    int64_t column() const { return bits >> 32; }
    int64_t place() const { return (bits & 0xffff'ffff) >> 1; }
    bool mirrored() const { return (bits & 1) != 0; }
};

/// Calls `visit(row, key)` for every listed or implied entry, from the last to the first.
void for_each_backwards(const Triplets& t, const auto& visit) {
    for (int64_t k = std::ssize(t.positions) - 1; k >= 0; --k) {
        const auto [row, col] = t.positions[k];
        visit(row, Key::of(col, k, false));
        if (t.symmetry != Symmetry::general && row != col) visit(col, Key::of(row, k, true));
    }
}

/// A matrix with no values, whose columns hold each row's keys.
HostMatrix keys_by_row(const Triplets& t) {
    HostMatrix a{.rows = t.rows, .cols = t.cols, .offsets = std::vector<int64_t>(t.rows + 1)};
    for_each_backwards(t, [&](int64_t row, Key) { ++a.offsets[row]; });
    std::partial_sum(a.offsets.begin(), a.offsets.end(), a.offsets.begin());
    a.columns.resize(a.offsets.back());
    // Each offset starts at its row's end and is counted down to the row's start.
    for_each_backwards(t, [&](int64_t row, Key key) { a.columns[--a.offsets[row]] = key.bits; });
    return a;
}

bool is_large(const HostMatrix& a) {
    return a.nnz() > 100'000;
}

void sort_rows(HostMatrix& a) {
#pragma omp parallel for schedule(dynamic, 256) if (is_large(a))
    for (int64_t row = 0; row < a.rows; ++row)
        std::sort(a.columns.begin() + a.offsets[row], a.columns.begin() + a.offsets[row + 1]);
}

/// The real or imaginary part of each key's value, or nothing if the list has none.
std::vector<double> values_of_keys(const HostMatrix& a, const std::vector<double>& listed,
                                   bool negate_mirrored) {
    if (listed.empty()) return {};
    const double signs[] = {1, negate_mirrored ? -1.0 : 1.0};
    std::vector<double> values(a.nnz());
#pragma omp parallel for if (is_large(a))
    for (int64_t k = 0; k < a.nnz(); ++k) {
        const Key key{a.columns[k]};
        values[k] = signs[key.mirrored() ? 1 : 0] * listed[key.place()];
    }
    return values;
}

/// Replaces each row's sorted keys by its distinct columns, and sums the values of repeats.
void merge_repeats(HostMatrix& a) {
    int64_t last = -1;
    for (int64_t row = 0; row < a.rows; ++row) {
        int64_t previous = -1;
        for (int64_t k = std::exchange(a.offsets[row], last + 1); k < a.offsets[row + 1]; ++k) {
            const int64_t column = Key{a.columns[k]}.column();
            const bool repeat = column == std::exchange(previous, column);
            if (!repeat) a.columns[++last] = column;
            if (!a.real.empty()) a.real[last] = repeat ? a.real[last] + a.real[k] : a.real[k];
            if (!a.imag.empty()) a.imag[last] = repeat ? a.imag[last] + a.imag[k] : a.imag[k];
        }
    }
    a.offsets.back() = last + 1;
    a.columns.resize(last + 1);
    if (!a.real.empty()) a.real.resize(last + 1);
    if (!a.imag.empty()) a.imag.resize(last + 1);
}

}  // namespace

HostMatrix to_csr(const Triplets& triplets) {
    HostMatrix a = keys_by_row(triplets);
    sort_rows(a);
    a.real = values_of_keys(a, triplets.real, triplets.symmetry == Symmetry::skew_symmetric);
    a.imag = values_of_keys(a, triplets.imag, triplets.symmetry != Symmetry::symmetric);
    merge_repeats(a);
    return a;
}

}  // namespace anysparse::clients
