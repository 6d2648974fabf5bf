/// \file
/// The process-wide switch for profiler ranges.
///
/// A switch starts off, unless the variable of its name, such as ROCSPARSE_ROCTX, is 1 when the
/// library is loaded. A `state` function gives 1 for on and 0 for off.

#ifndef ROCSPARSE_ROCTX_H
#define ROCSPARSE_ROCTX_H

#include "rocsparse-export.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Put each call in a ROCTx range of its own name, for profilers. The ROCTx library is loaded at
/// the first such call; if it is missing, one line on stderr says so.
/// @{
ROCSPARSE_EXPORT void rocsparse_enable_roctx(void);
ROCSPARSE_EXPORT void rocsparse_disable_roctx(void);
ROCSPARSE_EXPORT int rocsparse_state_roctx(void);
/// @}

#ifdef __cplusplus
}
#endif

#endif
