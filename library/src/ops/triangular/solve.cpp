#include "ops/triangular/solve.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "ops/primitives/scratch.hpp"
#include "ops/triangular/board_memory.hpp"
#include "ops/triangular/host_solve.hpp"
#include "ops/triangular/substitute_kernels.hpp"
#include "ops/triangular/sweep_kernels.hpp"

namespace anysparse::ops {
namespace {

template <class Operation>
Carved<Operation> carve(Context& ctx, Buffer buffer, const auto&... sizes) {
    return {ctx, scratch_bytes<Operation>(sizes...) <= buffer.bytes ? buffer.memory : nullptr,
            sizes...};
}

/// How many strips adjacent lanes take. That widens each access, but fewer nodes share a block.
template <class P>
int strips_abreast(const Context& ctx, const Schedule<P>& schedule, i64 strips) {
    constexpr i64 most = 32 >> (width_choices - 1);  // so that a node fits in any wave
    const bool crowded = schedule.tiles * strips > 2 * ctx.device.info().processors;
    if (!crowded) return 1;
    const i64 addressable = std::bit_floor<u64>(std::numeric_limits<P>::max() / schedule.places());
    return std::min({strips & -strips, most, addressable});
}

template <class S, class P, class T>
void substitute(Context& ctx, const Schedule<P>& schedule, const TriangularSystem<T>& system,
                Buffer buffer) {
    const i64 strips = ceil_div(system.x.cols, S::columns), slots = schedule.places() * strips;
    const int abreast = strips_abreast(ctx, schedule, strips);
    const auto board = carve<BoardMemory>(ctx, buffer, slots * sizeof(S));
    ctx.launch(Items{board->size},
               StartSubstitution{board->words, board->size, system.report_pivot.lowest});
    const Substitute<P, S> kernel{.schedule = schedule,
                                  .system = system,
                                  .blocks = schedule.tiles * strips,
                                  .passes = static_cast<u32>(strips / abreast),
                                  .abreast = abreast,
                                  .wide_rows = system.b.template has_wide_rows<widest<T>>() &&
                                               system.x.template has_wide_rows<widest<T>>(),
                                  .board = board->template slots<S>(),
                                  .tickets = board->tickets()};
    ctx.launch(Tiles{kernel.blocks}, kernel);
}

void forget_pivot(Context& ctx, const PivotReport& report) {
    if (report.lowest) ctx.fill_bytes(report.lowest, 0xff, 1);
}

template <class T>
void substitute_on_cpu(Context& ctx, const HostSchedule& schedule, const Triangle& triangle,
                       const TriangularSystem<T>& system) {
    forget_pivot(ctx, system.report_pivot);
    if (system.x.cols == 1 && triangle.block.rows == 1)
        return solve_column_on_host(schedule, triangle, system);
    const Sweep<T> sweep{.triangle = triangle,
                         .system = system,
                         .guess = system.x.values,
                         .rows_per_tile = system.x.rows,
                         .columns_per_tile = ceil_div(system.x.cols, ctx.device.info().processors),
                         .width = 1,
                         .residual = nullptr};
    ctx.launch(Tiles{sweep.tiles()}, sweep);
}

struct IterationMemory {
    IterationMemory(Scratch& scratch, i64 vector_bytes)
        : guess(scratch.take<std::byte>(vector_bytes)),
          right_side(scratch.take<std::byte>(vector_bytes)), residual(scratch.take<Largest>(1)) {}

    void *guess, *right_side;
    Largest* residual;
};

/// Sweeps from one vector into another, and back.
template <class T>
class Jacobi {
public:
    Jacobi(Context& ctx, const Triangle& triangle, const TriangularSystem<T>& system, T* spare)
        : ctx_(ctx), current_(system.x.values), next_(spare),
          sweep_{triangle, system, nullptr, 0, 1, 1, nullptr} {
        // About four blocks of the strict triangle for each lane.
        sweep_.width = std::bit_floor<u64>(clamp<i64>(triangle.nnz / triangle.rows / 4, 1, 32));
        sweep_.rows_per_tile = ctx.device.info().is_gpu ? Sweep<T>::threads / sweep_.width : 4096;
    }

    /// Works out the next guess, and if `residual` is not null the present one's residual.
    void propose(Largest* residual) {
        sweep_.guess = current_;
        sweep_.system.x.values = next_;
        sweep_.residual = residual;
        if (residual) ctx_.fill_bytes(residual, 0xff, 1);
        ctx_.launch(Tiles{sweep_.tiles()}, sweep_);
    }

    void accept() { std::swap(current_, next_); }
    const T* guess() const { return current_; }

private:
    Context& ctx_;
    T *current_, *next_;
    Sweep<T> sweep_;
};

template <class T>
int take_steps(Context& ctx, Jacobi<T>& jacobi, Iteration<T> iteration, Largest* residual) {
    const bool measures = iteration.tolerance || iteration.history;
    for (int step = 0; step < iteration.most_steps; ++step) {
        for (int sweep = 0; sweep < iteration.free_sweeps; ++sweep) {
            jacobi.propose(nullptr);
            jacobi.accept();
        }
        jacobi.propose(measures ? residual : nullptr);
        if (measures) {
            const Real<T> norm = ctx.read(residual).value();
            if (iteration.history) iteration.history[step] = norm;
            if (iteration.tolerance && norm <= *iteration.tolerance) return step;
        }
        jacobi.accept();
    }
    return iteration.most_steps;
}

}  // namespace

i64 strips_for(i64 columns, std::size_t value_bytes) {
    return max<i64>(ceil_div(columns * value_bytes, full_strip_bytes), 1);
}

std::size_t solve_buffer_bytes(const Context& ctx, i64 rows, i64 columns, std::size_t value_bytes) {
    const bool has_board = ctx.device.info().is_gpu && rows > 0 && columns > 0;
    const i64 places = has_board ? rows + rows / 2 + schedule_threads : 0;
    const i64 strip_bytes = columns == 1 ? value_bytes : full_strip_bytes;
    return scratch_bytes<BoardMemory>(places * strips_for(columns, value_bytes) * strip_bytes);
}

template <class T>
void solve(Context& ctx, const TriangularPlan& plan, const Triangle& triangle,
           const TriangularSystem<T>& system, Buffer buffer) {
    if (system.x.rows == 0 || system.x.cols == 0) return;
    const auto solve_with = [&]<class View>(const View& schedule) {
        if constexpr (std::is_same_v<View, std::monostate>)
            substitute_on_cpu(ctx, plan.host_schedule(), triangle, system);
        else if (system.x.cols == 1)
            substitute<Strip<T, 1>>(ctx, schedule, system, buffer);
        else
            substitute<FullStrip<T>>(ctx, schedule, system, buffer);
    };
    std::visit(solve_with, plan.schedule());
}

std::size_t iteration_buffer_bytes(i64 rows, std::size_t value_bytes) {
    return scratch_bytes<IterationMemory>(rows * value_bytes);
}

template <class T>
int iterate(Context& ctx, const Triangle& triangle, const TriangularSystem<T>& system,
            Iteration<T> iteration, Buffer buffer) {
    const i64 rows = system.x.rows;
    if (rows == 0) return 0;
    const auto memory = carve<IterationMemory>(ctx, buffer, rows * sizeof(T));
    TriangularSystem<T> apart = system;
    if (system.b.values == system.x.values) {
        auto* const copy = static_cast<T*>(memory->right_side);
        ctx.copy(copy, system.b.values, rows);
        apart.b.values = copy;
    }
    forget_pivot(ctx, system.report_pivot);
    Jacobi<T> jacobi(ctx, triangle, apart, static_cast<T*>(memory->guess));
    const int steps = take_steps(ctx, jacobi, iteration, memory->residual);
    if (jacobi.guess() != system.x.values) ctx.copy(system.x.values, jacobi.guess(), rows);
    ctx.synchronize();
    return steps;
}

#define INSTANTIATE(T)                                                                             \
    template void solve(Context&, const TriangularPlan&, const Triangle&,                          \
                        const TriangularSystem<T>&, Buffer);                                       \
    template int iterate(Context&, const Triangle&, const TriangularSystem<T>&, Iteration<T>,      \
                         Buffer)
INSTANTIATE(f32);
INSTANTIATE(f64);
INSTANTIATE(c32);
INSTANTIATE(c64);

}  // namespace anysparse::ops
