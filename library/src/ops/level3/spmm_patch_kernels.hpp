#pragma once

#include "device/divisor.hpp"
#include "device/prefetch.hpp"
#include "ops/level3/patch_lanes.hpp"
#include "ops/level3/spmm_shares.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// C = alpha * A * B + beta * C for large real blocks, on GPUs. Groups of lanes sum patches of C
/// straight from memory: see patch_lanes.hpp. The blocks and B may be stored in either order.
template <class I, class J, class X, class T>
struct PatchSpmm {
    static constexpr int threads = spmm_threads, resident_blocks = 2;
    /// What the sides of a block must be multiples of.
    static constexpr int row_unit = ScalarLanes<X, T>::rows, run_length = widest<X>;
    using Shares = SpmmShares<I, J, X, X, T>;

    Shares shares;
    Divisor by_runs;  // the runs across a block
    u64 pitch;        // from a block to the next in its row
    u64 value_pitch;  // likewise, in values
    bool prefetches;

    using Sums = T[patch_sums<T> + 1];

    struct Shared {
        typename RowTiles<I>::Shared tiling;
        typename Shares::Product::Shared splits;
        Sums sums[threads];
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        if constexpr (!block.serial) {
            for (auto index : block.tiles(shares.count)) {
                const SpmmShare share = shares.share(index);
                const Product product =
                    shares.product(index, share, shares.tile(block, shared.tiling, share));
                if (shares.changes_nothing()) return;
                if (prefetches) prefetch_values(block, product);
                multiply_tile(block, shared, product);
                product.finish_split_rows(block, shared.splits);
            }
        }
    }

private:
    using Product = typename Shares::Product;
    using Lanes = PatchLanes<X, T>;
    static constexpr int groups = threads / patch_lanes;

    struct Patch {
        int row;  // of the tile
        int top, left;
    };

    /// The groups that share a patch, and a thread's place among their lanes.
    struct Team {
        int log_groups;
        u32 lane;
    };

    DEVICE Lanes lanes() const { return Lanes(shares.height); }

    /// The tile's blocks are adjacent, or in blocked ELL those of each slot.
    DEVICE void prefetch_values(auto block, const Product& product) const {
        constexpr int line = 128 / sizeof(X), most_lines = 4 * threads;
        const auto& a = product.a;
        const RowTile<I>& tile = product.tile;
        const i64 size = a.block.size();
        if (!a.ell_width) {
            const i64 lines = (tile.end.entry - tile.begin.entry) * size / line;
            for (int k : block.threads(int(min<i64>(lines, most_lines))))
                prefetch(a.values + tile.begin.entry * size + k * line);
        } else if (!a.offsets) {
            const auto wave = block.wave();
            for (int slot : wave.items(int(a.ell_width)))
                for (int k : wave.lanes(0, int(min<i64>(product.rows() * size / line, most_lines))))
                    prefetch(a.values + slot * value_pitch + tile.begin.row() * size + k * line);
        }
    }

    /// Each group takes whole patches. If too few are left, a team of groups shares each.
    DEVICE void multiply_tile(auto block, Shared& shared, const Product& product) const {
        const auto group = block.group(patch_lanes);
        const int log_across = bit_width(int(product.panel.c.cols - 1) >> lanes().log_width());
        const u32 strips = ((product.height - 1) >> lanes().log_height()) + 1;
        const int patches = product.rows() * strips << log_across;
        for (int round = 0; round < patches; round += groups) {
            const int log_groups = max(bit_width(groups - 1) - bit_width(patches - round - 1), 0);
            const Team team{log_groups, u32(block.thread()) & ((patch_lanes << log_groups) - 1)};
            const int number = round + (group.index() >> log_groups);
            u32 row = number >> log_across, strip = 0;
            if (strips > 1) {
                strip = row % strips;
                row /= strips;
            }
            const Patch patch{int(row), int(strip) << lanes().log_height(),
                              (number & ((1 << log_across) - 1)) << lanes().log_width()};
            const bool present = number < patches && patch.left < int(product.panel.c.cols);
            if (present) multiply(product, patch, team, shared.sums[block.thread()]);
            if (log_groups > 0) block.sync();
            group.sync();
            if (present) store(product, patch, team, shared.sums + block.thread() - team.lane);
            group.sync();
        }
    }

    /// This lane's sums over its part of the patch's runs.
    DEVICE void multiply(const Product& product, Patch patch, Team team, Sums& result) const {
        T sums[patch_sums<T>]{};
        constexpr int n = widest<T>;
        const bool b_by_rows = shares.dense.b.row_stride > 1;
        if (shares.a.block.row_major)
            b_by_rows ? add_runs<1, n>(product, patch, team, sums)
                      : add_runs<1, 1>(product, patch, team, sums);
        else
            b_by_rows ? add_runs<n, n>(product, patch, team, sums)
                      : add_runs<n, 1>(product, patch, team, sums);
        UNROLL
        for (int k = 0; k < patch_sums<T>; ++k)
            result[k] = sums[k];
    }

    /// The widths are those of LineRuns::load.
    template <int WidthA, int WidthB>
    DEVICE void add_runs(const Product& product, Patch patch, Team team,
                         T (&sums)[patch_sums<T>]) const {
        using Unsigned = std::make_unsigned_t<J>;
        const auto& a = product.a;
        const auto& b = product.panel.b;
        const u32 place = team.lane % patch_lanes / patch_depth, deep = team.lane % patch_depth;
        const u32 height = a.block.rows, side = a.block.cols, runs = side / run_length;
        // Lanes past the edge of the block or the panel repeat other lanes' work.
        const u32 top = min<int>(patch.top + lanes().top(place), height - Lanes::rows);
        const X* operands[patch_columns];
        UNROLL
        for (int j = 0; j < patch_columns; j += WidthB) {
            const int column = patch.left + lanes().left(place) + j;
            operands[j] = &b(0, column < int(b.cols) ? column : 0);
        }
        const i64 origin =
            a.position(product.tile.begin.row() + patch.row, product.tile.begin.entry);
        const J* const columns = a.columns + origin;
        const X* const values = &a.value(origin, top, 0);
        const u32 last = product.start(patch.row + 1) * runs, step = patch_depth << team.log_groups;
        const auto entry_of = [&](u32 run) -> u32 { return int(run) / by_runs; };
        const auto column_at = [&](u32 run) {
            return run < last ? columns[entry_of(run) * pitch] : J{-1};
        };

        u32 run = product.start(patch.row) * runs + team.lane / patch_lanes * patch_depth + deep;
        for (J next = column_at(run); run - deep < last; run += step) {
            const Unsigned column = Unsigned(next) - a.base;
            next = column_at(run + step);
            const bool present = column < Unsigned(a.cols);  // or the padding of blocked ELL
            if (!present && !Lanes::in_lockstep) continue;
            const u32 entry = entry_of(run), k = (run - entry * runs) * run_length;
            const X* const block = values + entry * value_pitch + (WidthA == 1 ? k : k * height);
            const u64 offset = (u64{column} * side + k) * (WidthB == 1 ? 1 : b.row_stride);
            LineRuns<X, Lanes::rows> x{};
            LineRuns<X, patch_columns> y{};
            if (present) {
                y.template load<WidthB>([&](int j) { return operands[j] + offset; }, b.row_stride);
                x.template load<WidthA>([&](u32 i) { return block + (WidthA == 1 ? i * side : i); },
                                        height);
            }
            issue_loads();
            Lanes::add(sums, x, y);
        }
    }

    /// Adds up the team's sums, with neighbouring threads on neighbouring elements of C.
    DEVICE void store(const Product& product, Patch patch, Team team, const Sums* sums) const {
        const DenseMatrix<T>& c = product.panel.c;
        T* out = &c(i64{product.tile.begin.row() + patch.row} * product.height, 0);
        i64 down = c.row_stride, across = c.column_stride;
        Update<T> update{shares.dense.alpha.load(), shares.dense.beta.load()};
        if (product.splits_row(patch.row)) {
            out = product.part(patch.row);
            down = product.width;
            across = 1;
            update = {1, 0};
        }
        const bool by_rows = shares.dense.c.row_major();
        const u32 rows = min(product.height - patch.top, 1 << lanes().log_height());
        const u32 columns = min(int(c.cols) - patch.left, 1 << lanes().log_width());
        const int bits = bit_width((by_rows ? columns : rows) - 1);
        const u32 fast = team.lane & ((1 << bits) - 1), slow = team.lane >> bits;
        const u32 step = patch_lanes << team.log_groups >> bits;
        u32 i = by_rows ? slow : fast, j = by_rows ? fast : slow;
        const u32 i_step = by_rows ? step : 0, j_step = step - i_step;
        const i64 stride = i_step * down + j_step * across;
        out += (patch.top + i) * down + (patch.left + j) * across;
        for (; i < rows && j < columns; i += i_step, j += j_step, out += stride) {
            T sum = lanes().total(sums, i, j);
            for (int group = 1; group < 1 << team.log_groups; ++group)
                sum += lanes().total(sums + group * patch_lanes, i, j);
            update(out, sum);
        }
    }
};

using PatchSpmmKernels = Each<PatchSpmm, IndexPairs, List<List<f32, f32>, List<f64, f64>>>;
using NarrowPatchSpmmKernels = Each<PatchSpmm, IndexPairs, List<List<f16, f32>, List<bf16, f32>>>;

}  // namespace anysparse
