#pragma once

#include "loader/bytes.hpp"

#include <optional>

namespace anysparse::tool {

/// AMD's code object manager, opened with dlopen for diagnostics and tests. The library never uses
/// it. A question that comgr refuses is answered with nothing; any other failure throws
/// std::runtime_error.
class Comgr {
public:
    /// Opens the library of that name or path. It stays loaded until the process ends.
    explicit Comgr(const std::string& library);
    /// Opens libamd_comgr.so.3, else libamd_comgr.so.2.
    static Comgr open_installed();

    /// The file that was loaded.
    std::string path() const;
    /// The major and minor version of its interface: 2.4 in ROCm 5.2, 2.8 in ROCm 6.3.
    std::pair<std::size_t, std::size_t> version() const;
    /// The processors that it knows, such as "gfx90a".
    std::vector<std::string> processors() const;

    /// A bundle's code for an AMD target ID, by amd_comgr_lookup_code_object.
    std::optional<loader::Buffer> lookup(loader::Bytes bundle, const std::string& target) const;
    /// Whether it has the UNBUNDLE action.
    bool can_unbundle() const;
    /// The same by that action, which HIP uses for compressed bundles. When comgr refuses, it may
    /// print to standard error.
    std::optional<loader::Buffer> unbundle(loader::Bytes bundle, const std::string& target) const;

    // What HIP asks about a bare code object while loading it.

    /// Its target ID.
    std::optional<std::string> target(loader::Bytes object) const;
    /// The kernels that its metadata lists.
    std::vector<std::string> kernels(loader::Bytes object) const;
    bool has_symbol(loader::Bytes object, const std::string& name) const;

private:
    class Handle;

    void* symbol(const std::string& function) const;
    /// Calls amd_comgr_`function`, and returns whether it succeeded.
    template <class... Arguments>
    bool attempt(const std::string& function, Arguments... arguments) const;
    /// The same, but throws if it did not.
    template <class... Arguments>
    void require(const std::string& function, Arguments... arguments) const;
    /// The handle that `function` returns through its last argument, and that `release` frees.
    template <class... Arguments>
    Handle acquire(const char* release, const char* function, Arguments... arguments) const;
    Handle make_data(int kind, loader::Bytes bytes) const;
    /// The bytes of a function that is called once for their size and once for them.
    std::optional<loader::Buffer> fetch(const char* function, const Handle& handle) const;

    void* library_;
};

}  // namespace anysparse::tool
