#pragma once

#include <string>
#include <typeinfo>

namespace anysparse {

/// The host's stand-in for the function template of this name in device/entry.inc. A class and a
/// function mangle alike up to the parameters, substitutions included.
template <class K>
struct entry {};

/// The symbol of K's entry point in a GPU code object.
template <class K>
std::string kernel_symbol() {
    return std::string("_Z") + typeid(entry<K>).name() + "vT_";
}

}  // namespace anysparse
