#pragma once

#include "common/device_array.hpp"
#include "matrices/host_matrix.hpp"

namespace anysparse::clients {

/// The values of `matrix` rounded to `type`, or random ones if it is a pattern. The result refers
/// to `matrix`.
ValueAt matrix_values(const HostMatrix& matrix, rocsparse_datatype type, std::uint64_t seed);

/// How a compressed matrix is stored.
struct CsrTypes {
    rocsparse_datatype value;
    rocsparse_indextype offset = index32, index = index32;
    rocsparse_index_base base = rocsparse_index_base_zero;
};

/// A CSR matrix on a handle's device.
struct DeviceCsr {
    i64 rows, cols, nnz;
    rocsparse_index_base base;
    DeviceArray offsets, columns, values;

    DeviceCsr(Placement place, const HostMatrix& matrix, CsrTypes types, const ValueAt& value_at);

    std::size_t bytes() const { return offsets.bytes() + columns.bytes() + values.bytes(); }
};

}  // namespace anysparse::clients
