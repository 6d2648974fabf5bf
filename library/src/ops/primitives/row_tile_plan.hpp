#pragma once

#include "ops/primitives/row_tile_kernels.hpp"
#include "runtime/context.hpp"

namespace anysparse::ops {

/// Tiles of at most `capacity` entries, smaller ones if the device would not be filled.
template <class I>
RowTiles<I> row_tiles(const Context& ctx, RowOffsets<I> matrix, int capacity) {
    const i64 work = matrix.rows + matrix.nnz;
    const DeviceInfo& device = ctx.device.info();
    const int widest = capacity - capacity / 8;
    const int span =
        device.is_gpu ? clamp<i64>(ceil_div(work, 4 * device.processors), 256, widest) : widest;
    return {.matrix = matrix,
            .count = ceil_div(work, span),
            .span = span,
            .slack = capacity - span,
            .cuts = nullptr};
}

/// The cuts of a tiling, kept so that kernels need not search. It depends on row offsets alone.
class RowTilePlan {
public:
    template <class I>
    void analyse(Context& ctx, RowTiles<I> tiling) {
        *this = {};
        auto cuts = ctx.kept<Cut>(tiling.count + 1);
        ctx.launch(Tiles{ceil_div(tiling.count + 1, FindCuts<I>::cuts_per_tile)},
                   FindCuts<I>{.tiling = tiling, .cuts = cuts.get()});
        ctx.synchronize();
        cuts_ = std::move(cuts);
    }

    const Cut* cuts() const { return cuts_.get(); }

private:
    Kept<Cut> cuts_;
};

}  // namespace anysparse::ops
