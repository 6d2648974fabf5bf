#pragma once

#include <span>
#include <string>

#include "runtime/runtime_report.hpp"

namespace anysparse {

/// A vendor's runtime, opened with dlopen and never closed: its threads outlive any handle.
class SharedLibrary {
public:
    /// Whether the process has loaded a library of one of these names.
    static bool in_process(std::span<const char* const> names);

    /// Takes a library that the process has loaded, else the first of `names` that opens.
    /// Throws Unavailable, saying what is wrong with each file of those names.
    explicit SharedLibrary(std::span<const char* const> names);

    /// The file that was loaded.
    const std::string& path() const { return path_; }

    /// Null if the library lacks the symbol.
    void* find(const char* symbol) const;

    /// The report of a runtime that works.
    RuntimeReport report() const;
    /// Throws Unavailable for this reason, adding what is known of the library's other copies.
    [[noreturn]] void reject(anysparse_backend_state state, const std::string& reason) const;

private:
    /// `refusal` is dlopen's reason, if it was asked for `name` and failed.
    void note_other_copies(const char* name, const std::string& refusal);

    void* handle_;
    std::string path_;
    /// A clause for each other file of the library's names, each after "; ".
    std::string other_copies_;
    bool has_defective_copy_ = false;
};

}  // namespace anysparse
