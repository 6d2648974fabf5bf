#pragma once

#include "runtime/backend.hpp"

namespace anysparse {

/// NVIDIA GPUs, through the driver library libcuda. Throws Unavailable if there is no device.
Backend* open_cuda_backend();

/// Whether the process has loaded that library already.
bool cuda_is_in_process();

}  // namespace anysparse
