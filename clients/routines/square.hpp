#pragma once

#include "matrices/triangles.hpp"
#include "routines/arguments.hpp"

namespace anysparse::clients {

/// The pattern with empty rows or columns added.
inline MatrixSource made_square(const MatrixSource& source) {
    return {source.name + " made square", [source] { return squared(source.make()); }};
}

/// Likewise, and with every diagonal entry.
inline MatrixSource with_diagonal(const MatrixSource& source) {
    return {source.name + " with a diagonal",
            [source] { return with_diagonal(squared(source.make())); }};
}

}  // namespace anysparse::clients
