/// \file
/// The routines that compute.

#ifndef ROCSPARSE_FUNCTIONS_H
#define ROCSPARSE_FUNCTIONS_H

#include "internal/conversion/compress.h"
#include "internal/conversion/csr2csc.h"
#include "internal/conversion/csr2hyb.h"
#include "internal/conversion/dense.h"
#include "internal/conversion/ell.h"
#include "internal/conversion/from_blocks.h"
#include "internal/conversion/permutation.h"
#include "internal/conversion/prune.h"
#include "internal/conversion/row_indices.h"
#include "internal/conversion/sort.h"
#include "internal/conversion/to_blocks.h"
#include "internal/generic/dense_conversions.h"
#include "internal/generic/extract.h"
#include "internal/generic/sddmm.h"
#include "internal/generic/solves.h"
#include "internal/generic/sparse_to_sparse.h"
#include "internal/generic/spmm.h"
#include "internal/generic/spmv.h"
#include "internal/generic/vector_operations.h"
#include "internal/level1/level1.h"
#include "internal/level2/bsrmv.h"
#include "internal/level2/bsrsv.h"
#include "internal/level2/coomv.h"
#include "internal/level2/csritsv.h"
#include "internal/level2/csrmv.h"
#include "internal/level2/csrsv.h"
#include "internal/level2/ellmv.h"
#include "internal/level2/gemvi.h"
#include "internal/level2/hybmv.h"
#include "internal/level3/bsrsm.h"
#include "internal/level3/csrsm.h"
#include "internal/level3/products.h"
#include "internal/precond/banded.h"
#include "internal/reordering/csrcolor.h"
#include "internal/utility/check_matrix.h"

#endif
