#pragma once

#include <span>
#include <string>

namespace anysparse {

/// A vendor's runtime, opened with dlopen and never closed: its threads outlive any handle.
class SharedLibrary {
public:
    /// Whether the process has loaded a library of one of these names.
    static bool in_process(std::span<const char* const> names);

    /// Takes a library that the process has loaded, else the first of `names` that opens.
    /// Fails with not_initialized, saying why each name would not.
    explicit SharedLibrary(std::span<const char* const> names);

    /// The file that was loaded.
    const std::string& path() const { return path_; }

    /// Null if the library lacks the symbol.
    void* find(const char* symbol) const;

private:
    void* handle_;
    std::string path_;
};

}  // namespace anysparse
