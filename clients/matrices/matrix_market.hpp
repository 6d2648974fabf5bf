#pragma once

#include "matrices/triplets.hpp"

#include <filesystem>

namespace anysparse::clients {

/// Reads a Matrix Market file, plain or compressed with zstd.
///
/// It takes the coordinate and array formats, and real, integer, complex and pattern fields.
/// Symmetric, skew-symmetric and Hermitian files list one triangle, either one, and are expanded.
/// Repeats are summed and zeros are kept. Values, integers too, are rounded to double; they may
/// have a leading `+` or a Fortran `D` exponent.
///
/// Limits: 2^28 rows, 2^28 columns, 2^31 listed entries, and lines under 1 MiB. Until the whole
/// file has proved valid, memory grows with the size of the file, whatever the size line claims.
///
/// \throws std::runtime_error of the form `FILE:LINE: cause` for a file that is not valid, and
/// `FILE: cause` for a matrix that does not fit in memory.
HostMatrix read_matrix_market(const std::filesystem::path& path);

/// The entries as the file lists them.
Triplets read_triplets(const std::filesystem::path& path);

}  // namespace anysparse::clients
