#pragma once

#include "ops/triangular/plan.hpp"
#include "ops/triangular/system.hpp"

// Triangular solves, for each of Values.
namespace anysparse::ops {

/// The caller's scratch memory. A solve that needs more takes stream-ordered memory instead.
struct Buffer {
    void* memory;
    std::size_t bytes;
};

/// The groups of columns that a GPU solves side by side: at least one.
i64 strips_for(i64 columns, std::size_t value_bytes);

/// Enough unless the matrix has many rows that are far longer than the rest.
std::size_t solve_buffer_bytes(const Context& ctx, i64 rows, i64 columns, std::size_t value_bytes);

template <class T>
void solve(Context& ctx, const TriangularPlan& plan, const Triangle& triangle,
           const TriangularSystem<T>& system, Buffer buffer);

/// The host's side of an iterative solve.
template <class T>
struct Iteration {
    int most_steps;
    int free_sweeps;           ///< Before each step, with no look at the residual.
    const Real<T>* tolerance;  ///< Null to take every step.
    Real<T>* history;          ///< Null, or room for `most_steps` residuals.
};

std::size_t iteration_buffer_bytes(i64 rows, std::size_t value_bytes);

/// Jacobi sweeps on one column, from the guess in X. Returns the steps taken. Waits for the stream.
template <class T>
int iterate(Context& ctx, const Triangle& triangle, const TriangularSystem<T>& system,
            Iteration<T> iteration, Buffer buffer);

}  // namespace anysparse::ops
