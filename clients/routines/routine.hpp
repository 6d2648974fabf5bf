#pragma once

/// \file
/// The routines that rocsparse-test and rocsparse-bench share.

#include "common/descriptors.hpp"
#include "common/typed.hpp"
#include "routines/trial.hpp"

/// Defines and registers a routine. The body sees `Trial& trial` and `const Arguments& a`.
#define ROUTINE(name)                                                                              \
    void name##_routine(Trial&, const Arguments&);                                                 \
    const bool name##_is_registered = register_routine(#name, name##_routine);                     \
    void name##_routine(Trial& trial, [[maybe_unused]] const Arguments& a)

namespace anysparse::clients {

bool register_routine(const char* name, void (*body)(Trial&, const Arguments&)) noexcept;

/// The names of all routines in order, separated by spaces.
std::string routine_names();

/// Throws if there is no such routine, if a call fails, or if a result is wrong.
Measurement run_routine(const std::string& name, const Arguments& arguments);

}  // namespace anysparse::clients
