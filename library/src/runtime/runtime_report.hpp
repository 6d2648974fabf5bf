#pragma once

#include <string>

#include "rocsparse/anysparse.h"

namespace anysparse {

/// What came of looking for a backend's runtime: see anysparse_backend_info.
struct RuntimeReport {
    anysparse_backend_state state = anysparse_backend_ready;
    std::string file;
    std::string detail;
};

/// Thrown by a backend that cannot open.
struct Unavailable : RuntimeReport {};

}  // namespace anysparse
