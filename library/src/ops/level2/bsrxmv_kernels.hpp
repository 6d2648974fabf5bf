#pragma once

#include "ops/level2/block_rows.hpp"
#include "ops/level2/vectors.hpp"
#include "ops/variants.hpp"

namespace anysparse {

/// The block rows that a masked product updates, each with its own start and end.
struct RowMask {
    i64 count;
    const i32 *rows, *ends;
};

/// y = alpha * A * x + beta * y in the rows of a mask. A group of `width` lanes takes one band of a
/// block row, and leaves it to the whole wave if it is long.
template <class T>
struct Bsrxmv {
    static constexpr int threads = 128;

    RowMask mask;
    const i32* starts;
    BlockRows<i32, T> matrix;
    Vectors<T, T> vectors;
    int width;        // at most 32
    int longest_run;  // in blocks

    constexpr i64 tiles() const { return ceil_div(mask.count * width, threads) * matrix.bands(); }

    DEVICE void operator()(auto block) const {
        constexpr int most_per_lane = 32;
        const auto wave = block.wave();
        const auto group = block.lockstep_group(width);
        const int height = threads >> __builtin_ctz(width);
        for (auto tile : block.tiles(tiles())) {
            const i64 number = tile / matrix.bands();
            const int band = tile - number * matrix.bands();
            for (int r : group.items(height)) {
                const Piece piece = piece_at(number * height + r);
                const bool is_long = width < wave.width() && piece.count > most_per_lane * width;
                add_band(block, group, band, is_long ? Piece{} : piece);
                for (LaneMask rest = wave.ballot(is_long && group.leads()); rest;
                     rest &= rest - 1) {
                    const int lane = __builtin_ctzll(rest);
                    add_band(block, wave, band,
                             {wave.shuffle(piece.row, lane), wave.shuffle(piece.first, lane),
                              wave.shuffle(piece.count, lane)});
                }
            }
        }
    }

private:
    struct Piece {
        int row = -1, first = 0, count = 0;
    };

    DEVICE Piece piece_at(i64 position) const {
        if (position >= mask.count) return {};
        const int row = mask.rows[position] - matrix.base;
        return {row, starts[row] - matrix.base, mask.ends[row] - starts[row]};
    }

    DEVICE void add_band(auto block, auto group, int band, Piece piece) const {
        const Update<T> update = vectors.update();
        if (update.changes_nothing()) return;
        matrix.each_row(group, band, [&](int lane_count, int row) {
            const auto lanes = block.lockstep_group(lane_count);
            const bool present = piece.row >= 0 && row < matrix.rows;
            T sum{};
            int first = piece.first, rest = present ? piece.count : 0;
            while (const LaneMask busy = block.wave().ballot(rest > 0)) {
                const int run = min(rest, longest_run);
                // Blocks outside the rows' ranges may hold anything.
                const int any = block.wave().shuffle(first, __builtin_ctzll(busy));
                sum += matrix.template sum<T>(block.wave(), first, row,
                                              lanes.lanes(0, run * matrix.cols), vectors.x, any);
                first += run;
                rest -= run;
            }
            sum = lanes.sum(sum);
            if (present && lanes.leads())
                update(vectors.y + i64{piece.row} * matrix.rows + row, sum);
        });
    }
};

using BsrxmvKernels = Each<Bsrxmv, Values>;

}  // namespace anysparse
