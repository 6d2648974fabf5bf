#pragma once

/// \file
/// Patterns for triangular solves, made from any other. They have no values.

#include "matrices/host_matrix.hpp"

namespace anysparse::clients {

/// With empty rows or columns added.
HostMatrix squared(HostMatrix matrix);

/// A square matrix with every diagonal entry, and if `lower_only` with nothing above them.
HostMatrix with_diagonal(const HostMatrix& square, bool lower_only = false);

}  // namespace anysparse::clients
