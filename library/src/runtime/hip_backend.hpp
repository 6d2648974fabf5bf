#pragma once

#include "runtime/backend.hpp"

namespace anysparse {

/// AMD GPUs, through libamdhip64. Throws Unavailable if there is no device.
Backend* open_hip_backend();

/// Whether the process has loaded that library already.
bool hip_is_in_process();

}  // namespace anysparse
