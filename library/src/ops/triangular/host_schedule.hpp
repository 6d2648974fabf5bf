#pragma once

#include <functional>
#include <span>
#include <vector>

#include "ops/triangular/triangle.hpp"

namespace anysparse::ops {

/// The turns [first, last) of a substitution: see Triangle::in_turn.
struct Turns {
    i64 first, last;
};

/// How a CPU's threads share a substitution. Rows that each need the one before stay together as a
/// run, which keeps their memory adjacent. Runs that need nothing from each other make a step, and
/// each thread has a share of each step.
class HostSchedule {
public:
    /// One thread, in the order of the turns.
    HostSchedule() = default;

    /// The same, unless sharing would be faster. The triangle has scalar entries.
    HostSchedule(const Triangle& triangle, int threads);

    /// Covers all `turns` by calls of `solve`, each of which finds solved what its runs need.
    void run(i64 turns, const std::function<void(std::span<const Turns>)>& solve) const;

private:
    int shares_ = 1;
    std::vector<Turns> runs_;
    std::vector<i64> cuts_;  // where each share of each step starts in `runs_`, and then the end
};

}  // namespace anysparse::ops
