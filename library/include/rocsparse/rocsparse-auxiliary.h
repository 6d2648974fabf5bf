/// \file
/// Handles, descriptors and the other objects that routines take.

#ifndef ROCSPARSE_AUXILIARY_H
#define ROCSPARSE_AUXILIARY_H

#include "internal/auxiliary/dense_matrix.h"
#include "internal/auxiliary/handle.h"
#include "internal/auxiliary/matrix_properties.h"
#include "internal/auxiliary/sparse_formats.h"
#include "internal/auxiliary/sparse_matrix.h"
#include "internal/auxiliary/status.h"
#include "internal/auxiliary/vectors.h"

#endif
