#pragma once

#include "matrices/host_matrix.hpp"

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
/// file has proved valid, memory grows with the entries read, whatever the size line claims.
///
/// \throws std::runtime_error of the form `FILE:LINE: cause` for a file that is not valid.
HostMatrix read_matrix_market(const std::filesystem::path& path);

}  // namespace anysparse::clients
