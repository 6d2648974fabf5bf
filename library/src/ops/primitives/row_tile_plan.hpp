#pragma once

#include "ops/primitives/row_tile_kernels.hpp"
#include "runtime/context.hpp"

namespace anysparse::ops {

/// The work for each tile. On a GPU every processor gets the same number of tiles, at least three.
inline int tile_span(const Context& ctx, i64 work, int narrowest, int widest) {
    const DeviceInfo& device = ctx.device.info();
    if (!device.is_gpu) return widest;
    const i64 rounds = max<i64>(ceil_div(work, i64{widest} * device.processors), 3);
    return max<i64>(ceil_div(work, rounds * device.processors), narrowest);
}

/// A tiling whose cuts are yet to be found.
template <class I>
RowTiles<I> tiles_of_span(RowOffsets<I> matrix, int span, int slack) {
    return {.matrix = matrix,
            .count = ceil_div(matrix.rows + matrix.nnz, span),
            .span = span,
            .slack = slack,
            .cuts = nullptr};
}

/// Tiles whose entries lie within `capacity` of their origin; smaller ones if that many would not
/// fill the device.
template <class I>
RowTiles<I> row_tiles(const Context& ctx, RowOffsets<I> matrix, int capacity) {
    const int room = capacity - (RowTile<I>::alignment - 1);
    const int widest = room - capacity / 16;
    const int span = tile_span(ctx, matrix.rows + matrix.nnz, capacity / 8, widest);
    return tiles_of_span(matrix, span, room - span);
}

template <class I>
void find_cuts(Context& ctx, const RowTiles<I>& tiling, Cut<I>* cuts, u32* splits) {
    ctx.launch(Tiles{ceil_div(tiling.count + 1, FindCuts<I>::cuts_per_tile)},
               FindCuts<I>{.tiling = tiling, .cuts = cuts, .splits = splits});
}

/// What analysis keeps of a tiling. It depends on the row offsets alone.
class RowTilePlan {
public:
    /// Waits for the stream, so that any stream may then use the plan. A capture cannot wait, and
    /// only puts the plan out of use. So does an empty matrix, whose offsets may be null.
    template <class I>
    void analyse(Context& ctx, const RowTiles<I>& tiling) {
        ready_ = false;
        if (tiling.matrix.rows == 0 || tiling.matrix.nnz == 0) return;
        if (!ctx.may_wait()) return;
        const Shape wanted = shape_of(ctx, tiling);
        const i64 cut_bytes = (tiling.count + 1) * sizeof(Cut<I>);
        if (shape_ != wanted) memory_ = ctx.kept<std::byte>(cut_bytes + sizeof(u32));
        shape_ = wanted;
        auto* const splits = reinterpret_cast<u32*>(memory_.get() + cut_bytes);
        ctx.fill_bytes(splits, 0, 1);
        find_cuts(ctx, tiling, reinterpret_cast<Cut<I>*>(memory_.get()), splits);
        workspaces_ = ctx.read(splits) > 0 ? std::make_unique<WorkspaceCache>() : nullptr;
        ready_ = true;
    }

    void forget() { ready_ = false; }

    /// The cuts, or null unless the plan was made for this tiling on this device.
    template <class I>
    const Cut<I>* cuts_for(const Context& ctx, const RowTiles<I>& tiling) const {
        if (!ready_ || shape_ != shape_of(ctx, tiling)) return nullptr;
        return reinterpret_cast<Cut<I>*>(memory_.get());
    }

    /// Null unless rows are split. The plan has its own because a caller who rewrites the offsets
    /// after analysis leaves its counters out of step, which must not reach other matrices.
    WorkspaceCache* workspaces() const { return workspaces_.get(); }

private:
    struct Shape {
        const Device* device = nullptr;
        i64 count = 0;
        int span = 0, slack = 0;

        bool operator==(const Shape&) const = default;
    };

    template <class I>
    static Shape shape_of(const Context& ctx, const RowTiles<I>& tiling) {
        return {&ctx.device, tiling.count, tiling.span, tiling.slack};
    }

    Shape shape_;
    Kept<std::byte> memory_;
    std::unique_ptr<WorkspaceCache> workspaces_;
    bool ready_ = false;
};

/// A tiling that is ready for kernels, with or without a plan. Keep it until they are queued.
template <class I>
class Tiling {
public:
    Tiling(Context& ctx, RowOffsets<I> matrix, int capacity, const RowTilePlan* plan)
        : Tiling(ctx, row_tiles(ctx, matrix, capacity), plan) {}

    /// Each block searches for its own cuts, as it must if the members of a batch differ.
    explicit Tiling(const RowTiles<I>& wanted) : tiles(wanted) {}

    Tiling(Context& ctx, const RowTiles<I>& wanted, const RowTilePlan* plan) : tiles(wanted) {
        // A block's own search is cheaper than a second launch only while there are few blocks.
        const DeviceInfo& device = ctx.device.info();
        if (const Cut<I>* planned = plan ? plan->cuts_for(ctx, tiles) : nullptr) {
            tiles.cuts = planned;
            planned_workspaces_ = plan->workspaces();
            may_split_rows = planned_workspaces_ != nullptr;
        } else if (device.is_gpu && tiles.count > 16 * device.processors) {
            found_ = ctx.temporary<Cut<I>>(tiles.count + 1);
            find_cuts<I>(ctx, tiles, found_.get(), nullptr);
            tiles.cuts = found_.get();
        }
    }

    /// Where the tiles that share a row meet: some counters and slots for each tile.
    template <class T>
    Workspace workspace(Context& ctx, i64 slots_per_tile, i64 counters_per_tile = 1) const {
        if (!may_split_rows) return {};
        const i64 slots = slots_per_tile * tiles.count, counters = counters_per_tile * tiles.count;
        if (!planned_workspaces_) return ctx.workspace<T>(counters, slots);
        return planned_workspaces_->lease(ctx.device, ctx.stream, counters, slots * sizeof(T));
    }

    RowTiles<I> tiles;
    bool may_split_rows = true;

private:
    WorkspaceCache* planned_workspaces_ = nullptr;
    Temporary<Cut<I>> found_;
};

}  // namespace anysparse::ops
