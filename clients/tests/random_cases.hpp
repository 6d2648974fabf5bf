#pragma once

#include "tests/suite.hpp"

namespace anysparse::clients {

/// Adds cases that are drawn at random to each tier of a suite that has tables. The tables say what
/// the routine accepts: a case takes the options of one of theirs, a new matrix, and new values for
/// the sizes that they vary. Rows are unsorted or repeat a column only if some of theirs do.
void add_random_cases(Suite& suite);

}  // namespace anysparse::clients
