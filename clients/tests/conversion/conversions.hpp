#pragma once

#include "tests/suite.hpp"

namespace anysparse::clients {

inline Axis actions() {
    return axis(&Arguments::action, {rocsparse_action_numeric, rocsparse_action_symbolic});
}

/// Runs a conversion on the shapes of every tier. `quick` gets `shapes`, the empty ones and a
/// graph.
inline void add_conversion_cases(Suite& suite, const Axis& shapes, std::vector<Axis> cycled = {}) {
    cycled.insert(cycled.end(), {bases(), alignments()});
    suite.add(quick, empty_shapes() + shapes + mixed_shape() * axis(&Arguments::graph, {true}),
              cycled);
    suite.add(pre_checkin, awkward_shapes() + disordered_shapes() + medium_shapes(), cycled);
    suite.add(pre_checkin, suite.files, {bases()});
    suite.add(nightly, large_shapes(), cycled);
}

}  // namespace anysparse::clients
