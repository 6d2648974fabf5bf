#pragma once

#include "tests/suite.hpp"

namespace anysparse::clients {

/// Adds the inputs that break sparse libraries most often to a suite that has tables: empty
/// operands, full tiles, outputs that must not be read, and for products repeated entries and
/// repeated calls. The cases take their options from the tables.
void add_edge_cases(Suite& suite);

}  // namespace anysparse::clients
