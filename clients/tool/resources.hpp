#pragma once

#include "loader/bytes.hpp"

#include <optional>

namespace anysparse::tool {

/// What one kernel takes of a GPU.
struct Resources {
    /// Mangled.
    std::string kernel;
    /// A thread's vector registers.
    std::uint64_t registers = 0;
    /// A block's static shared memory.
    std::uint64_t shared_bytes = 0;
    /// A thread's scratch memory: spilled registers, and arrays that are indexed at run time.
    std::uint64_t scratch_bytes = 0;
    /// Spills of vector and of scalar registers. A cubin does not record them.
    std::optional<std::uint64_t> vector_spills, scalar_spills;
};

/// One for each kernel. Both throw loader::Error if the code is malformed.
std::vector<Resources> amd_resources(loader::Bytes code);
std::vector<Resources> cubin_resources(loader::Bytes code);

}  // namespace anysparse::tool
