#pragma once

#include <memory>
#include <vector>

#include "device/platform.hpp"

namespace anysparse::ops {
class FactorPlan;
class TriangularPlan;
}  // namespace anysparse::ops

namespace anysparse::api {

/// The routine that an analysis belongs to. Generic calls count as their CSR counterparts.
enum class Solver : u8 { csrsv, csrsm, bsrsv, bsrsm, csritsv, csrilu0, csric0, bsrilu0, bsric0 };

/// There is at most one for each solver, triangle and transposition. Several may share a plan.
struct SolveAnalysis {
    Solver solver;
    bool upper, transposed;
    std::shared_ptr<const ops::TriangularPlan> plan;
    std::size_t buffer_bytes;  ///< What the caller's buffer is known to hold.
    std::shared_ptr<const ops::FactorPlan> factors{};  ///< Of a factorisation.
};

using SolveAnalyses = std::vector<SolveAnalysis>;

}  // namespace anysparse::api
