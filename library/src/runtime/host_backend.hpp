#pragma once

#include "runtime/backend.hpp"

namespace anysparse {

/// The CPU, on OpenMP's threads.
Backend* open_host_backend();

}  // namespace anysparse
