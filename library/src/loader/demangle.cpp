#include "loader/demangle.hpp"

#include <cxxabi.h>

#include <cstdlib>
#include <memory>

namespace anysparse::loader {
namespace {

constexpr std::size_t longest_name = 4096;
constexpr double longest_text = 1 << 26;
constexpr std::string_view reference_digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// A bound on the demangled length, to within a small factor. The demangler has no limit of its
/// own, and a name of 300 characters can stand for terabytes.
double longest_expansion(std::string_view name) {
    double length = name.size();
    for (std::size_t i = 0; i < name.size(); ++i) {
        const std::string_view rest = name.substr(i);
        // "sparse" is common, and no expression starts with "ar".
        if (rest.starts_with("Dp") || (rest.starts_with("sp") && !rest.starts_with("spar"))) {
            length *= name.size();  // a pattern, repeated for each element of a pack
        } else if (rest.starts_with('S') || rest.starts_with('T')) {
            const std::size_t end = rest.find_first_not_of(reference_digits, 1);
            if (end != rest.npos && rest[end] == '_') length *= 2;  // repeats an earlier part
        }
    }
    return length;
}

}  // namespace

std::string demangle(std::string_view symbol) {
    std::string name(symbol);
    // Without the prefix, a C name such as "f" would be read as the type float.
    if (!name.starts_with("_Z")) return name;
    if (name.size() > longest_name || longest_expansion(name) > longest_text) return name;
    const std::unique_ptr<char, void (*)(void*)> text(
        abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr), std::free);
    return text ? text.get() : name;
}

}  // namespace anysparse::loader
