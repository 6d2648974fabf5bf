#pragma once

/// \file
/// Generated sparsity patterns; callers draw the values. A result depends on the arguments alone,
/// not on the thread count or the machine. An argument out of range, such as a negative size or
/// more than 2^31 - 1 rows or columns, throws std::invalid_argument.

#include "matrices/host_matrix.hpp"

#include <cstdint>
#include <span>

namespace anysparse::clients {

/// The 5-point stencil on an nx by ny grid. In all grids x varies fastest.
HostMatrix stencil_2d(std::int64_t nx, std::int64_t ny);

/// The stencil of 7 or 27 `points` on an nx by ny by nz grid.
HostMatrix stencil_3d(std::int64_t nx, std::int64_t ny, std::int64_t nz, int points);

/// The 27-point stencil with each entry replaced by a dense square block of order `unknowns`.
HostMatrix fem_3d(std::int64_t nx, std::int64_t ny, std::int64_t nz, std::int64_t unknowns);

/// Rows of the given lengths, each clamped to `cols`, with random columns.
HostMatrix from_row_lengths(std::int64_t cols, std::span<const std::int64_t> lengths,
                            std::uint64_t seed);

/// Random columns, in rows whose lengths are uniform within half of the mean on either side.
HostMatrix uniform_random(std::int64_t rows, std::int64_t cols, std::int64_t mean_row_length,
                          std::uint64_t seed);

/// Random columns, in rows of `short_length` with `long_rows` evenly spaced ones of `long_length`.
HostMatrix with_long_rows(std::int64_t rows, std::int64_t cols, std::int64_t short_length,
                          std::int64_t long_rows, std::int64_t long_length, std::uint64_t seed);

/// A power-law graph of 2^scale vertices: `edges` R-MAT draws with Graph500's probabilities
/// (0.57, 0.19, 0.19, 0.05), less the repeats. Vertices are not shuffled, so row 0 is the heaviest.
HostMatrix rmat(int scale, std::int64_t edges, std::uint64_t seed);

}  // namespace anysparse::clients
