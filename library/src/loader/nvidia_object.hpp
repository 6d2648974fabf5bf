#pragma once

#include "loader/bytes.hpp"

namespace anysparse::loader {

/// What a cubin or a PTX text says about itself.
struct NvidiaObject {
    /// 90 for sm_90.
    int sm = 0;
    /// Mangled names.
    std::vector<std::string> kernels;
    /// Mangled names that it needs and that neither it nor the driver defines, weak ones aside.
    std::vector<std::string> unresolved;
};

/// Reads a cubin, or PTX if `image` is not an ELF file. Throws Error.
NvidiaObject read_nvidia_object(Bytes image);

}  // namespace anysparse::loader
