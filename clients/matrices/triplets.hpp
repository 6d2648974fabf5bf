#pragma once

#include "matrices/host_matrix.hpp"

#include <cstdint>
#include <vector>

namespace anysparse::clients {

/// What an entry (i, j) off the diagonal implies about (j, i).
enum class Symmetry { general, symmetric, skew_symmetric, hermitian };

/// A matrix as a list of up to 2^31 zero-based entries in any order, with repeats allowed.
struct Triplets {
    struct Position {
        std::int32_t row, col;
    };

    std::int64_t rows = 0;
    std::int64_t cols = 0;
    Symmetry symmetry = Symmetry::general;
    std::vector<Position> positions{};
    std::vector<double> real{};  ///< Empty for a pattern.
    std::vector<double> imag{};  ///< Empty unless the matrix is complex.
};

/// Expands the symmetry, sorts each row, and sums repeats in the order that they are listed.
HostMatrix to_csr(const Triplets& triplets);

}  // namespace anysparse::clients
