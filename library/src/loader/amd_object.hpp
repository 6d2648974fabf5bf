#pragma once

#include "loader/bytes.hpp"
#include "loader/target.hpp"

namespace anysparse::loader {

/// What a kernel descriptor says.
struct AmdKernel {
    /// Mangled, without ".kd".
    std::string name;
    /// Includes the hidden arguments that the kernel uses.
    std::uint32_t kernarg_bytes;
    std::uint32_t wave_size;
    /// Static shared (group) memory of a block.
    std::uint32_t shared_bytes;
    /// Scratch (private) memory of a thread.
    std::uint32_t scratch_bytes;
};

/// What an AMD code object says about itself.
struct AmdObject {
    /// From e_flags. The processor is empty if it is newer than this library.
    Target target;
    /// The code object version: 4, 5, 6 or later.
    unsigned version;
    std::vector<AmdKernel> kernels;
    /// Mangled names that it needs and does not define, weak ones aside.
    std::vector<std::string> unresolved;

    /// The kernel of that mangled name, or null.
    const AmdKernel* find(std::string_view name) const;
};

/// Reads a bare AMD ELF, checking its bounds, machine and kernel descriptors. Throws Error.
AmdObject read_amd_object(Bytes image);

/// The same for an image of unknown length, whose headers must be trusted.
AmdObject read_amd_object(const void* image);

}  // namespace anysparse::loader
