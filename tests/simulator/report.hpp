#pragma once

#include <cstdio>
#include <cstdlib>

#include "runtime/error.hpp"

namespace anysparse::simulator {

inline void report(const std::string& message) {
    std::fprintf(stderr, "simulated HIP: %s\n", message.c_str());
}

/// Ends the process for a bug that a real GPU would answer with a hang or a wrong result.
template <class... Part>
[[noreturn, gnu::cold]] void fatal(const Part&... parts) {
    std::fflush(nullptr);
    report(text(parts...));
    std::abort();
}

/// The value of ANYSPARSE_SIMULATED_`name`; empty if it is not set.
inline std::string setting(const char* name) {
    const char* const value = std::getenv(text("ANYSPARSE_SIMULATED_", name).c_str());
    return value ? value : "";
}

}  // namespace anysparse::simulator
