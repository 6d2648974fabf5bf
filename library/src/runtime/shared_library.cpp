#include "runtime/shared_library.hpp"

#include <dlfcn.h>
#include <link.h>

#include "runtime/error.hpp"

namespace anysparse {
namespace {

void* find_in_process(std::span<const char* const> names) {
    for (const char* name : names)
        if (void* handle = dlopen(name, RTLD_LAZY | RTLD_NOLOAD)) return handle;
    return nullptr;
}

void* open_first(std::span<const char* const> names) {
    if (void* handle = find_in_process(names)) return handle;
    std::string reasons;
    for (const char* name : names) {
        if (void* handle = dlopen(name, RTLD_LAZY | RTLD_LOCAL)) return handle;
        reasons += text(reasons.empty() ? "" : "; ", dlerror());
    }
    fail(rocsparse_status_not_initialized, reasons);
}

}  // namespace

bool SharedLibrary::in_process(std::span<const char* const> names) {
    return find_in_process(names) != nullptr;
}

SharedLibrary::SharedLibrary(std::span<const char* const> names) : handle_(open_first(names)) {
    const link_map* map = nullptr;
    dlinfo(handle_, RTLD_DI_LINKMAP, static_cast<void*>(&map));
    path_ = map->l_name;
}

void* SharedLibrary::find(const char* symbol) const {
    return dlsym(handle_, symbol);
}

}  // namespace anysparse
