#pragma once

#include <type_traits>

#include "device/numeric.hpp"
#include "rocsparse/rocsparse-types.h"

// What the generated `extern "C"` functions are made of: see cmake/generate_exports.py.
namespace anysparse::api {

/// Turns the exception in flight into a status, and keeps its message for the calling thread and,
/// if `error` is not null, in a new error object.
rocsparse_status report_exception(const char* function, rocsparse_error* error) noexcept;

/// The message of this thread's last failed call.
const char* last_error();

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
