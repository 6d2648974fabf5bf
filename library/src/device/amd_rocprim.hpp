#pragma once

// The one place that includes HIP and rocPRIM. It also supplies what HIP 5.2 and rocPRIM 5.3 expect
// of an older compiler and of the device libraries, which we do not link.

#if defined(__GFX8__) || defined(__GFX9__)
#define ANYSPARSE_AMD_WAVE_SIZE 64
#else
#define ANYSPARSE_AMD_WAVE_SIZE 32
#endif

#ifndef __AMDGCN_WAVEFRONT_SIZE
#define __AMDGCN_WAVEFRONT_SIZE ANYSPARSE_AMD_WAVE_SIZE
#endif
static_assert(__AMDGCN_WAVEFRONT_SIZE == ANYSPARSE_AMD_WAVE_SIZE);

#include <hip/hip_version.h>

#if HIP_VERSION_MAJOR == 5
#define __llvm_amdgcn_rcp_f16(x) __builtin_amdgcn_rcph(x)
#define __llvm_amdgcn_rcp_2f16(x) (1 / (x))
#endif

#include <hip/hip_runtime.h>
#include <rocprim/config.hpp>

// rocPRIM 5.3 takes only gfx1030 for a wave32 target.
#if ANYSPARSE_AMD_WAVE_SIZE == 32
#undef ROCPRIM_NAVI
#define ROCPRIM_NAVI 1
#endif

#include <rocprim/warp/warp_reduce.hpp>
#include <rocprim/warp/warp_scan.hpp>
