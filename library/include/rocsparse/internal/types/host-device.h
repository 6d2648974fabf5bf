/// \file
/// Decides whether the number types are classes with arithmetic or plain structs.

#ifndef ROCSPARSE_TYPES_HOST_DEVICE_H
#define ROCSPARSE_TYPES_HOST_DEVICE_H

// Device code built without HIP's headers has no __host__, and cannot include <complex>.
#if defined(__HIPCC__) && defined(__host__) && defined(__cplusplus) && __cplusplus >= 201402L
/// Makes a function callable from host and device code. Defined only where the types are classes.
#define ROCSPARSE_HOST_DEVICE __host__ __device__
#endif

#endif
