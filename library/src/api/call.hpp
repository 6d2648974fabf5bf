#pragma once

#include <type_traits>

#include "api/switches.hpp"
#include "device/numeric.hpp"
#include "rocsparse/rocsparse-types.h"

// What the generated `extern "C"` functions are made of: see cmake/generate_exports.py.
namespace anysparse::api {

/// Turns the exception in flight into a status, and keeps its message for the calling thread and,
/// if `error` is not null, in a new error object.
rocsparse_status report_exception(const char* function, rocsparse_error* error) noexcept;

/// The message of this thread's last failed call.
const char* last_error();

/// Whether any logging or debug switch is on. If so, an entry point calls itself once more, between
/// start_watch and end_watch, which leaves the usual path with this one test.
inline bool watching() {
    return switches.load(std::memory_order_relaxed) != 0;
}

/// False if this thread's call is watched already. `bench_command` may be null. `parameters` has
/// three words for each further argument: a letter for its type, its name, and its bench flag or a
/// dot. Arguments are passed as in C, because a template would be compiled for each entry point.
bool start_watch(const char* function, const char* bench_command, const char* parameters,
                 ...) noexcept;

/// Gives the status that the call is to return.
rocsparse_status end_watch(rocsparse_status status) noexcept;

template <class Body>
rocsparse_status call(const char* function, rocsparse_error* error, Body body) noexcept {
    try {
        if constexpr (std::is_void_v<decltype(body())>) {
            body();
            return rocsparse_status_success;
        } else {
            return body();
        }
    } catch (...) {
        return report_exception(function, error);
    }
}

}  // namespace anysparse::api
