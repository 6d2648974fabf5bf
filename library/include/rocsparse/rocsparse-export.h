/// \file
/// Symbol visibility.

#ifndef ROCSPARSE_EXPORT_H
#define ROCSPARSE_EXPORT_H

/// Marks a function that the shared library exports.
#define ROCSPARSE_EXPORT __attribute__((visibility("default")))

#endif
