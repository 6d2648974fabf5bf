#include "ops/factors/plan.hpp"

#include "ops/factors/schedule_kernels.hpp"
#include "ops/primitives/scan.hpp"
#include "ops/primitives/transpose_pattern.hpp"
#include "runtime/error.hpp"

namespace anysparse::ops {
namespace {

void refuse_repeats(Context& ctx, const BlockPattern& pattern) {
    const auto lowest = ctx.temporary<u64>(1);
    ctx.fill_bytes(lowest.get(), 0xff, 1);
    ctx.launch(Items{pattern.nnz - 1}, FindRepeats{pattern, lowest.get()});
    if (const i64 row = ctx.read(lowest.get()); row >= 0)
        fail(rocsparse_status_invalid_value, "row ", row,
             ", counted from 0, repeats a column, which a factorisation does not allow");
}

/// The arrays of a FactorSchedule whose sizes follow from the pattern's.
struct RankArrays : FactorSchedule {
    RankArrays(Scratch& scratch, i64 size, i64 transposed_nnz)
        : FactorSchedule{}, transposed_rows(scratch.take<i32>(transposed_nnz)) {
        rows = scratch.take<RankedRow>(size);
        starts = scratch.take<i64>(size + 1);
        columns = scratch.take<RightColumn>(size);
        if (transposed_nnz == 0) return;
        right_rows = transposed_rows;
        right_slots = scratch.take<i32>(transposed_nnz);
    }

    i32* transposed_rows;
};

struct RunArrays {
    RunArrays(Scratch& scratch, i64 tiles)
        : ranks(scratch.take<i32>(tiles * PlaceRuns::runs_per_tile + 1)),
          slots(scratch.take<i64>(tiles + 1)) {}

    i32* ranks;
    i64* slots;
};

struct Ranking {
    Ranking(Scratch& scratch, i64 rows, i64 levels_end, i64 transposed_nnz)
        : order(scratch.take<i32>(rows)), slots(scratch.take<i32>(rows + 1)),
          column_offsets(scratch.take<i32>(rows + 1)), sort(scratch, rows, levels_end, sizeof(i32)),
          transpose(scratch, rows, transposed_nnz, sizeof(i32)) {}

    i32 *order, *slots, *column_offsets;
    RadixSort<i32, i32> sort;
    PatternTranspose<i32, i32> transpose;
};

/// Calls `use` with the schedule that a plan has on a GPU.
void with_schedule(const TriangularPlan& plan, auto use) {
    if (const auto* narrow = std::get_if<Schedule<i32>>(&plan.schedule()))
        use(*narrow);
    else
        use(std::get<Schedule<i64>>(plan.schedule()));
}

}  // namespace

FactorPlan::FactorPlan(Context& ctx, const TriangularPlan& lower, const StoredTriangle& stored,
                       i64 block_dim, bool cholesky)
    : block_dim_(block_dim) {
    const Triangle triangle = lower.triangle(stored);
    if (triangle.rows == 0 || triangle.nnz == 0) return;
    refuse_repeats(ctx, triangle);
    if (!ctx.device.info().is_gpu) return;

    const auto levels = ctx.temporary<i32>(triangle.rows);
    i64 levels_end = 0;
    with_schedule(lower, [&]<class P>(const Schedule<P>& solve) {
        levels_end = min<i64>(solve.places(), INT32_MAX);
        ctx.launch(Items{solve.places()}, CopyLevels<P>{solve, levels.get()});
    });
    if (lower.missing_diagonal() < 0)
        programs_ = make_row_programs(ctx, triangle, levels.get(), levels_end, block_dim, cholesky);
    slots_ = triangle.nnz * block_dim * block_dim;
    if (programs_) return;
    rank_rows(ctx, triangle, levels.get(), levels_end, cholesky);
    place_runs(ctx, triangle.rows);
}

void FactorPlan::rank_rows(Context& ctx, const Triangle& triangle, i32* levels, i64 levels_end,
                           bool cholesky) {
    const i64 rows = triangle.rows, transposed_nnz = cholesky ? 0 : triangle.nnz;
    const i64 block_size = block_dim_ * block_dim_;
    ranks_ = ctx.kept<std::byte>(scratch_bytes<RankArrays>(rows, transposed_nnz));
    Scratch scratch(ranks_.get());
    const RankArrays arrays(scratch, rows, transposed_nnz);
    schedule_ = arrays;

    const Carved<Ranking> work(ctx, nullptr, rows, levels_end, transposed_nnz);
    work->sort.run(ctx, levels, 0, work->slots, Payload::positions(work->order));
    ctx.launch(Items{rows},
               RankRows{triangle, block_size, cholesky, work->order, work->slots, schedule_});
    exclusive_scan(ctx, work->slots, rows, work->slots);
    exclusive_scan(ctx, schedule_.starts, rows, schedule_.starts);

    i32* const shifts = levels;
    const int base = triangle.columns.base;
    if (!cholesky)
        work->transpose.run(
            ctx, {rows, triangle.nnz, static_cast<const i32*>(triangle.offsets.data), base},
            static_cast<const i32*>(triangle.columns.data), work->column_offsets,
            arrays.transposed_rows, base, Payload::positions(schedule_.right_slots));
    ctx.launch(Items{rows},
               PlaceRows{triangle, work->slots, cholesky ? nullptr : work->column_offsets, shifts,
                         schedule_});
    ctx.launch(Items{transposed_nnz}, PlaceColumns{triangle, shifts, schedule_});
    if (cholesky) slots_ = block_size * ctx.read(work->slots + rows);
}

void FactorPlan::place_runs(Context& ctx, i64 rows) {
    schedule_.tiles = ceil_div(ctx.read(schedule_.starts + rows), factor_threads);
    runs_ = ctx.kept<std::byte>(scratch_bytes<RunArrays>(schedule_.tiles));
    Scratch scratch(runs_.get());
    const RunArrays arrays(scratch, schedule_.tiles);
    schedule_.run_ranks = arrays.ranks;
    schedule_.tile_slots = arrays.slots;
    const PlaceRuns kernel{i32(rows), block_dim_ * block_dim_, schedule_};
    ctx.launch(Items{kernel.runs()}, kernel);
}

}  // namespace anysparse::ops
