/// \file
/// Handles, streams and pointer modes.

#ifndef ROCSPARSE_AUXILIARY_HANDLE_H
#define ROCSPARSE_AUXILIARY_HANDLE_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Makes a handle on the calling thread's current device, with the default stream and host pointer
/// mode. It does not wait for the device. anysparse.h tells how the backend is chosen.
/// \retval rocsparse_status_arch_mismatch The library holds no code for the GPU.
/// \retval rocsparse_status_not_initialized `ANYSPARSE_BACKEND` names a backend with no device.
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_handle(rocsparse_handle* handle);

/// Frees a handle. It may wait for the device.
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_handle(rocsparse_handle handle);

/// Chooses the stream that later calls queue their work on. With the CUDA backend, pass a
/// `cudaStream_t`. The CPU backend ignores it, and finishes each call before returning.
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_stream(rocsparse_handle handle, hipStream_t stream);

/// Gives the handle's stream.
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_stream(rocsparse_handle handle,
                                                       hipStream_t* stream);

/// Says where scalar arguments and results are. Scalars in host memory are copied before a call
/// returns; those in device memory are read in stream order.
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_pointer_mode(rocsparse_handle handle,
                                                             rocsparse_pointer_mode pointer_mode);

/// Gives the handle's pointer mode.
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_pointer_mode(rocsparse_handle handle,
                                                             rocsparse_pointer_mode* pointer_mode);

/// Gives the version of the interface, as major * 100000 + minor * 100 + patch.
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_version(rocsparse_handle handle, int* version);

/// Writes the git revision of the build to `rev`, as a string of at most 64 bytes with its NUL.
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_git_rev(rocsparse_handle handle, char* rev);

#ifdef __cplusplus
}
#endif

#endif
