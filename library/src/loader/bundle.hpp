#pragma once

#include "loader/bytes.hpp"
#include "loader/compression.hpp"
#include "loader/target.hpp"

#include <optional>

namespace anysparse::loader {

inline constexpr std::string_view bundle_magic = "__CLANG_OFFLOAD_BUNDLE__";

/// One member of a bundle.
struct Entry {
    /// As stored, such as "hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-". Printable ASCII.
    std::string id;
    /// Valid as long as the Bundle is.
    Bytes code;
    /// What the ID names; nothing for the host entry and for code that is not a GPU's own.
    std::optional<Target> target;
};

/// Whether `bytes` starts with the magic of a bundle, compressed or not.
bool is_bundle(Bytes bytes);

/// One offload bundle, inflated and verified.
class Bundle {
public:
    /// Reads the bundle that `bytes` starts with, or throws Error. An uncompressed bundle is not
    /// copied, so `bytes` must outlive it.
    explicit Bundle(Bytes bytes);

    std::span<const Entry> entries() const { return entries_; }
    Format format() const { return inflated_.format; }
    /// How many of the constructor's bytes belong to this bundle.
    std::size_t stored_size() const { return inflated_.stored_size; }

private:
    Inflated inflated_;
    std::vector<Entry> entries_;
};

}  // namespace anysparse::loader
