#include "runtime/shared_library.hpp"

#include <dlfcn.h>
#include <link.h>

#include <vector>

#include "runtime/error.hpp"
#include "runtime/library_files.hpp"

namespace anysparse {
namespace {

void* find_in_process(std::span<const char* const> names) {
    for (const char* name : names)
        if (void* handle = dlopen(name, RTLD_LAZY | RTLD_NOLOAD)) return handle;
    return nullptr;
}

}  // namespace

bool SharedLibrary::in_process(std::span<const char* const> names) {
    return find_in_process(names) != nullptr;
}

SharedLibrary::SharedLibrary(std::span<const char* const> names) : handle_(find_in_process(names)) {
    std::vector<std::string> refusals(names.size());
    std::string tried;
    for (std::size_t i = 0; i < names.size() && !handle_; ++i) {
        handle_ = dlopen(names[i], RTLD_LAZY | RTLD_LOCAL);
        if (!handle_) refusals[i] = dlerror();
        tried += text(i == 0 ? "" : " or ", names[i]);
    }
    if (handle_) {
        const link_map* map = nullptr;
        dlinfo(handle_, RTLD_DI_LINKMAP, static_cast<void*>(&map));
        path_ = map->l_name;
    }
    for (std::size_t i = 0; i < names.size(); ++i)
        note_other_copies(names[i], refusals[i]);
    if (!handle_) reject(anysparse_backend_absent, text("no usable ", tried, " was found"));
}

void SharedLibrary::note_other_copies(const char* name, const std::string& refusal) {
    const auto note_defect = [&](const auto&... parts) {
        other_copies_ += text("; ", parts...);
        has_defective_copy_ = true;
    };
    // dlopen passes over files of another architecture, and stops at the first of the rest.
    std::string reached = refusal.empty() ? path_ : "";
    for (const std::string& file : files_named(name)) {
        if (same_file(file, path_)) continue;
        if (const std::string architecture = foreign_architecture(file); !architecture.empty()) {
            note_defect(file, " is built for another CPU architecture (", architecture, ")");
        } else if (reached.empty()) {
            note_defect(file, " does not load (", refusal, ")");
            reached = file;
        } else {
            other_copies_ += text("; ", file, " is shadowed by ", reached);
        }
    }
    // A file that only the linker's cache lists is not among those above.
    if (reached.empty() && !has_defective_copy_ &&
        !refusal.starts_with(text(name, ": cannot open")))
        note_defect(name, " does not load (", refusal, ")");
}

void* SharedLibrary::find(const char* symbol) const {
    return dlsym(handle_, symbol);
}

RuntimeReport SharedLibrary::report() const {
    return {anysparse_backend_ready, path_, other_copies_.empty() ? "" : other_copies_.substr(2)};
}

void SharedLibrary::reject(anysparse_backend_state state, const std::string& reason) const {
    throw Unavailable{
        {has_defective_copy_ ? anysparse_backend_broken : state, path_, reason + other_copies_}};
}

}  // namespace anysparse
