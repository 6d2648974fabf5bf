#include <algorithm>
#include <bit>

#include "ops/factors/plan.hpp"
#include "ops/factors/row_program_kernels.hpp"
#include "ops/primitives/radix_sort.hpp"
#include "ops/primitives/scan.hpp"

namespace anysparse::ops {
namespace {

constexpr int widest_wave = 64, widest_group = 32;
/// Rows so full that their programs would be larger are left to the other method.
constexpr i64 most_bytes_per_value = 80;

struct RowSurvey {
    i64 longest, shared, highest_level;
};

struct RowArrays {
    RowArrays(Scratch& scratch, i64 size)
        : levels(scratch.take<i32>(size)), lengths(scratch.take<i32>(size)),
          shared(scratch.take<i32>(size)), order(scratch.take<i32>(size)),
          starts(scratch.take<i64>(size + 1)), survey(scratch.take<RowSurvey>(1)) {}

    i32 *levels, *lengths, *shared, *order;
    i64* starts;
    RowSurvey* survey;
};

/// Enough lanes to hold any row and to read most in one pass. Few rows in a level get more, or the
/// gaps between levels would outgrow them.
int choose_width(const RowSurvey& survey, i64 size) {
    const i64 lanes =
        std::max({ceil_div(survey.longest, row_entries_per_lane), ceil_div(survey.shared, size),
                  (survey.highest_level + 1) * widest_wave / (2 * size)});
    const i64 width = std::bit_ceil<u64>(lanes);
    // While a level leaves most of the device idle, spare lanes shorten the longer rows.
    const bool narrow = size / (survey.highest_level + 1) * width <= 8192;
    return min<i64>(narrow ? 2 * width : width, widest_group);
}

/// With few levels a row's own passes are the longest chain, and going by entries avoids it. That
/// takes more work, which a very large matrix cannot hide.
bool is_shallow(const Triangle& triangle, i64 levels) {
    return levels <= 64 && triangle.rows >= 512 * levels && triangle.nnz <= 1 << 22;
}

}  // namespace

std::optional<KeptPrograms> make_row_programs(Context& ctx, const Triangle& triangle,
                                              const i32* block_levels, i64 levels_end,
                                              i64 block_dim, bool cholesky) {
    const i64 values = triangle.nnz * block_dim * block_dim;
    if (values > INT32_MAX || levels_end > INT32_MAX / block_dim) return {};
    const int dim = block_dim;
    const i32 size = triangle.rows * dim;
    const ScalarRows rows{.offsets = static_cast<const i32*>(triangle.offsets.data),
                          .columns = static_cast<const i32*>(triangle.columns.data),
                          .edges = triangle.edges,
                          .base = triangle.columns.base,
                          .dim = dim,
                          .by_dim = Divisor(dim),
                          .cholesky = cholesky};
    const Carved<RowArrays> work(ctx, nullptr, size);
    ctx.launch(Items{size},
               MeasureRows{rows, size, block_levels, work->levels, work->lengths, work->shared});
    reduce(ctx, Reduction::max, work->lengths, size, &work->survey->longest);
    reduce(ctx, Reduction::sum, work->shared, size, &work->survey->shared);
    reduce(ctx, Reduction::max, work->levels, size, &work->survey->highest_level);
    const RowSurvey survey = ctx.read(work->survey);
    if (survey.longest > longest_programmed_row) return {};
    if (!cholesky && is_shallow(triangle, survey.highest_level / dim + 1)) return {};

    const Carved<RadixSort<i32, i32>> sort(ctx, nullptr, size, survey.highest_level + 1,
                                           sizeof(i32));
    sort->run(ctx, work->levels, 0, work->levels, Payload::positions(work->order));
    const int width = choose_width(survey, size), gap = widest_wave / width - 1;
    i32* const passes = work->lengths;
    ctx.launch(Items{size},
               SizePrograms{rows, size, width, work->order, work->shared, passes, work->starts});
    exclusive_scan(ctx, work->starts, size, work->starts);
    const i64 words = ctx.read(work->starts + size);
    if (words * i64{sizeof(RowPass)} > values * most_bytes_per_value) return {};

    const int places_per_tile = row_threads / width;
    const i64 tiles = ceil_div(size + survey.highest_level * gap, places_per_tile);
    const i64 places = tiles * places_per_tile;
    KeptPrograms kept{{}, ctx.kept<RowTask>(places), ctx.kept<RowPass>(words)};
    kept.view = {tiles, width, kept.tasks.get(), kept.passes.get()};
    ctx.fill_bytes(kept.view.tasks, 0, places);
    ctx.launch(Items{i64{size} * width}, WritePrograms{rows, size, gap, work->order, work->levels,
                                                       passes, work->starts, kept.view});
    return kept;
}

}  // namespace anysparse::ops
