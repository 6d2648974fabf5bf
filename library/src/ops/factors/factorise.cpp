#include "ops/factors/factor_kernels.hpp"
#include "ops/factors/plan.hpp"
#include "ops/triangular/board_memory.hpp"

namespace anysparse::ops {
namespace {

/// The CPU has no board, and keeps a position for each column in its place.
i64 board_bytes(const Context& ctx, i64 rows, i64 slots, std::size_t value_bytes) {
    return ctx.device.info().is_gpu ? slots * value_bytes : rows * sizeof(i32);
}

template <class P, class T>
void launch_entries(Context& ctx, FactorSchedule schedule, const Triangle& triangle,
                    const Factors<T>& factors, const BoardMemory& memory) {
    const auto* const columns = static_cast<const i32*>(triangle.columns.data);
    if (factors.cholesky) schedule.right_rows = columns;
    const FactorPattern pattern{schedule, columns, triangle.columns.base,
                                static_cast<int>(triangle.block.rows), triangle.block.row_major};
    ctx.launch(Tiles{schedule.tiles},
               FactorEntries<P, T>{pattern, factors, memory.slots<Cell<T>>(), memory.tickets()});
}

template <class T>
void launch_rows(Context& ctx, const RowPrograms& programs, const Triangle& triangle,
                 const Factors<T>& factors, const BoardMemory& memory) {
    const BlockShape& block = triangle.block;
    ctx.launch(Tiles{programs.tiles},
               FactorRows<T>{.programs = programs,
                             .factors = factors,
                             .base = triangle.columns.base,
                             .dim = static_cast<int>(block.rows),
                             .row_stride = static_cast<int>(block.row_stride()),
                             .column_stride = static_cast<int>(block.col_stride()),
                             .by_dim = Divisor(static_cast<int>(block.rows)),
                             .board = {memory.slots<Cell<T>>()},
                             .tickets = memory.tickets()});
}

}  // namespace

std::size_t factor_buffer_bytes(const Context& ctx, const BlockPattern& pattern,
                                std::size_t value_bytes) {
    return scratch_bytes<BoardMemory>(
        board_bytes(ctx, pattern.rows, pattern.nnz * pattern.block.size(), value_bytes));
}

template <class T>
void factorise(Context& ctx, const FactorPlan& plan, const Triangle& triangle, u64 missing,
               const Factors<T>& factors, void* buffer) {
    const Carved<BoardMemory> memory(ctx, buffer,
                                     board_bytes(ctx, triangle.rows, plan.slots(), sizeof(T)));
    ctx.launch(Items{memory->size},
               StartFactors{memory->words, memory->size, factors.lowest, missing});
    if (triangle.nnz == 0) return;
    if (!ctx.device.info().is_gpu)
        ctx.launch(Tiles{1}, FactorInOrder<T>{triangle, factors, memory->slots<i32>()});
    else if (const auto& programs = plan.programs())
        launch_rows(ctx, programs->view, triangle, factors, *memory);
    else if (triangle.block.rows == 1)
        launch_entries<i32>(ctx, plan.schedule(), triangle, factors, *memory);
    else
        launch_entries<i64>(ctx, plan.schedule(), triangle, factors, *memory);
}

#define INSTANTIATE(T)                                                                             \
    template void factorise(Context&, const FactorPlan&, const Triangle&, u64, const Factors<T>&,  \
                            void*)
INSTANTIATE(f32);
INSTANTIATE(f64);
INSTANTIATE(c32);
INSTANTIATE(c64);

}  // namespace anysparse::ops
