/// \file
/// Handles, descriptors and the other objects that routines take.

#ifndef ROCSPARSE_AUXILIARY_H
#define ROCSPARSE_AUXILIARY_H

#include "internal/auxiliary/handle.h"

#endif
