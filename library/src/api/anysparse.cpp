#include "rocsparse/anysparse.h"
#include "api/call.hpp"
#include "api/check.hpp"
#include "api/descriptors.hpp"
#include "runtime/backend.hpp"

namespace anysparse::api {
namespace {

Backend& backend_or_default(const char* name) {
    return name ? backend_named(name) : default_backend();
}

void get_backend_info(const char* backend, anysparse_backend_info* info) {
    check::pointers(NAMED(backend, info));
    const RuntimeReport& report = report_on_backend(backend);
    *info = {
        .state = report.state, .runtime = report.file.c_str(), .detail = report.detail.c_str()};
}

void get_device_count(const char* backend, int* count) {
    check::pointers(NAMED(count));
    *count = 0;
    *count = backend_or_default(backend).device_count();
}

void set_device(const char* backend, int device) {
    Backend& chosen = backend_or_default(backend);
    check::that(device >= 0 && device < chosen.device_count(), rocsparse_status_invalid_value,
                "there is no device ", device, ": the backend has ", chosen.device_count());
    chosen.set_device(device);
}

void create_handle(rocsparse_handle* handle, const char* backend) {
    check::pointers(NAMED(handle));
    *handle = nullptr;
    *handle = new _rocsparse_handle(backend_or_default(backend).current_device());
}

void get_device_info(rocsparse_handle handle, anysparse_device_info* info) {
    const DeviceInfo& device = check::handle(handle).device.info();
    check::pointers(NAMED(info));
    *info = {.backend = device.backend.c_str(),
             .runtime = device.runtime.c_str(),
             .name = device.name.c_str(),
             .target = device.target.c_str(),
             .processors = device.processors};
}

const char* get_targets() {
    return held_targets;
}

const char* get_last_error() {
    return last_error();
}

void malloc(rocsparse_handle handle, void** memory, size_t bytes) {
    Context& ctx = check::handle(handle);
    check::pointers(NAMED(memory));
    *memory = nullptr;
    if (bytes > 0) *memory = ctx.device.allocate(bytes);
}

void free(rocsparse_handle handle, void* memory) {
    Context& ctx = check::handle(handle);
    if (memory) ctx.device.release(memory);
}

void memcpy(rocsparse_handle handle, void* to, const void* from, size_t bytes) {
    Context& ctx = check::handle(handle);
    if (bytes == 0) return;
    check::pointers(NAMED(to, from));
    ctx.device.copy(to, from, bytes, ctx.stream);
    ctx.synchronize();
}

void synchronize(rocsparse_handle handle) {
    check::handle(handle).synchronize();
}

void set_mat_fixed_pattern(rocsparse_mat_descr descr, int fixed) {
    check::pointers(NAMED(descr));
    descr->fixed_pattern = fixed != 0;
}

void spmat_set_fixed_pattern(rocsparse_spmat_descr descr, int fixed) {
    check::pointers(NAMED(descr));
    if (descr->properties.fixed_pattern != (fixed != 0)) descr->analyses.spmv = {};
    descr->properties.fixed_pattern = fixed != 0;
}

void load_kernels(rocsparse_handle handle) {
    Context& ctx = check::handle(handle);
    for (const Family* family : families())
        ctx.device.load(*family);
}

int get_family_count() {
    return std::ssize(families());
}

void load_family(rocsparse_handle handle, int family, anysparse_family_info* info) {
    Context& ctx = check::handle(handle);
    check::that(family >= 0 && family < get_family_count(), rocsparse_status_invalid_value,
                "there is no family ", family, ": the library has ", get_family_count());
    check::pointers(NAMED(info));
    const Family& chosen = *families()[family];
    const CodeOrigin origin = ctx.device.load(chosen);
    *info = {.name = chosen.name,
             .kernels = static_cast<int>(chosen.kernels.size()),
             .entry = origin.entry,
             .passed_over = origin.passed_over};
}

}  // namespace
}  // namespace anysparse::api

#include "exports/anysparse.inc"
