#include "api/switches.hpp"

namespace anysparse::api {
namespace {

using enum Switch;

constexpr auto enable_debug = enable<debug>;
constexpr auto disable_debug = disable<debug>;
constexpr auto state_debug = state<debug>;

constexpr auto enable_debug_verbose = enable<debug_verbose>;
constexpr auto disable_debug_verbose = disable<debug_verbose>;
constexpr auto state_debug_verbose = state<debug_verbose>;

constexpr auto enable_debug_arguments = enable<debug_arguments>;
constexpr auto disable_debug_arguments = disable<debug_arguments>;
constexpr auto state_debug_arguments = state<debug_arguments>;

constexpr auto enable_debug_arguments_verbose = enable<debug_arguments_verbose>;
constexpr auto disable_debug_arguments_verbose = disable<debug_arguments_verbose>;
constexpr auto state_debug_arguments_verbose = state<debug_arguments_verbose>;

constexpr auto enable_debug_kernel_launch = enable<debug_kernel_launch>;
constexpr auto disable_debug_kernel_launch = disable<debug_kernel_launch>;
constexpr auto state_debug_kernel_launch = state<debug_kernel_launch>;

constexpr auto enable_debug_force_host_assert = enable<debug_force_host_assert>;
constexpr auto disable_debug_force_host_assert = disable<debug_force_host_assert>;
constexpr auto state_debug_force_host_assert = state<debug_force_host_assert>;

constexpr auto enable_debug_warnings = enable<debug_warnings>;
constexpr auto disable_debug_warnings = disable<debug_warnings>;

}  // namespace
}  // namespace anysparse::api

#include "exports/auxiliary/debugging.inc"
