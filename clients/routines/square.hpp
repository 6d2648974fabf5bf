#pragma once

#include "matrices/triangles.hpp"
#include "routines/arguments.hpp"

namespace anysparse::clients {

/// The pattern with empty rows or columns added.
inline MatrixSource made_square(const MatrixSource& source) {
    return {source.name + " made square", [source] { return squared(source.make()); }};
}

}  // namespace anysparse::clients
