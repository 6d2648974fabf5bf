#include "loader/demangle.hpp"

#include <cxxabi.h>

#include <cstdlib>
#include <memory>

namespace anysparse::loader {

std::string demangle(std::string_view symbol) {
    std::string name(symbol);
    // Without the prefix, a C name such as "f" would be read as the type float.
    if (!name.starts_with("_Z")) return name;
    const std::unique_ptr<char, void (*)(void*)> text(
        abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr), std::free);
    return text ? text.get() : name;
}

}  // namespace anysparse::loader
