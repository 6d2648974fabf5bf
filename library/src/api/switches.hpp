#pragma once

#include <atomic>

// The process-wide debug switches: see docs/logging.md.
namespace anysparse::api {

enum class Switch : unsigned {
    debug = 1 << 0,
    debug_verbose = 1 << 1,
    debug_arguments = 1 << 2,
    debug_arguments_verbose = 1 << 3,
    debug_kernel_launch = 1 << 4,
    debug_force_host_assert = 1 << 5,
    debug_warnings = 1 << 6,
    roctx = 1 << 7,
    some_handle_logs = 1 << 8,
};

/// The switches that are on. They start as the environment says when the library is loaded.
extern std::atomic<unsigned> switches;

inline bool is_on(Switch which) {
    return (switches.load(std::memory_order_relaxed) & static_cast<unsigned>(which)) != 0;
}

/// Turns a switch, and with it those that it implies.
void turn(Switch which, bool on) noexcept;

template <Switch Which>
void enable() {
    turn(Which, true);
}

template <Switch Which>
void disable() {
    turn(Which, false);
}

template <Switch Which>
int state() {
    return is_on(Which) ? 1 : 0;
}

}  // namespace anysparse::api
