#pragma once

#include "device/batch.hpp"
#include "ops/conversion/marks.hpp"
#include "ops/dense_matrix.hpp"
#include "ops/index_array.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// What can be told of the rows of a selection. Each array may be absent.
struct SelectedRows {
    IndicesOut offsets{}, lengths{};
};

struct CountMarked {
    static constexpr int threads = 256;

    Marks marks;
    i64 rows;
    IndicesIn source_offsets;  // absent for a dense matrix
    SelectedRows out;

    DEVICE void operator()(auto block) const {
        for (auto row : block.items(rows + 1)) {
            const i64 start = marked_before(row);
            if (out.offsets) out.offsets.set(row, start);
            if (out.lengths && row < rows) out.lengths.set(row, marked_before(row + 1) - start);
        }
    }

private:
    DEVICE i64 marked_before(i64 row) const {
        if (marks.size == 0) return 0;
        return source_offsets ? marks.rank(source_offsets[row])
                              : marks.ranks[row * marks.words_per_row];
    }
};

/// Where the entries of a selection go.
template <class T>
struct SelectedEntries {
    T* values;
    IndicesOut columns;
    IndicesOut rows{};  // only for a dense source, and only if wanted
    i64 capacity = INT64_MAX;
    IndicesOut offsets{};  // likewise
};

/// Each thread takes a place in the result and finds the marked element that goes there, so that
/// writes are adjacent and nothing else of the source is read.
template <class T>
struct CopyMarked {
    static constexpr int threads = 256, most_words = 256;

    Marks marks;
    int words_per_tile;
    DenseMatrix<const T> source;
    IndicesIn source_columns;  // absent for a dense matrix
    SelectedEntries<T> out;

    struct Shared {
        u64 words[most_words];
        i64 rows[most_words];
        int ranks[most_words];  // from the tile's first
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto tile : block.tiles(ceil_div(marks.size, words_per_tile))) {
            const i64 first = tile * words_per_tile;
            const int words = min<i64>(words_per_tile, marks.size - first);
            const i64 start = marks.ranks[first], end = marks.ranks[first + words];
            for (int w : block.threads(words)) {
                shared.words[w] = marks.words[first + w];
                shared.ranks[w] = marks.ranks[first + w] - start;
                const i64 row = shared.rows[w] = u64(first + w) / u64(marks.words_per_row);
                if (out.offsets && row * marks.words_per_row == first + w)
                    out.offsets.set(row, start + shared.ranks[w]);
            }
            if (out.offsets && first + words == marks.size && block.leads())
                out.offsets.set(source.rows, end);
            block.sync();
            const auto fetch = [&](int k) {
                const int w =
                    partition_point(1, words, [&](int v) { return shared.ranks[v] <= k; }) - 1;
                const i64 row = shared.rows[w];
                const i64 column = (first + w - row * marks.words_per_row) * Marks::word_bits +
                                   select_bit(shared.words[w], k - shared.ranks[w]);
                if (out.rows) out.rows.set(start + k, row);
                return Entry{source(row, column), source_columns ? source_columns[column] : column};
            };
            const auto store = [&](int k, Entry entry) {
                out.values[start + k] = entry.value;
                out.columns.set(start + k, entry.column);
            };
            const int count = max<i64>(min(end, out.capacity) - start, 0);
            for (auto batch : batches<4>(block.threads(count)))
                batch.each(store, batch.map(fetch));
        }
    }

private:
    struct Entry {
        T value;
        i64 column;
    };
};

using SelectionKernels = Concat<List<CountMarked>, Each<CopyMarked, RawValues>>;

}  // namespace anysparse
