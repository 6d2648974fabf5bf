#pragma once

#include "common/device_matrix.hpp"
#include "routines/arguments.hpp"

namespace anysparse::clients {

/// Which function checks a matrix. As GEBSC, the arrays of BSR stand for its transpose. For HYB,
/// a CSR matrix is converted first.
enum class Checker { typed, gebsc, hyb, generic };

/// Checks `matrix` against the matrix type, fill mode and storage mode of `a`.
rocsparse_data_status check_matrix(const Handle& handle, const DeviceMatrix& matrix,
                                   const Arguments& a, Checker checker);

}  // namespace anysparse::clients
