#pragma once

namespace anysparse {

/// The host's stand-in for the function template of this name in device/entry.inc. A class and a
/// function mangle alike up to the parameters, substitutions included: see kernel_symbol.
template <class K>
struct entry {};

}  // namespace anysparse
