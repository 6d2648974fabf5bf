#include "loader/select.hpp"

#include "loader/elf.hpp"

#include <map>

namespace anysparse::loader {
namespace {

/// Higher is better: whether the code is the device's own, then how closely it fits.
using Rank = std::pair<bool, int>;

std::optional<Rank> rank(const Entry& entry, const Target& device) {
    if (!entry.target || !may_serve(*entry.target, device)) return std::nullopt;
    const Target& held = *entry.target;
    if (held.is_amd()) return Rank(held.processor == device.processor, held.features.size());
    const bool cubin = is_elf(entry.code);
    if (cubin && !cubin_may_serve(held, device)) return std::nullopt;
    return Rank(cubin, held.sm());
}

}  // namespace

std::vector<const Entry*> candidates(const Bundle& bundle, const Target& device) {
    std::multimap<Rank, const Entry*, std::greater<>> ranked;
    for (const Entry& entry : bundle.entries())
        if (const auto fit = rank(entry, device)) ranked.emplace(*fit, &entry);
    std::vector<const Entry*> best_first;
    best_first.reserve(ranked.size());
    for (const auto& [fit, entry] : ranked)
        best_first.push_back(entry);
    return best_first;
}

std::string held_targets(const Bundle& bundle) {
    std::string list;
    for (const Entry& entry : bundle.entries())
        if (entry.target) list += (list.empty() ? "" : ", ") + entry.target->str();
    return list.empty() ? "no GPU code" : list;
}

}  // namespace anysparse::loader
