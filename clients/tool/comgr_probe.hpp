#pragma once

#include "loader/compression.hpp"
#include "tool/comgr.hpp"

namespace anysparse::tool {

/// What came of asking comgr for the code in a bundle.
enum class Outcome { found, refused, wrong_object, no_such_api };

/// "found", "refused", "wrong object" or "no such API".
const char* to_string(Outcome outcome);

/// How comgr's two ways of reading a bundle fare with one format.
struct FormatSupport {
    loader::Format format;
    Outcome lookup;
    Outcome unbundle;
};

/// Tries every bundle format. Each is tried with two bundles that differ only in their code, which
/// shows up a comgr that answers from a badly keyed cache.
std::vector<FormatSupport> probe_formats(const Comgr& comgr);

}  // namespace anysparse::tool
