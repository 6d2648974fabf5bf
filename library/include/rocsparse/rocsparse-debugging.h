/// \file
/// Process-wide switches that help to find a fault.
///
/// A switch starts off, unless the variable of its name, such as ROCSPARSE_DEBUG, is 1 when the
/// library is loaded. A `state` function gives 1 for on and 0 for off.

#ifndef ROCSPARSE_DEBUGGING_H
#define ROCSPARSE_DEBUGGING_H

#include "rocsparse-export.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Print every failed call's message to stderr. Also turns `debug_arguments` and `debug_verbose`.
/// @{
ROCSPARSE_EXPORT void rocsparse_enable_debug(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug(void);
ROCSPARSE_EXPORT int rocsparse_state_debug(void);
/// @}

/// Add the call's arguments to what `debug` prints. Also turns `debug_arguments_verbose`.
/// @{
ROCSPARSE_EXPORT void rocsparse_enable_debug_verbose(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_verbose(void);
ROCSPARSE_EXPORT int rocsparse_state_debug_verbose(void);
/// @}

/// Print the message of each refused argument to stderr. Also turns `debug_arguments_verbose`.
/// @{
ROCSPARSE_EXPORT void rocsparse_enable_debug_arguments(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_arguments(void);
ROCSPARSE_EXPORT int rocsparse_state_debug_arguments(void);
/// @}

/// Add the call's arguments to what `debug_arguments` prints.
/// @{
ROCSPARSE_EXPORT void rocsparse_enable_debug_arguments_verbose(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_arguments_verbose(void);
ROCSPARSE_EXPORT int rocsparse_state_debug_arguments_verbose(void);
/// @}

/// Make each call wait for its stream, outside a capture, so that it returns its own kernels'
/// faults.
/// @{
ROCSPARSE_EXPORT void rocsparse_enable_debug_kernel_launch(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_kernel_launch(void);
ROCSPARSE_EXPORT int rocsparse_state_debug_kernel_launch(void);
/// @}

/// Print the message and abort where a call would return rocsparse_status_internal_error.
/// @{
ROCSPARSE_EXPORT void rocsparse_enable_debug_force_host_assert(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_force_host_assert(void);
ROCSPARSE_EXPORT int rocsparse_state_debug_force_host_assert(void);
/// @}

/// Print a warning to stderr at each call of a deprecated function.
/// @{
ROCSPARSE_EXPORT void rocsparse_enable_debug_warnings(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_warnings(void);
/// @}

#ifdef __cplusplus
}
#endif

#endif
