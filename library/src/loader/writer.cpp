#include "loader/writer.hpp"

#include "loader/entry_id.hpp"
#include "loader/limits.hpp"

#include <algorithm>
#include <set>

namespace anysparse::loader {
namespace {

/// As the clang driver aligns them, so that a runtime can use a payload in place.
constexpr std::uint64_t payload_alignment = 4096;

std::uint64_t aligned(std::uint64_t offset) {
    return (offset + payload_alignment - 1) / payload_alignment * payload_alignment;
}

void check_distinct(std::span<const Entry> entries) {
    std::set<std::string> names;
    for (const Entry& entry : entries) {
        const std::optional<Target> target = entry_target(entry.id);
        const std::string name = target ? target->str() : entry.id;
        if (!names.insert(name).second) throw Error("a bundle cannot hold two entries for " + name);
    }
}

Buffer lay_out(std::span<const Entry> entries) {
    Buffer out;
    append(out, as_bytes(bundle_magic));
    append_field(out, limits::entries.check(entries.size()));
    std::uint64_t end = out.size();
    for (const Entry& entry : entries)
        end += 3 * sizeof(std::uint64_t) + limits::id_bytes.check(entry.id.size());
    for (const Entry& entry : entries) {
        append_field(out, aligned(end));
        append_field<std::uint64_t>(out, entry.code.size());
        append_field<std::uint64_t>(out, entry.id.size());
        append(out, as_bytes(entry.id));
        end = aligned(end) + entry.code.size();
    }
    out.reserve(limits::bundle_bytes.check(end));
    for (const Entry& entry : entries) {
        out.resize(aligned(out.size()));
        append(out, entry.code);
    }
    return out;
}

}  // namespace

Buffer write_bundle(std::span<const Entry> entries, Format format) {
    std::vector<Entry> all;
    if (std::ranges::none_of(entries, is_host_entry, &Entry::id))
        all.push_back({std::string(host_entry_id), {}, {}});
    all.insert(all.end(), entries.begin(), entries.end());
    check_distinct(all);
    Buffer bundle = lay_out(all);
    if (format.version == 0) return bundle;
    return compress(bundle, format);
}

}  // namespace anysparse::loader
