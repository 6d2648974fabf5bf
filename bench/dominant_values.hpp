#pragma once

#include "common/device_array.hpp"
#include "matrices/host_matrix.hpp"

namespace anysparse::bench {

/// For a pattern with a full diagonal: entries of magnitude 1/2 to 1, and a diagonal that outweighs
/// its row and its column together. `block_dim` makes each entry a block that is stored by rows.
clients::DeviceArray dominant_values(const clients::Handle& handle,
                                     const clients::HostMatrix& pattern, rocsparse_datatype type,
                                     std::int64_t block_dim = 1);

}  // namespace anysparse::bench
