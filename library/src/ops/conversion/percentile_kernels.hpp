#pragma once

#include <limits>

#include "ops/dense_matrix.hpp"
#include "ops/variants.hpp"

// Finds the magnitude of a given rank, one byte at a time from the top. Without their signs,
// floating-point numbers are ordered as their bits are.
namespace anysparse {

template <class R>
struct RankSearch {
    using Bits = RawOf<R>::Word;
    static constexpr int digit_bits = 8, digits = 1 << digit_bits;

    i64 counts[digits];  // of the next digit, among the values that start with `prefix`
    i64 smaller;         // how many values start with something less
    Bits prefix;
    R result;
};

template <class R>
struct CountMagnitudes {
    using Search = RankSearch<R>;
    static constexpr int threads = 256, length = 8192;

    DenseMatrix<const R> matrix;  // row-major
    int shift;
    Search* search;

    struct Shared {
        u32 counts[Search::digits];
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        const i64 size = matrix.rows * matrix.cols;
        const auto prefix = search->prefix;
        for (auto tile : block.tiles(ceil_div(size, length))) {
            for (int digit : block.threads(Search::digits))
                shared.counts[digit] = 0;
            block.sync();
            for (i64 k : block.threads(tile * length, min(size, (tile + 1) * length))) {
                const auto lead = key(matrix(k / matrix.cols, k % matrix.cols)) >> shift;
                if (lead / Search::digits == prefix)
                    fetch_add(shared.counts + lead % Search::digits, 1);
            }
            block.sync();
            for (int digit : block.threads(Search::digits))
                if (shared.counts[digit]) fetch_add(search->counts + digit, shared.counts[digit]);
        }
    }

private:
    /// NaN counts as infinity.
    static DEVICE Search::Bits key(R value) {
        using Bits = Search::Bits;
        return min(bits_as<Bits>(value) & ~Bits{0} >> 1,
                   bits_as<Bits>(std::numeric_limits<R>::infinity()));
    }
};

template <class R>
struct ChooseDigit {
    using Search = RankSearch<R>;
    static constexpr int threads = 64;

    i64 rank;
    Search* search;

    DEVICE void operator()(auto block) const {
        if (!block.leads()) return;
        int digit = 0;
        i64 smaller = search->smaller;
        while (digit < Search::digits - 1 && smaller + search->counts[digit] <= rank)
            smaller += search->counts[digit++];
        search->smaller = smaller;
        search->prefix = search->prefix * Search::digits + digit;
        search->result = bits_as<R>(search->prefix);
        for (i64& count : search->counts)
            count = 0;
    }
};

using PercentileKernels =
    Concat<Each<CountMagnitudes, List<f32, f64>>, Each<ChooseDigit, List<f32, f64>>>;

}  // namespace anysparse
