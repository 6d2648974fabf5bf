#pragma once

#include <vector>

#include "row.hpp"

namespace anysparse::bench {

/// Geometric means and the worst case, for each variant and for each family.
void print_summary(const std::vector<Row>& rows);

}  // namespace anysparse::bench
