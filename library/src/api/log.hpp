#pragma once

#include <cstdio>
#include <memory>

namespace anysparse::api {

/// Where a handle's calls are logged. A layer that is off is null.
struct Log {
    /// As ROCSPARSE_LAYER and the ROCSPARSE_LOG_*_PATH variables now say.
    static Log from_environment();

    std::shared_ptr<std::FILE> trace, bench, debug;
};

}  // namespace anysparse::api
