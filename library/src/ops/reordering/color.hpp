#pragma once

#include "ops/primitives/scan.hpp"
#include "ops/primitives/transpose_pattern.hpp"
#include "ops/reordering/color_kernels.hpp"

namespace anysparse::ops {

/// Gives the colours that a greedy pass in order of rank would, and their number. Waits.
inline i32 color_greedily(Context& ctx, const UndirectedGraph& graph, i32* colors) {
    if (graph.size == 0) return 0;
    const auto ranks = ctx.temporary<u32>(graph.size);
    const auto spare = ctx.temporary<i32>(graph.size);
    const auto extreme = ctx.temporary<i64>(1);
    const auto find = [&](Reduction which) {
        reduce(ctx, which, colors, graph.size, extreme.get());
        return ctx.read(extreme.get());
    };
    ctx.launch(Items{graph.size}, RankVertices{.graph = graph, .ranks = ranks.get()});
    ctx.fill_bytes(colors, static_cast<u8>(uncolored), graph.size);
    const Tiles tiles{ceil_div(graph.size, ColorRound::vertices_per_tile)};
    constexpr int pairs_between_waits = 4;
    do {
        for (int pair = 0; pair < pairs_between_waits; ++pair) {
            ctx.launch(tiles, ColorRound{graph, ranks.get(), colors, spare.get()});
            ctx.launch(tiles, ColorRound{graph, ranks.get(), spare.get(), colors});
        }
    } while (find(Reduction::min) == uncolored);
    return find(Reduction::max) + 1;
}

/// Colours a square pattern, and returns the number of colours. The first `sharing` rows share as
/// few as is easy, and each later row has its own. Waits.
inline i32 color(Context& ctx, RowOffsets<i32> matrix, const i32* columns, i32 sharing,
                 i32* colors) {
    const auto offsets = ctx.temporary<i32>(matrix.rows + 1);
    const auto rows = ctx.temporary<i32>(matrix.nnz);
    const Carved<PatternTranspose<i32, i32>> transpose(ctx, nullptr, matrix.rows, matrix.nnz, 0);
    transpose->run(ctx, matrix, columns, offsets.get(), rows.get(), 0);
    const UndirectedGraph graph{
        sharing, {matrix, columns}, {{matrix.rows, matrix.nnz, offsets.get(), 0}, rows.get()}};
    const i32 shared = color_greedily(ctx, graph, colors);
    fill_sequence(ctx, colors + sharing, matrix.rows - sharing, shared);
    return shared + (matrix.rows - sharing);
}

/// The rows in order of colour, and within a colour in their own order.
inline void order_by_color(Context& ctx, const i32* colors, i32 rows, i32 color_count, i32* order) {
    const auto sorted = ctx.temporary<i32>(rows);
    const Carved<RadixSort<i32, i32>> sort(ctx, nullptr, rows, color_count, sizeof(i32));
    sort->run(ctx, colors, 0, sorted.get(), Payload::positions(order));
}

}  // namespace anysparse::ops
