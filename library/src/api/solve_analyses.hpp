#pragma once

#include <memory>
#include <vector>

#include "device/platform.hpp"

namespace anysparse::ops {
class TriangularPlan;
}

namespace anysparse::api {

/// The routine that an analysis belongs to. Generic calls count as their CSR counterparts.
enum class Solver : u8 { csrsv, csrsm, bsrsv, bsrsm, csritsv };

/// There is at most one for each solver, triangle and transposition. Several may share a plan.
struct SolveAnalysis {
    Solver solver;
    bool upper, transposed;
    std::shared_ptr<const ops::TriangularPlan> plan;
    std::size_t buffer_bytes;  ///< What the caller's buffer is known to hold.
};

using SolveAnalyses = std::vector<SolveAnalysis>;

}  // namespace anysparse::api
