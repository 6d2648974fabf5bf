/// \file
/// The whole rocSPARSE interface.

#ifndef ROCSPARSE_H
#define ROCSPARSE_H

#include "rocsparse-auxiliary.h"
#include "rocsparse-debugging.h"
#include "rocsparse-functions.h"
#include "rocsparse-roctx.h"
#include "rocsparse-version.h"

#endif
