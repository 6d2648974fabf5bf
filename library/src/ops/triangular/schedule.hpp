#pragma once

#include "device/wide.hpp"

// How a GPU solves a triangle. Each row becomes a node that `width` lanes hold in registers. A row
// that does not fit becomes a tree of nodes, whose other members are partial sums. Nodes are laid
// out so that each depends only on earlier ones, and a block takes one tile of them.
namespace anysparse {

inline constexpr int schedule_threads = 1024;
inline constexpr int links_per_lane = 4;
/// A width is 1 << n for some n below this.
inline constexpr int width_choices = 4;

/// A node has width * links_per_lane slots, and each node but the first uses up one of them.
constexpr i64 nodes_for_row(i64 length, int width) {
    const int slots = width * links_per_lane;
    return length <= slots ? 1 : ceil_div(length - 1, slots - 1);
}

/// Positions are in the caller's values.
template <class P>
struct alignas(16) Node {
    P row;       // -1 for a partial sum, and for the padding of the last tile
    P diagonal;  // its position, or -1
    P origin;    // without Schedule::positions, slot s has its value at origin + s * direction
    P level;     // higher than that of any node that it depends on
};

/// One lane's slots: lane, lane + width, and so on.
template <class P>
struct alignas(16) LaneSlots {
    P at[links_per_lane];
};

/// The analysis of a triangle: structure only.
template <class P>
struct Schedule {
    i64 tiles;
    int width;
    int direction;
    Node<P>* nodes;
    /// Twice the place of the node that a slot reads, plus 1 for a partial sum; -1 if it is empty.
    LaneSlots<P>* links;
    LaneSlots<P>* positions;  // null if the values of each row are adjacent

    constexpr int nodes_per_tile() const { return schedule_threads >> __builtin_ctz(width); }
    constexpr i64 places() const { return tiles * nodes_per_tile(); }
};

}  // namespace anysparse
