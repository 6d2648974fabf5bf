#include <cstring>

#include "api/call.hpp"
#include "api/check.hpp"
#include "rocsparse/rocsparse-version.h"
#include "runtime/backend.hpp"
#include "runtime/quote.hpp"

namespace anysparse::api {
namespace {

void create_handle(rocsparse_handle* handle) {
    check::pointers(NAMED(handle));
    *handle = nullptr;
    *handle = new _rocsparse_handle(default_backend().current_device());
}

void destroy_handle(rocsparse_handle handle) {
    check::handle(handle);
    delete handle;
}

void set_stream(rocsparse_handle handle, hipStream_t stream) {
    check::handle(handle).stream = stream;
}

void get_stream(rocsparse_handle handle, hipStream_t* stream) {
    const Context& ctx = check::handle(handle);
    check::pointers(NAMED(stream));
    *stream = static_cast<hipStream_t>(ctx.stream);
}

void set_pointer_mode(rocsparse_handle handle, rocsparse_pointer_mode pointer_mode) {
    Context& ctx = check::handle(handle);
    check::enumerators(NAMED(pointer_mode));
    ctx.device_scalars = pointer_mode == rocsparse_pointer_mode_device;
}

void get_pointer_mode(rocsparse_handle handle, rocsparse_pointer_mode* pointer_mode) {
    const Context& ctx = check::handle(handle);
    check::pointers(NAMED(pointer_mode));
    *pointer_mode =
        ctx.device_scalars ? rocsparse_pointer_mode_device : rocsparse_pointer_mode_host;
}

void get_version(rocsparse_handle handle, int* version) {
    check::handle(handle);
    check::pointers(NAMED(version));
    *version =
        ROCSPARSE_VERSION_MAJOR * 100000 + ROCSPARSE_VERSION_MINOR * 100 + ROCSPARSE_VERSION_PATCH;
}

void get_git_rev(rocsparse_handle handle, char* rev) {
    check::handle(handle);
    check::pointers(NAMED(rev));
    constexpr char revision[] = QUOTE(ROCSPARSE_VERSION_TWEAK);
    static_assert(sizeof revision <= 64);
    std::memcpy(rev, revision, sizeof revision);
}

}  // namespace
}  // namespace anysparse::api

#include "exports/auxiliary/handle.inc"
