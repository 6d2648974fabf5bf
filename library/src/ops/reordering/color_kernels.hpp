#pragma once

#include "device/type_list.hpp"
#include "ops/views.hpp"

namespace anysparse {

inline constexpr i32 uncolored = -1;

/// The vertices below `size` of the graph in which an entry joins its row and its column.
struct UndirectedGraph {
    struct Edges {
        RowOffsets<i32> rows;
        const i32* columns;
    };

    i32 size;
    Edges outgoing, incoming;
};

/// Orders the vertices by their degree, roughly, and then by a hash. That keeps the chains of
/// vertices that wait for each other short, and lets a hub go first.
struct RankVertices {
    static constexpr int threads = 256;

    UndirectedGraph graph;
    u32* ranks;

    DEVICE void operator()(auto block) const {
        for (const i32 v : block.items(graph.size)) {
            const auto length = [&](const RowOffsets<i32>& rows) {
                return rows.start(v + 1) - rows.start(v);
            };
            const int degree = max(length(graph.outgoing.rows), length(graph.incoming.rows));
            u32 hash = v * 0x9e3779b1U;
            hash = (hash ^ hash >> 15) * 0x85ebca6bU;
            hash = (hash ^ hash >> 13) * 0xc2b2ae35U;
            ranks[v] = u32(bit_width(degree)) << 27 | hash >> 5;
        }
    }
};

/// One round: a vertex whose neighbours of higher rank all have colours takes the lowest that they
/// leave free.
struct ColorRound {
    static constexpr int threads = 256, vertices_per_tile = 32, lanes_per_vertex = 8;

    UndirectedGraph graph;
    const u32* ranks;
    const i32* before;
    i32* after;

    DEVICE void operator()(auto block) const {
        const auto group = block.group(lanes_per_vertex);
        for (const i64 tile : block.tiles(ceil_div(graph.size, vertices_per_tile))) {
            const i32 first = tile * vertices_per_tile;
            for (const i32 i : group.items(min(vertices_per_tile, graph.size - first))) {
                i32 color = before[first + i];
                if (color == uncolored) color = lowest_free(group, first + i);
                if (group.leads()) after[first + i] = color;
            }
        }
    }

private:
    DEVICE i32 lowest_free(auto group, i32 v) const {
        for (i32 first = 0;; first += 64) {
            u64 taken = 0;
            const bool ready = mark(group, graph.outgoing, v, first, taken) &&
                               mark(group, graph.incoming, v, first, taken);
            if (!ready) return uncolored;
            taken = group.reduce(taken, [](u64 a, u64 b) { return a | b; });
            if (~taken != 0) return first + __builtin_ctzll(~taken);
        }
    }

    /// Sets a bit for each of the 64 colours from `first` that this lane finds on a higher
    /// neighbour. False for the whole group if one of those has no colour yet.
    DEVICE bool mark(auto group, UndirectedGraph::Edges edges, i32 v, i32 first, u64& taken) const {
        const u32 rank = ranks[v];
        const i64 last = edges.rows.start(v + 1);
        for (i64 start = edges.rows.start(v); start < last; start += group.width()) {
            const i64 k = start + group.lane();
            const i32 u = k < last ? edges.columns[k] - edges.rows.base : v;
            const bool higher = u < graph.size && (ranks[u] > rank || (ranks[u] == rank && u < v));
            const i32 color = higher ? before[u] : INT32_MAX;
            if (group.ballot(color == uncolored) != 0) return false;
            if (u32(color - first) < 64) taken |= u64{1} << (color - first);
        }
        return true;
    }
};

using ColorKernels = List<RankVertices, ColorRound>;

}  // namespace anysparse
