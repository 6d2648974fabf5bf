#pragma once

#include "ops/extra/row_queue.hpp"

// The rows of a sparse product that have so few terms that one thread merges the rows of B.
namespace anysparse {

/// A cursor in each of the ascending rows of B that one row of A needs.
template <class I, class J, class T>
class RowMerger {
public:
    static constexpr int ways = 8, most_terms = 56;

    DEVICE RowMerger(const ProductSum<I, J, T>& sum, Extent<I> a) : b_(sum.b) {
        i64 terms = 0;
        UNROLL
        for (int w = 0; w < ways; ++w) {
            // With no branch round them, the loads overlap.
            const I entry = a.length > 0 ? a.first + min<I>(w, a.length - 1) : 0;
            const J row = sum.a.columns[entry] - sum.a.base;
            next_[w] = b_.start(row);
            end_[w] = b_.start(row + 1);
            if (w >= a.length) end_[w] = next_[w];
            if constexpr (has_values<T>) factors_[w] = sum.alpha.load() * sum.a.values[entry];
            terms += end_[w] - next_[w];
        }
        fits_ = a.length <= ways && terms <= most_terms;
    }

    DEVICE bool fits() const { return fits_; }

    /// Calls write(rank, column, value) for each column in turn, and returns their number.
    DEVICE int run(auto write) {
        Column heads[ways];
        UNROLL
        for (int w = 0; w < ways; ++w)
            heads[w] = head(w);
        for (int rank = 0;; ++rank) {
            Column column = heads[0];
            UNROLL
            for (int w = 1; w < ways; ++w)
                column = min(column, heads[w]);
            if (column == exhausted) return rank;
            T of_b[ways], total{};
            bool holds[ways];
            UNROLL
            for (int w = 0; w < ways; ++w) {
                holds[w] = heads[w] == column;
                if constexpr (has_values<T>) of_b[w] = holds[w] ? b_.values[next_[w]] : T{};
                next_[w] += holds[w];
                if (holds[w]) heads[w] = exhausted;
                if (holds[w] & (next_[w] < end_[w])) heads[w] = b_.columns[next_[w]];
            }
            if constexpr (has_values<T>) {
                UNROLL
                for (int w = 0; w < ways; ++w)
                    if (holds[w]) total += factors_[w] * of_b[w];
            }
            write(rank, J(column - b_.base), total);
        }
    }

private:
    using Column = std::make_unsigned_t<J>;
    static constexpr Column exhausted = ~Column{0};

    DEVICE Column head(int w) const {
        return next_[w] < end_[w] ? b_.columns[next_[w]] : exhausted;
    }

    const Csr<I, J, T>& b_;
    I next_[ways], end_[ways];
    T factors_[ways];
    bool fits_;
};

/// Counts or fills the rows that it can, of a product in which A and B have entries and D has none.
template <class I, class J, class T>
struct MergeRows {
    static constexpr int threads = 128;
    /// A GPU gathers a tile's first entries in shared memory, to store them together.
    static constexpr int capacity = (24 << 10) / (sizeof(J) + max(sizeof(T), sizeof(J)));

    ProductSum<I, J, T> sum;
    ProductState* state;
    u8* merged;  // for each row
    I* lengths;  // if null, `c` is written
    SparseResult<I, J, T> c;

    struct Shared {
        T values[has_values<T> ? capacity : 1];
        J columns[capacity];
    };

    constexpr i64 tiles() const { return ceil_div(sum.rows, threads); }

    DEVICE void operator()(auto block, Shared& shared) const {
        const bool fills = has_values<T> || !lengths;
        for (auto tile : block.tiles(tiles())) {
            const i64 first = tile * threads, last = min(first + threads, sum.rows);
            Extent<I> staged{};
            if (fills && !block.serial)
                staged = {c.offsets[first] - c.base,
                          min<I>(c.offsets[last] - c.offsets[first], capacity)};
            bool leaves_rows = false;
            for (i64 row : block.threads(first, last)) {
                const bool done = merge(shared, staged, row, fills);
                merged[row] = done;
                leaves_rows |= !done;
            }
            const auto wave = block.wave();
            if (wave.ballot(leaves_rows) && wave.leads() &&
                Board<i64>{&state->unmerged}.peek(0) == 0)
                fetch_add(&state->unmerged, 1);
            block.sync();
            // What this stores for a row that is not done, a later kernel replaces.
            for (int k : block.threads(int(staged.length)))
                c.store(staged.first + k, shared.columns[k], shared.values[has_values<T> ? k : 0]);
        }
    }

private:
    DEVICE bool merge(Shared& shared, Extent<I> staged, i64 row, bool fills) const {
        const Extent<I> out = fills ? c.extent(row) : Extent<I>{};
        RowMerger<I, J, T> merger(sum, extent_of<I>(sum.a, row));
        if (!merger.fits() || !state->b_ascends) return false;
        bool drops_terms = false;
        if constexpr (has_values<T>) drops_terms = sum.alpha.load() == T{};
        const int length = merger.run([&](int rank, J column, T value) {
            if (rank >= out.length) return;
            if (drops_terms) value = T{};
            const u64 place = out.first + rank - staged.first;
            if (place >= u64(staged.length)) return c.store(out.first + rank, column, value);
            shared.columns[place] = column;
            if constexpr (has_values<T>) shared.values[place] = value;
        });
        if (!fills) lengths[row] = length;
        return !fills || length == out.length;
    }
};

}  // namespace anysparse
