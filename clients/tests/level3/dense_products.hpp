#pragma once

/// \file
/// What the tests of sparse-dense matrix products share.

#include "tests/suite.hpp"

namespace anysparse::clients {

/// What one form of the product accepts.
struct DenseProductForm {
    /// The axes that a table cycles through, besides those that every form has.
    std::vector<Axis> own;
    Axis gathering = operations({op_n});  ///< The operations whose bits repeat.
    Axis scattering = operations({op_t, op_c});
    bool blocked = false;  ///< Each entry is a block, so the shapes are kept smaller.
    bool padded = false;   ///< Every row is stored as long as the longest.

    /// The axes that a table cycles through, unless its cases set them.
    std::vector<Axis> cycled() const;

    Axis both_ways() const;
};

/// Names the suite's cases, and adds the tables of every tier that suit all forms.
void add_dense_product_cases(Suite& suite, const DenseProductForm& form);

/// The batch counts of A and B.
Axis batches(int of_a, int of_b);

/// A small square matrix with empty and short rows, and rows for a wave, a block and several tiles.
Axis uneven_shape();

}  // namespace anysparse::clients
