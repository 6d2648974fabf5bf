#pragma once

#include <bit>

#include "ops/level2/block_rows.hpp"
#include "ops/primitives/row_tile_plan.hpp"

namespace anysparse::ops {

/// What the division of a blocked product's work depends on.
struct BlockedWork {
    i64 rows, nnz;  // in blocks, and not 0
    BlockShape shape;
    int element_bytes;

    i64 elements() const { return nnz * shape.size(); }
    i64 mean_length() const { return ceil_div(nnz, rows); }
};

/// How a blocked product divides its work.
struct BsrSchedule {
    bool staged;
    int span, slack;  // see RowTiles
    int band_height;  // see BlockRows
    int width;        // the lanes that a band of an average block row should get
};

/// Tiles of larger blocks split too many rows. That is worth it only for short rows of a small
/// matrix, where it counts that staging issues all its loads at once.
inline bool suits_staging(const BlockedWork& work) {
    const i64 size = work.shape.size();
    if (size <= (work.element_bytes == 16 ? 25 : 49)) return true;
    return size <= 64 && work.elements() <= 1 << 19 && work.mean_length() * size <= 1024;
}

/// For BsrmvStaged, which takes `capacity` blocks.
inline BsrSchedule staged_schedule(const Context& ctx, const BlockedWork& work, int capacity) {
    // Room for a row of average length saves splitting most rows, unless it is too much room.
    const i64 mean = work.mean_length();
    const int room = max<i64>(mean <= capacity / 4 ? mean : 0, capacity / 16);
    const int span = tile_span(ctx, work.rows + work.nnz, max(capacity / 8, 1), capacity - room);
    return {true, span, capacity - span, int(std::bit_ceil<u32>(work.shape.rows)), 1};
}

/// Bands that a wave reads in long runs; lower ones if there would be too few to fill the device.
inline int band_height(const DeviceInfo& device, const BlockedWork& work, i64 waves) {
    const BlockShape shape = work.shape;
    int height = std::bit_ceil<u32>(shape.rows);
    if (!device.is_gpu) return height;
    height = min(height, !shape.row_major ? 32 : shape.cols <= 8 ? 8 : 4);
    constexpr int one_batch = 160;  // about what a wave loads at once
    const i64 row_bytes = (shape.row_major ? shape.cols : 1) * work.element_bytes;
    const auto is_long = [&] { return work.mean_length() * shape.cols * height > one_batch; };
    while (height > 1 && height * row_bytes >= 64 && is_long() &&
           work.rows * ceil_div(shape.rows, height) < waves)
        height /= 2;
    return height;
}

/// For the kernels that read block rows straight from memory. Once the device is full, a lane takes
/// up to `most_terms` of an average row, which saves adding across lanes.
inline BsrSchedule direct_schedule(const Context& ctx, const BlockedWork& work, int most_terms) {
    constexpr int most_elements = 2048, fewest_elements = 256;
    const DeviceInfo& device = ctx.device.info();
    const i64 waves = 16 * device.processors, mean = work.mean_length();
    const int height = band_height(device, work, waves);
    const i64 elements = min<i64>(height, work.shape.rows) * work.shape.cols;

    // Rows up to the span stay whole. It is at least a row of average length, if that is short.
    const i64 fill_device =
        ceil_div((work.rows + work.nnz) * ceil_div(work.shape.rows, height), waves);
    const i64 whole_row = mean * elements <= 4 * fewest_elements ? mean + mean / 2 + 1 : 0;
    const i64 wanted = min(max(fill_device, whole_row), ceil_div(most_elements, elements));
    const int span =
        min(max(wanted, ceil_div(fewest_elements, elements)), largest_run / 2 / work.shape.size());
    const i64 terms_per_lane = clamp<i64>(work.elements() / (32 * waves), 4, most_terms);
    const i64 lanes =
        std::bit_ceil<u64>(min<i64>(ceil_div(mean * work.shape.cols, terms_per_lane), 64));
    return {false, span, span, height, int(min<i64>(lanes * height, 64))};
}

}  // namespace anysparse::ops
