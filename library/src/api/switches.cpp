#include "api/switches.hpp"

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace anysparse::api {
namespace {

using enum Switch;

void read_variable(const char* name, Switch which) noexcept {
    const char* const text = std::getenv(name);
    const std::string_view value = text ? text : "";
    if (value == "0" || value == "1")
        turn(which, value == "1");
    else if (!value.empty())
        std::fprintf(stderr, "anySPARSE: %s is ignored, because it is neither 0 nor 1\n", name);
}

// A switch comes after those that imply it, so that its own variable wins.
[[gnu::constructor]] void read_environment() {
    read_variable("ROCSPARSE_DEBUG", debug);
    read_variable("ROCSPARSE_VERBOSE", debug_verbose);
    read_variable("ROCSPARSE_DEBUG_VERBOSE", debug_verbose);
    read_variable("ROCSPARSE_DEBUG_ARGUMENTS", debug_arguments);
    read_variable("ROCSPARSE_DEBUG_ARGUMENTS_VERBOSE", debug_arguments_verbose);
    read_variable("ROCSPARSE_DEBUG_KERNEL_LAUNCH", debug_kernel_launch);
    read_variable("ROCSPARSE_DEBUG_FORCE_HOST_ASSERT", debug_force_host_assert);
    read_variable("ROCSPARSE_DEBUG_WARNINGS", debug_warnings);
    read_variable("ROCSPARSE_ROCTX", roctx);
}

}  // namespace

constinit std::atomic<unsigned> switches = 0;

void turn(Switch which, bool on) noexcept {
    if (on)
        switches |= static_cast<unsigned>(which);
    else
        switches &= ~static_cast<unsigned>(which);
    if (which == debug) {
        turn(debug_verbose, on);
        turn(debug_arguments, on);
    }
    if (which == debug_verbose || which == debug_arguments) turn(debug_arguments_verbose, on);
}

}  // namespace anysparse::api
