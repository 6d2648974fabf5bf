#pragma once

/// \file
/// The matrices that tests run on. Their long rows are sized for kernels whose tiles hold some 256
/// to 2048 rows and entries, and that split rows longer than 256.

#include "tests/axes.hpp"

namespace anysparse::clients {

/// One small rectangular matrix.
Axis small_shape();

/// One square matrix with empty, short, and split rows: enough to reach every path of a kernel.
Axis mixed_shape();

/// No rows, no columns or no entries.
Axis empty_shapes();

/// Small matrices, each awkward in one way.
Axis awkward_shapes();

/// Small matrices whose rows are unsorted or repeat a column.
Axis disordered_shapes();

/// Some 100,000 entries each.
Axis medium_shapes();

/// Millions of entries each.
Axis large_shapes();

/// Every .mtx and .mtx.zst file in `folder`, in a precision that can hold it.
Axis matrix_files(const std::string& folder);

}  // namespace anysparse::clients
