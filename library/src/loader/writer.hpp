#pragma once

#include "loader/bundle.hpp"

namespace anysparse::loader {

/// A bundle of `entries`, in their order, after an empty host entry if they have none. Only `id`
/// and `code` are read. The same input gives the same bytes. Throws Error if two entries name one
/// target or the bundle would pass a limit.
Buffer write_bundle(std::span<const Entry> entries, Format format = {});

}  // namespace anysparse::loader
