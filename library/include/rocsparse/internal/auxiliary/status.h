/// \file
/// Statuses as text, and error objects.

#ifndef ROCSPARSE_AUXILIARY_STATUS_H
#define ROCSPARSE_AUXILIARY_STATUS_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Gives the name of a status's enumerator, as a static string.
ROCSPARSE_EXPORT const char* rocsparse_get_status_name(rocsparse_status status);

/// Gives a phrase that explains a status, as a static string.
ROCSPARSE_EXPORT const char* rocsparse_get_status_description(rocsparse_status status);

/// Gives the message of an error object, valid until it is destroyed. Null gives an empty string.
ROCSPARSE_EXPORT const char* rocsparse_error_get_message(rocsparse_error error);

/// Frees an error object, which may be null.
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_error(rocsparse_error error);

#ifdef __cplusplus
}
#endif

#endif
