/// \file
/// What anySPARSE adds to the rocSPARSE interface, so that one program runs on every backend.
///
/// A `backend` argument is "hip", "cuda", "host", or null for the default, which is also what
/// rocsparse_create_handle uses. The default is the first of: the backend named by the environment
/// variable `ANYSPARSE_BACKEND`; a GPU runtime that the process has loaded and that has a device;
/// HIP with a device; CUDA with a device; the CPU. A backend that is named but has no device gives
/// rocsparse_status_not_initialized. anysparse_get_backend_info tells why a backend was passed
/// over.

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

/// Whether a backend can be used.
typedef enum anysparse_backend_state {
    anysparse_backend_ready = 0,      ///< It has at least one device.
    anysparse_backend_absent = 1,     ///< Its runtime is not installed.
    anysparse_backend_no_device = 2,  ///< Its runtime starts, and finds no device.
    anysparse_backend_broken = 3      ///< A file of its runtime does not load or does not start.
} anysparse_backend_state;

/// What came of looking for a backend's runtime. The strings are valid until the process ends.
typedef struct anysparse_backend_info {
    anysparse_backend_state state;
    const char* runtime;  ///< The file that was loaded; empty if none was.
    const char* detail;   ///< Why it is not ready, and which other files of the runtime exist.
} anysparse_backend_info;

/// Kernels that are loaded together. The strings are valid until the process ends.
typedef struct anysparse_family_info {
    const char* name;
    int kernels;              ///< How many kernels it has.
    const char* entry;        ///< The ID of the bundle entry that was loaded; empty for the CPU.
    const char* passed_over;  ///< Why better entries were not loaded; empty if there are none.
} anysparse_family_info;

/// Tries a backend, which must be named, and tells what was found. It succeeds in any state.
ROCSPARSE_EXPORT rocsparse_status anysparse_get_backend_info(const char* backend,
                                                             anysparse_backend_info* info);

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

/// Promises, or with 0 no longer promises, that the index arrays of the matrices used with `descr`
/// keep their contents from one analysis to the next. Their values may still change.
///
/// rocsparse_Xcsrmv_analysis then keeps more. Where nearby rows have columns less than 65536 apart,
/// it keeps 2 bytes for each entry, which products read in place of the column indices. If the
/// operation is a transposition and the matrix is general, it also keeps the transposed pattern,
/// two indices for each entry, and such products give the same bits on every call.
ROCSPARSE_EXPORT rocsparse_status anysparse_set_mat_fixed_pattern(rocsparse_mat_descr descr,
                                                                  int fixed);

/// As anysparse_set_mat_fixed_pattern, for the analysis in rocsparse_spmv and rocsparse_v2_spmv of
/// a CSR, CSC or sorted COO matrix in a uniform precision. A change drops any earlier analysis.
ROCSPARSE_EXPORT rocsparse_status anysparse_spmat_set_fixed_pattern(rocsparse_spmat_descr descr,
                                                                    int fixed);

/// Loads every kernel onto the handle's device now, instead of each family at its first use.
ROCSPARSE_EXPORT rocsparse_status anysparse_load_kernels(rocsparse_handle handle);

/// How many families of kernels the library has.
ROCSPARSE_EXPORT int anysparse_get_family_count(void);

/// Loads every kernel of one family, counted from 0, and tells where its code came from.
ROCSPARSE_EXPORT rocsparse_status anysparse_load_family(rocsparse_handle handle, int family,
                                                        anysparse_family_info* info);

#ifdef __cplusplus
}
#endif

#endif
