#pragma once

#include <optional>

#include "ops/factors/numbers.hpp"
#include "ops/factors/row_programs.hpp"
#include "ops/factors/schedule.hpp"
#include "ops/triangular/plan.hpp"

namespace anysparse::ops {

/// RowPrograms with their memory.
struct KeptPrograms {
    RowPrograms view;
    Kept<RowTask> tasks;
    Kept<RowPass> passes;
};

/// Nothing if going by entries is better. `triangle` has blocks of one and every diagonal entry.
/// The levels of its rows are below `levels_end`.
std::optional<KeptPrograms> make_row_programs(Context& ctx, const Triangle& triangle,
                                              const i32* block_levels, i64 levels_end,
                                              i64 block_dim, bool cholesky);

/// What analysis keeps for ILU0 or IC0, besides the plan of the lower triangle.
class FactorPlan {
public:
    /// `lower` was made for `stored`, which has 32-bit indices and counts each block as one entry.
    /// Throws if a row repeats a column. Other streams may use it once this one is idle.
    FactorPlan(Context& ctx, const TriangularPlan& lower, const StoredTriangle& stored,
               i64 block_dim, bool cholesky);

    i64 block_dim() const { return block_dim_; }

    /// A GPU has programs, or else a schedule. The CPU needs neither.
    const std::optional<KeptPrograms>& programs() const { return programs_; }
    const FactorSchedule& schedule() const { return schedule_; }

    /// Counted in elements.
    i64 slots() const { return slots_; }

private:
    void rank_rows(Context& ctx, const Triangle& triangle, i32* levels, i64 levels_end,
                   bool cholesky);
    void place_runs(Context& ctx, i64 rows);

    i64 block_dim_, slots_ = 0;
    std::optional<KeptPrograms> programs_;
    FactorSchedule schedule_{};
    Kept<std::byte> ranks_, runs_;
};

/// The scratch memory that `factorise` needs for any pattern of these sizes.
std::size_t factor_buffer_bytes(const Context& ctx, const BlockPattern& pattern,
                                std::size_t value_bytes);

/// `triangle` is the lower one, with its blocks. `missing` is the lowest row, in the matrix's base,
/// that has no diagonal, or Pivot::none. If `buffer` is null, the call uses stream-ordered memory.
template <class T>
void factorise(Context& ctx, const FactorPlan& plan, const Triangle& triangle, u64 missing,
               const Factors<T>& factors, void* buffer);

}  // namespace anysparse::ops
