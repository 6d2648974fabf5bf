#pragma once

#include <optional>
#include <string>
#include <vector>

namespace anysparse::tool {

/// The arguments of the `anysparse bundle` commands. Each command prints to standard output and
/// throws an exception that names the cause if it fails.
struct BundleOptions {
    std::string input;
    std::string output;
    /// Target IDs or entry IDs. `extract` has exactly one.
    std::vector<std::string> targets;
    /// The one bundle to extract from.
    std::optional<unsigned> index;
    /// The format to repack in.
    unsigned format = 0;
};

void list_bundles(const BundleOptions& options);
void check_bundles(const BundleOptions& options);
void list_kernels(const BundleOptions& options);
void extract_code(const BundleOptions& options);
void repack_bundle(const BundleOptions& options);

}  // namespace anysparse::tool
