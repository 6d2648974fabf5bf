#pragma once

#include <map>
#include <string>
#include <string_view>

namespace anysparse::loader {

/// A GPU architecture: what a device is, or what code was built for.
struct Target {
    /// "gfx90a", "gfx10-3-generic" or "sm_90".
    std::string processor;
    /// The features that are stated, such as xnack and sramecc, and whether each is on.
    std::map<std::string, bool> features;

    /// Reads a target ID such as "gfx90a:sramecc+:xnack-". Throws Error if it is not one.
    /// Processors and features that are newer than this library are accepted.
    static Target parse(std::string_view id);

    /// The target ID, with features in alphabetical order.
    std::string str() const;
    bool is_amd() const { return processor.starts_with("gfx"); }
    /// An NVIDIA target's number: 90 for sm_90 and sm_90a.
    int sm() const;

    bool operator==(const Target&) const = default;
};

/// Whether code built for `held` can run on `device`. NVIDIA code is taken to be PTX.
bool may_serve(const Target& held, const Target& device);

/// Whether a cubin built for `held` can run on `device`; both are NVIDIA targets.
bool cubin_may_serve(const Target& held, const Target& device);

}  // namespace anysparse::loader
