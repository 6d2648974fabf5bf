#include "api/call.hpp"

#include <cstdio>
#include <cstring>
#include <new>

#include "api/objects.hpp"
#include "runtime/error.hpp"

namespace anysparse::api {
namespace {

// Plain characters, which need no destructor: calls may come from static destructors.
thread_local char last_message[sizeof(_rocsparse_error::message)];

}  // namespace

const char* last_error() {
    return last_message;
}

rocsparse_status report_exception(const char* function, rocsparse_error* error) noexcept {
    const auto report = [&](rocsparse_status status, const char* cause) {
        std::snprintf(last_message, sizeof last_message, "%s: %s", function, cause);
        return status;
    };
    rocsparse_status status;
    try {
        throw;
    } catch (const Error& failure) {
        status = report(failure.status(), failure.what());
    } catch (const std::bad_alloc&) {
        return report(rocsparse_status_memory_error, "out of host memory");
    } catch (const std::exception& failure) {
        status = report(rocsparse_status_internal_error, failure.what());
    } catch (...) {
        status = report(rocsparse_status_thrown_exception, "unknown exception");
    }
    if (error) {
        *error = new (std::nothrow) _rocsparse_error;
        if (*error) std::memcpy((*error)->message, last_message, sizeof last_message);
    }
    return status;
}

}  // namespace anysparse::api
