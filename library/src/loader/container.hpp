#pragma once

#include "loader/bundle.hpp"

#include <functional>

namespace anysparse::loader {

/// Where a bundle was found.
struct Place {
    /// Counts from 0 through the whole file.
    std::size_t index;
    /// From the start of the file.
    std::size_t offset;

    /// "bundle 3 at offset 8192".
    std::string str() const;
};

/// Calls `visit` for each bundle in `file`, holding one in memory at a time. `file` is a run of
/// bundles with zeros between, or an ELF file with such runs in sections named .hip_fatbin or
/// .anysparse_fatbin. Throws Error at the first bundle that is malformed, or if there is none.
void for_each_bundle(Bytes file, const std::function<void(const Place&, const Bundle&)>& visit);

}  // namespace anysparse::loader
