#pragma once

#include "device/atomics.hpp"
#include "device/block.hpp"
#include "device/search.hpp"
#include "device/type_list.hpp"
#include "ops/triangular/schedule.hpp"
#include "ops/triangular/triangle.hpp"

namespace anysparse {

/// Adds up the block's counts. `total` starts as zero.
DEVICE void add_to_total(auto block, SumStorage<i64>& storage, i64* total, i64 count) {
    count = block.sum(count, storage);
    if (block.leads() && count != 0) fetch_add(total, count);
}

struct PatternFaults {
    i64 offsets, indices, descents;
};

/// Counts what would make a pattern unsafe to follow. With no rows, the indices are one long row.
struct CheckPattern {
    static constexpr int threads = 256, length = 16 * threads;

    BlockPattern pattern;
    i64 cols;
    PatternFaults* faults;

    using Shared = SumStorage<i64>;

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto tile : block.tiles(ceil_div(max(pattern.rows, pattern.nnz), length))) {
            const i64 first = tile * length;
            PatternFaults found{};
            // Indices may descend only where a row starts, so the two counts must cancel.
            for (auto k : block.threads(first, min(first + length, pattern.nnz))) {
                const i64 column = pattern.columns[k];
                found.indices += column < 0 || column >= cols;
                found.descents += descends(k);
            }
            for (auto row : block.threads(first, min(first + length, pattern.rows))) {
                const i64 start = pattern.start(row), end = pattern.start(row + 1);
                if (start < 0 || start > end || end > pattern.nnz || (row == 0 && start != 0) ||
                    (row == pattern.rows - 1 && end != pattern.nnz))
                    ++found.offsets;
                else if (start < end)
                    found.descents -= descends(start);
            }
            add_to_total(block, shared, &faults->offsets, found.offsets);
            add_to_total(block, shared, &faults->indices, found.indices);
            add_to_total(block, shared, &faults->descents, found.descents);
        }
    }

private:
    DEVICE bool descends(i64 k) const {
        return pattern.columns[max<i64>(k - 1, 0)] > pattern.columns[k];
    }
};

/// The lowest block rows whose diagonal is missing or repeated. Every bit is set if there is none.
struct DiagonalFaults {
    u64 missing, repeated;
};

struct TriangleSurvey {
    DiagonalFaults diagonal;
    i64 nodes[width_choices];  // how many a schedule would have at each width
};

/// Writes Triangle::edges.
struct FindEdges {
    static constexpr int threads = 256, length = 2 * threads;

    Triangle triangle;
    i64* edges;
    TriangleSurvey* survey;

    using Shared = SumStorage<i64>;

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto tile : block.tiles(ceil_div(triangle.rows, length))) {
            i64 nodes[width_choices] = {};
            for (auto row : block.threads(tile * length, min((tile + 1) * length, triangle.rows))) {
                const i64 edge = edges[row] = edge_of(row);
                for (i64 within = 0; within < triangle.block.rows; ++within) {
                    const i64 entries = triangle.row(row, within, edge).length;
                    UNROLL
                    for (int n = 0; n < width_choices; ++n)
                        nodes[n] += nodes_for_row(entries, 1 << n);
                }
            }
            UNROLL
            for (int n = 0; n < width_choices; ++n)
                add_to_total(block, shared, survey->nodes + n, nodes[n]);
        }
    }

private:
    DEVICE i64 edge_of(i64 row) const {
        const i64 end = triangle.start(row + 1);
        const i64 k = partition_point(triangle.start(row), end,
                                      [&](i64 at) { return triangle.columns[at] < row; });
        const auto is_diagonal = [&](i64 at) { return at < end && triangle.columns[at] == row; };
        const bool present = is_diagonal(k);
        if (!present) atomic_min(&survey->diagonal.missing, row);
        if (is_diagonal(k + 1)) atomic_min(&survey->diagonal.repeated, row);
        return 2 * (k + (triangle.upper && present)) + present;
    }
};

using TrianglePatternKernels = List<CheckPattern, FindEdges>;

}  // namespace anysparse
