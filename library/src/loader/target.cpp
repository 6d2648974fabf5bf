#include "loader/target.hpp"

#include "loader/amd_processors.hpp"
#include "loader/error.hpp"

#include <algorithm>

namespace anysparse::loader {
namespace {

constexpr std::string_view nvidia_prefix = "sm_";

bool is_name(std::string_view text) {
    return !text.empty() &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == text.npos;
}

bool is_amd_processor(std::string_view name) {
    return name.size() > 3 && name.starts_with("gfx") && is_name(name) && !name.ends_with('-');
}

bool is_nvidia_processor(std::string_view name) {
    if (!name.starts_with(nvidia_prefix)) return false;
    name.remove_prefix(nvidia_prefix.size());
    if (name.ends_with('a') || name.ends_with('f')) name.remove_suffix(1);
    return name.size() >= 2 && name.size() <= 4 &&
           name.find_first_not_of("0123456789") == name.npos;
}

/// Removes and returns the text before the next colon, leaving the colon.
std::string_view take_field(std::string_view& text) {
    const std::string_view field = text.substr(0, text.find(':'));
    text.remove_prefix(field.size());
    return field;
}

bool amd_may_serve(const Target& held, const Target& device) {
    const bool runs =
        held.processor == device.processor || held.processor == generic_family(device.processor);
    return runs && std::ranges::includes(device.features, held.features);
}

bool same_major(const Target& a, const Target& b) {
    return a.sm() / 10 == b.sm() / 10;
}

bool ptx_may_serve(const Target& held, const Target& device) {
    if (held.processor.ends_with('a')) return held.sm() == device.sm();
    if (held.processor.ends_with('f') && !same_major(held, device)) return false;
    return held.sm() <= device.sm();
}

}  // namespace

Target Target::parse(std::string_view id) {
    const auto refusal = [id](const char* why) {
        return Error(std::string("bad target ID '").append(id) + "': " + why);
    };
    std::string_view rest = id;
    Target target{std::string(take_field(rest)), {}};
    if (!is_amd_processor(target.processor) && !is_nvidia_processor(target.processor))
        throw refusal("expected a processor such as gfx90a, gfx10-3-generic or sm_90");
    while (!rest.empty()) {
        if (!target.is_amd()) throw refusal("NVIDIA targets have no features");
        rest.remove_prefix(1);
        const std::string_view feature = take_field(rest);
        const std::string_view name = feature.substr(0, feature.size() - 1);
        if (!is_name(name) || !(feature.ends_with('+') || feature.ends_with('-')))
            throw refusal("a feature is a name followed by + or -, such as xnack-");
        if (!target.features.emplace(name, feature.ends_with('+')).second)
            throw refusal("a feature is given twice");
    }
    return target;
}

std::string Target::str() const {
    std::string id = processor;
    for (const auto& [name, on] : features)
        id += ':' + name + (on ? '+' : '-');
    return id;
}

int Target::sm() const {
    return std::stoi(processor.substr(nvidia_prefix.size()));
}

bool may_serve(const Target& held, const Target& device) {
    if (held.is_amd() != device.is_amd()) return false;
    return held.is_amd() ? amd_may_serve(held, device) : ptx_may_serve(held, device);
}

bool cubin_may_serve(const Target& held, const Target& device) {
    return ptx_may_serve(held, device) && same_major(held, device);
}

}  // namespace anysparse::loader
