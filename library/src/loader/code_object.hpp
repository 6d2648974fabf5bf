#pragma once

#include "loader/amd_object.hpp"
#include "loader/bundle.hpp"
#include "loader/demangle.hpp"

namespace anysparse::loader {

/// A checked AMD ELF, cubin or PTX text that is ready for a GPU runtime. It owns a heap copy, so
/// it may outlive its bundle.
class CodeObject {
public:
    /// Throws Error if the code is malformed, is not for the entry's target, or has unresolved
    /// symbols.
    explicit CodeObject(const Entry& entry);

    /// What hipModuleLoadData or cuModuleLoadData takes; PTX ends in a NUL. Moving the CodeObject
    /// does not move it.
    const void* image() const { return image_.data(); }
    bool has_kernel(std::string_view mangled) const;
    /// Mangled names, sorted.
    std::vector<std::string> kernels() const { return kernels_; }

private:
    Buffer image_;
    std::vector<std::string> kernels_;
};

}  // namespace anysparse::loader
