/// \file
/// What anySPARSE adds to the rocSPARSE interface, so that one program runs on every backend.
///
/// A `backend` argument is "hip", "cuda", "host", or null for the default, which is also what
/// rocsparse_create_handle uses. The default is the first of: the backend named by the environment
/// variable `ANYSPARSE_BACKEND`; a GPU runtime that the process has loaded and that has a device;
/// HIP with a device; CUDA with a device; the CPU. A backend that is named but has no device gives
/// rocsparse_status_not_initialized.

#ifndef ANYSPARSE_H
#define ANYSPARSE_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A handle's device. The strings are valid until the process ends.
typedef struct anysparse_device_info {
    const char* backend;  ///< "hip", "cuda" or "host".
    const char* runtime;  ///< The file of the GPU runtime in use; empty for the CPU.
    const char* name;     ///< The product's name.
    const char* target;   ///< Such as "gfx90a:sramecc+:xnack-", "sm_90" or "cpu".
    int processors;       ///< Compute units, multiprocessors or threads.
} anysparse_device_info;

/// Counts a backend's devices. The CPU is one device.
ROCSPARSE_EXPORT rocsparse_status anysparse_get_device_count(const char* backend, int* count);

/// Makes a device current for the calling thread, as `hipSetDevice` and `cudaSetDevice` do.
ROCSPARSE_EXPORT rocsparse_status anysparse_set_device(const char* backend, int device);

/// As rocsparse_create_handle, on a named backend. A program whose arrays are in host memory
/// passes "host".
ROCSPARSE_EXPORT rocsparse_status anysparse_create_handle(rocsparse_handle* handle,
                                                          const char* backend);

/// Describes the device that a handle runs on.
ROCSPARSE_EXPORT rocsparse_status anysparse_get_device_info(rocsparse_handle handle,
                                                            anysparse_device_info* info);

/// The GPU targets that the library holds code for, separated by spaces.
ROCSPARSE_EXPORT const char* anysparse_get_targets(void);

/// Why the calling thread's last failed call failed; empty if none has. The next failure on this
/// thread overwrites the text.
ROCSPARSE_EXPORT const char* anysparse_get_last_error(void);

/// Allocates memory on the handle's device. Zero bytes give a null pointer.
ROCSPARSE_EXPORT rocsparse_status anysparse_malloc(rocsparse_handle handle, void** memory,
                                                   size_t bytes);

/// Waits for the device, and frees memory from anysparse_malloc. Null is allowed.
ROCSPARSE_EXPORT rocsparse_status anysparse_free(rocsparse_handle handle, void* memory);

/// Copies between any two of host and device memory, after the work that is queued on the handle's
/// stream, and waits for the copy.
ROCSPARSE_EXPORT rocsparse_status anysparse_memcpy(rocsparse_handle handle, void* to,
                                                   const void* from, size_t bytes);

/// Waits for the handle's stream.
ROCSPARSE_EXPORT rocsparse_status anysparse_synchronize(rocsparse_handle handle);

/// Loads every kernel onto the handle's device now, instead of each family at its first use.
ROCSPARSE_EXPORT rocsparse_status anysparse_load_kernels(rocsparse_handle handle);

#ifdef __cplusplus
}
#endif

#endif
