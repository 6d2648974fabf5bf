#include "ops/primitives/radix_sort.hpp"
#include "ops/primitives/scan.hpp"
#include "ops/triangular/plan.hpp"
#include "ops/triangular/schedule_kernels.hpp"

namespace anysparse::ops {
namespace {

/// A narrow node wastes fewer slots, but each partial sum adds a step to the chain of waits. With
/// many columns the slots count for more.
int choose_width(i64 rows, std::span<const i64> nodes, i64 strips) {
    const double step_cost = strips > 1 ? 1 : 3;
    const auto cost = [&](int n) {
        const double partial_share = 1 - static_cast<double>(rows) / nodes[n];
        return (nodes[n] << n) * (1 + step_cost * partial_share);
    };
    int best = 0;
    for (int n = 1; n < width_choices; ++n)
        if (cost(n) < cost(best)) best = n;
    return 1 << best;
}

/// The arrays of a Schedule.
template <class P>
struct ScheduleArrays : Schedule<P> {
    ScheduleArrays(Scratch& scratch, const NodeGraph<P>& graph)
        : Schedule<P>{.tiles = ceil_div(graph.size * graph.width, schedule_threads),
                      .width = graph.width,
                      .direction = graph.triangle.upper ? 1 : -1,
                      .nodes = nullptr,
                      .links = nullptr,
                      .positions = nullptr} {
        const i64 lanes = this->tiles * schedule_threads;
        this->nodes = scratch.take<Node<P>>(this->places());
        this->links = scratch.take<LaneSlots<P>>(lanes);
        if (!graph.triangle.is_contiguous()) this->positions = scratch.take<LaneSlots<P>>(lanes);
    }
};

/// Orders the nodes by band, a band being a run of levels that fits on the device at once. Within a
/// band they keep the order of their rows, so that neighbours share a tile. Each tile is then
/// sorted by level.
template <class P>
class Scheduler {
public:
    Scheduler(Scratch& scratch, i64 rows, i64 size, i64 band_size)
        : band_size_(band_size), bands_(ceil_div(size, band_size)),
          starts_(size > rows ? scratch.take<P>(rows + 1) : nullptr),
          levels_(scratch.take<P>(size + 1)), turns_(scratch.take<P>(size)),
          places_(scratch.take<P>(size)), placed_(scratch.take<P>(size)),
          order_(bands_ > 1 ? scratch.take<P>(size) : nullptr),
          level_sort_(scratch, bands_ > 1 ? size : 0, size, sizeof(P)),
          band_sort_(scratch, bands_ > 1 ? size : 0, bands_, sizeof(P)) {}

    void run(Context& ctx, NodeGraph<P> graph, const Schedule<P>& schedule) const {
        const i64 rows = graph.triangle.scalar_rows(), size = graph.size;
        graph.starts = starts_;
        if (starts_) {
            ctx.launch(Items{rows}, CountNodes<P>{graph.triangle, graph.width, starts_});
            exclusive_scan(ctx, starts_, rows, starts_);
        }
        ctx.fill_bytes(levels_, pending_byte, size + 1);
        ctx.launch(Tiles{ceil_div(size, FindLevels<P>::threads)},
                   FindLevels<P>{.graph = graph,
                                 .levels = {levels_},
                                 .turns = turns_,
                                 .tickets = reinterpret_cast<u32*>(levels_ + size)});
        if (order_) order_by_band(ctx, size);
        ctx.launch(Tiles{schedule.tiles}, PlaceNodes<P>{size, schedule.nodes_per_tile(), order_,
                                                        levels_, places_, placed_});
        ctx.launch(Items{schedule.tiles * schedule_threads},
                   WriteSchedule<P>{graph, turns_, levels_, places_, placed_, schedule});
    }

private:
    void order_by_band(Context& ctx, i64 size) const {
        P *const bands = places_, *const sorted_keys = placed_;  // neither is in use yet
        level_sort_.run(ctx, levels_, 0, sorted_keys, Payload::positions(order_));
        ctx.launch(Items{size}, AssignBands<P>{size, P(band_size_), order_, bands});
        band_sort_.run(ctx, bands, 0, sorted_keys, Payload::positions(order_));
    }

    i64 band_size_, bands_;
    P *starts_, *levels_, *turns_, *places_, *placed_, *order_;
    RadixSort<P, P> level_sort_, band_sort_;
};

template <class P>
KeptSchedule schedule_of(Context& ctx, const NodeGraph<P>& graph, i64 strips) {
    Kept<std::byte> memory = ctx.kept<std::byte>(scratch_bytes<ScheduleArrays<P>>(graph));
    Scratch scratch(memory.get());
    const Schedule<P> schedule = ScheduleArrays<P>(scratch, graph);
    // Half a tile for each processor leaves room for the next band to load while one is solved.
    const i64 band_tiles = ceil_div(ctx.device.info().processors, 2 * strips);
    const Carved<Scheduler<P>> scheduler(ctx, nullptr, graph.triangle.scalar_rows(), graph.size,
                                         band_tiles * schedule.nodes_per_tile());
    scheduler->run(ctx, graph, schedule);
    return {schedule, std::move(memory)};
}

}  // namespace

KeptSchedule make_schedule(Context& ctx, const Triangle& triangle, std::span<const i64> nodes,
                           i64 strips) {
    const int width = choose_width(triangle.scalar_rows(), nodes, strips);
    const i64 size = nodes[std::countr_zero<u32>(width)];
    // A link holds twice a place, and an empty slot's position may lie a node's length too far.
    const i64 highest = max(2 * size, triangle.nnz * triangle.block.size()) + 2 * schedule_threads;
    if (triangle.offsets.wide || highest > INT32_MAX)
        return schedule_of<i64>(ctx, {triangle, size, width, nullptr}, strips);
    return schedule_of<i32>(ctx, {triangle, size, width, nullptr}, strips);
}

}  // namespace anysparse::ops
