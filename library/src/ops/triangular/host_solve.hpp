#pragma once

#include "ops/triangular/host_schedule.hpp"
#include "ops/triangular/system.hpp"

namespace anysparse::ops {

/// Substitution on the CPU, for one column and a triangle of scalars. The schedule does not change
/// the result's bits.
template <class T>
void solve_column_on_host(const HostSchedule& schedule, const Triangle& triangle,
                          const TriangularSystem<T>& system);

}  // namespace anysparse::ops
