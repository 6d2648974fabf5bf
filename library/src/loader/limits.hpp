#pragma once

#include "loader/error.hpp"

#include <cstdint>
#include <string>

namespace anysparse::loader {

/// The most of something that the loader accepts. docs/loader.md lists the same figures.
struct Limit {
    const char* what;
    std::uint64_t most;

    /// Returns `value`, or throws an Error if it is past the limit.
    std::uint64_t check(std::uint64_t value) const {
        if (value <= most) return value;
        throw Error(std::string(what) + " is " + std::to_string(value) + ", past the limit of " +
                    std::to_string(most));
    }
};

namespace limits {
inline constexpr Limit bundle_bytes{"the bundle's uncompressed size", 1ULL << 31};
inline constexpr Limit entries{"the number of entries", 1024};
inline constexpr Limit id_bytes{"the length of an entry ID", 1024};
inline constexpr Limit bundles{"the number of bundles", 1ULL << 16};
inline constexpr Limit name_bytes{"the total length of an ELF table's names", 1ULL << 28};
}  // namespace limits

}  // namespace anysparse::loader
