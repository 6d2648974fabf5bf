#pragma once

#include "device/batch.hpp"
#include "device/board.hpp"
#include "device/search.hpp"
#include "ops/triangular/schedule.hpp"
#include "ops/triangular/triangle.hpp"
#include "ops/variants.hpp"

// The kernels that make a Schedule. They number nodes in the order of plain substitution, each
// row's partial sums before the row itself; a node's place is where the schedule then puts it.
namespace anysparse {

/// The nodes of a triangle, worked out from its pattern as they are needed.
template <class P>
struct NodeGraph {
    Triangle triangle;
    i64 size;
    int width;
    const P* starts;  // the first node of each turn; null if no row has partial sums

    /// A row's nodes form a heap. Its slots hold the links between them, then the row's entries.
    struct Member {
        TriangleRow row;
        i64 root, links, first_slot;
    };

    struct Link {
        P node = -1;
        P position = -1;  // of the value; -1 for a partial sum
    };

    DEVICE int slots() const { return width * links_per_lane; }

    DEVICE i64 turn_of(i64 node) const {
        if (!starts) return node;
        const i64 rows = triangle.scalar_rows();
        return partition_point(max<i64>(node - (size - rows), 0), min(node, rows - 1),
                               [&](i64 turn) { return starts[turn + 1] <= node; });
    }

    DEVICE Member member(i64 node, i64 turn) const {
        const i64 root = root_of(turn);
        return {triangle.row(triangle.in_turn(turn)), root, starts ? root - starts[turn] : 0,
                (root - node) * slots()};
    }

    DEVICE int used_slots(const Member& member) const {
        return min<i64>(member.links + member.row.length - member.first_slot, slots());
    }

    DEVICE Link link(const Member& member, int slot) const {
        const i64 at = member.first_slot + slot;
        if (at < member.links) return {P(member.root - 1 - at), -1};
        const TriangleEntry entry = triangle.entry(member.row, at - member.links);
        return {P(root_of(triangle.in_turn(entry.column))), P(entry.position)};
    }

private:
    DEVICE i64 root_of(i64 turn) const { return starts ? starts[turn + 1] - 1 : turn; }
};

template <class P>
struct CountNodes {
    static constexpr int threads = 256;

    Triangle triangle;
    int width;
    P* counts;

    DEVICE void operator()(auto block) const {
        for (auto turn : block.items(triangle.scalar_rows()))
            counts[turn] = nodes_for_row(triangle.row(triangle.in_turn(turn)).length, width);
    }
};

/// A thread finds the level of one node. No lane holds up another: a wave gathers what has arrived
/// from other waves, and then passes levels along its own lanes as far as they go.
template <class P>
struct FindLevels {
    static constexpr int threads = 256, depth = 8;

    NodeGraph<P> graph;
    Board<P> levels;
    P* turns;
    u32* tickets;

    using Shared = u32;

    DEVICE void operator()(auto block, Shared& ticket) const {
        if constexpr (!block.serial)
            for ([[maybe_unused]] auto tile : block.tiles(ceil_div(graph.size, threads)))
                find(block, i64{take_ticket(block, tickets, ticket)} * threads + block.thread());
    }

private:
    struct Search {
        typename NodeGraph<P>::Member member;
        int unread = 0;           // slots; the last are read first, as their levels come soonest
        P awaited[depth];         // nodes of other waves, or -1
        P latest = -1;            // the highest of them
        LaneMask neighbours = 0;  // the lanes that it depends on
        P level = 0;
    };

    DEVICE void find(auto block, i64 node) const {
        const auto wave = block.wave();
        Search search{};
        bool published = node >= graph.size;
        if (!published) {
            search.member = graph.member(node, turns[node] = graph.turn_of(node));
            search.unread = graph.used_slots(search.member);
        }
        for (;;) {
            if (search.latest < 0) read_links(search, node - wave.lane());
            gather(search);
            const bool gathered = search.latest < 0 && search.unread == 0;
            pass_along(wave, search, gathered);
            if (!published && gathered && search.neighbours == 0) {
                levels.publish(node, search.level);
                published = true;
            }
            if (!wave.ballot(!published)) return;
            wait(block, search);
        }
    }

    DEVICE void read_links(Search& search, P first_in_wave) const {
        UNROLL
        for (P& node : search.awaited)
            node = search.unread > 0 ? graph.link(search.member, --search.unread).node : -1;
        UNROLL
        for (P& node : search.awaited) {
            if (node < first_in_wave) continue;
            search.neighbours |= LaneMask{1} << (node - first_in_wave);
            node = -1;
        }
    }

    DEVICE void gather(Search& search) const {
        P seen[depth];
        UNROLL
        for (int d = 0; d < depth; ++d)
            seen[d] = search.awaited[d] >= 0 ? levels.peek(search.awaited[d]) : 0;
        search.latest = -1;
        UNROLL
        for (int d = 0; d < depth; ++d) {
            if (search.awaited[d] >= 0 && !is_pending(seen[d])) {
                search.level = max<P>(search.level, seen[d] + 1);
                search.awaited[d] = -1;
            }
            search.latest = max(search.latest, search.awaited[d]);
        }
    }

    DEVICE static void pass_along(auto wave, Search& search, bool gathered) {
        for (;;) {
            const LaneMask known = wave.ballot(gathered && !search.neighbours) & search.neighbours;
            if (!wave.ballot(known != 0)) return;
            const P level = wave.shuffle(search.level, known ? __builtin_ctzll(known) : 0);
            if (known) search.level = max<P>(search.level, level + 1);
            search.neighbours ^= known & -known;
        }
    }

    /// Until some lane can go on. Polling one node a lane leaves the machine to those at work.
    DEVICE void wait(auto block, Search& search) const {
        if (block.wave().ballot(search.latest < 0 && search.unread > 0)) return;
        P seen = pending_value<P>();
        wait_for_any(block, [&] {
            if (search.latest >= 0) seen = levels.peek(search.latest);
            return !is_pending(seen);
        });
        if (is_pending(seen)) return;
        search.level = max<P>(search.level, seen + 1);
        UNROLL
        for (P& node : search.awaited)
            if (node == search.latest) node = -1;
    }
};

/// Cuts the nodes, sorted by level, into bands of equal size.
template <class P>
struct AssignBands {
    static constexpr int threads = 256;

    i64 size;
    P band_size;
    const P* by_level;
    P* bands;

    DEVICE void operator()(auto block) const {
        for (auto k : block.items(size))
            bands[by_level[k]] = P(k) / band_size;
    }
};

/// Sorts each tile of `order`, which may be null for 0, 1, 2..., by level.
template <class P>
struct PlaceNodes {
    static constexpr int threads = schedule_threads;

    i64 size;
    int nodes_per_tile;
    const P* order;
    const P* levels;
    P* places;
    P* placed;  // the inverse of `places`

    struct Shared {
        P levels[threads];
    };

    DEVICE void operator()(auto block, Shared& shared) const {
        for (auto tile : block.tiles(ceil_div(size, nodes_per_tile))) {
            const i64 first = tile * nodes_per_tile;
            const int count = min<i64>(nodes_per_tile, size - first);
            const auto node_at = [&](int k) -> P { return order ? order[first + k] : first + k; };
            for (auto k : block.threads(count))
                shared.levels[k] = levels[node_at(k)];
            block.sync();
            for (auto k : block.threads(count)) {
                const P level = shared.levels[k];
                const auto precedes = [&](int j) -> int {
                    return shared.levels[j] < level + (j < k);
                };
                const i64 place = first + sum_over(Range<int>{0, count, 1}, precedes);
                places[node_at(k)] = place;
                placed[place] = node_at(k);
            }
        }
    }
};

/// A thread writes what one lane of the solve reads.
template <class P>
struct WriteSchedule {
    static constexpr int threads = 256;

    NodeGraph<P> graph;
    const P *turns, *levels, *places, *placed;
    Schedule<P> schedule;

    DEVICE void operator()(auto block) const {
        for (auto thread : block.items(schedule.tiles * schedule_threads)) {
            const i64 place = thread >> __builtin_ctz(graph.width);
            const int lane = thread & (graph.width - 1);
            Node<P> header{-1, -1, 0, -1};
            typename NodeGraph<P>::Link links[links_per_lane];
            if (place < graph.size) {
                const P node = placed[place], turn = turns[node];
                const auto member = graph.member(node, turn);
                UNROLL
                for (int d = 0; d < links_per_lane; ++d)
                    if (const int slot = d * graph.width + lane; slot < graph.used_slots(member))
                        links[d] = graph.link(member, slot);
                if (lane == 0) header = header_of(node, turn, member);
            }
            if (lane == 0) schedule.nodes[place] = header;
            write_links(thread, links);
        }
    }

private:
    DEVICE Node<P> header_of(P node, P turn, const auto& member) const {
        const Triangle& triangle = graph.triangle;
        const bool is_row = node == member.root;
        const i64 nearest = triangle.upper ? member.row.first : member.row.last - 1;
        return {.row = P(is_row ? triangle.in_turn(turn) : -1),
                .diagonal = P(is_row ? triangle.diagonal_position(member.row) : -1),
                .origin = P(nearest + (member.first_slot - member.links) * schedule.direction),
                .level = levels[node]};
    }

    DEVICE void write_links(i64 thread, const auto& links) const {
        LaneSlots<P> linked, positions;
        UNROLL
        for (int d = 0; d < links_per_lane; ++d) {
            const auto [node, position] = links[d];
            linked.at[d] = node < 0 ? -1 : 2 * places[node] + (position < 0);
            positions.at[d] = position;
        }
        schedule.links[thread] = linked;
        if (schedule.positions) schedule.positions[thread] = positions;
    }
};

using ScheduleKernels =
    Concat<Each<CountNodes, Indices>, Each<FindLevels, Indices>, Each<AssignBands, Indices>,
           Each<PlaceNodes, Indices>, Each<WriteSchedule, Indices>>;

}  // namespace anysparse
