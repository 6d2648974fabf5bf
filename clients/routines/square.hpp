#pragma once

#include "matrices/triangles.hpp"
#include "routines/arguments.hpp"

namespace anysparse::clients {

/// The pattern with empty rows or columns added, unless the source has a square form.
inline MatrixSource made_square(const MatrixSource& source) {
    return {source.name + " made square", [source] {
                return squared(source.make_square ? source.make_square() : source.make());
            }};
}

/// Likewise, and with every diagonal entry.
inline MatrixSource with_diagonal(const MatrixSource& source) {
    return {source.name + " with a diagonal",
            [square = made_square(source)] { return with_diagonal(square.make()); }};
}

}  // namespace anysparse::clients
