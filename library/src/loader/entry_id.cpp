#include "loader/entry_id.hpp"

namespace anysparse::loader {
namespace {

/// Removes and returns the text up to the next dash, dropping the dash.
std::string_view take_component(std::string_view& text) {
    const std::size_t dash = text.find('-');
    const std::string_view component = text.substr(0, dash);
    text.remove_prefix(dash == text.npos ? text.size() : dash + 1);
    return component;
}

}  // namespace

bool is_host_entry(std::string_view id) {
    return id.starts_with("host-");
}

std::optional<Target> entry_target(std::string_view id) {
    if (is_host_entry(id)) return std::nullopt;
    take_component(id);  // kind
    const std::string_view arch = take_component(id);
    if (arch != "amdgcn" && arch != "nvptx64") return std::nullopt;
    take_component(id);  // vendor
    take_component(id);  // operating system
    // The environment may be left out, and generic processors have dashes in their names, so
    // only the prefix shows where the target starts.
    const std::string_view prefix = arch == "amdgcn" ? "gfx" : "sm_";
    if (!id.starts_with(prefix)) take_component(id);
    if (!id.starts_with(prefix)) return std::nullopt;
    return Target::parse(id);
}

std::string entry_id(const Target& target) {
    return (target.is_amd() ? "hipv4-amdgcn-amd-amdhsa--" : "hip-nvptx64-nvidia-cuda-unknown-") +
           target.str();
}

}  // namespace anysparse::loader
