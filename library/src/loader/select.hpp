#pragma once

#include "loader/bundle.hpp"

namespace anysparse::loader {

/// The entries that can run on `device`, best first. AMD: the processor itself, then its generic
/// family, each with the most stated features first. NVIDIA: cubins, then PTX, each newest first.
std::vector<const Entry*> candidates(const Bundle& bundle, const Target& device);

/// The targets of a bundle's entries as text for a message, such as "gfx90a, sm_80".
std::string held_targets(const Bundle& bundle);

}  // namespace anysparse::loader
