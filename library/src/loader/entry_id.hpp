#pragma once

#include "loader/target.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace anysparse::loader {

/// The ID of the empty entry that the bundler and comgr expect in every bundle.
inline constexpr std::string_view host_entry_id = "host-x86_64-unknown-linux-gnu-";

bool is_host_entry(std::string_view id);

/// The GPU that `kind-arch-vendor-os[-env]-target` names. Nothing for the host entry and for
/// other kinds of code, such as SPIR-V.
std::optional<Target> entry_target(std::string_view id);

/// The ID to store for `target`, spelled as clang-offload-bundler 22 stores it.
std::string entry_id(const Target& target);

}  // namespace anysparse::loader
