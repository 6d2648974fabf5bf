#include "loader/bundle.hpp"

#include "loader/entry_id.hpp"
#include "loader/limits.hpp"

#include <algorithm>

namespace anysparse::loader {
namespace {

struct Table {
    std::vector<Entry> entries;
    /// Where the bundle ends, which the format does not store.
    std::size_t end = 0;
};

Entry read_entry(Bytes bundle, Cursor& cursor) {
    const auto offset = cursor.take<std::uint64_t>();
    const auto size = limits::bundle_bytes.check(cursor.take<std::uint64_t>());
    std::string id(as_text(cursor.take(limits::id_bytes.check(cursor.take<std::uint64_t>()))));
    if (id.empty() || !std::ranges::all_of(id, [](char c) { return c > ' ' && c <= '~'; }))
        throw Error("an entry ID is empty or is not printable text");
    const Bytes code = slice(bundle, offset, size, "entry " + id);
    std::optional<Target> target = entry_target(id);
    return {std::move(id), code, std::move(target)};
}

/// Returns the end of the last payload, having checked that each has its bytes to itself.
std::size_t end_of_payloads(Bytes bundle, std::span<const Entry> entries, std::size_t table_end) {
    std::vector<const Entry*> by_offset;
    for (const Entry& entry : entries)
        by_offset.push_back(&entry);
    std::ranges::sort(by_offset, {}, [](const Entry* entry) { return entry->code.data(); });
    std::size_t end = table_end;
    std::size_t last_offset = 0;
    for (const Entry* entry : by_offset) {
        last_offset = entry->code.data() - bundle.data();
        if (entry->code.empty()) continue;
        if (last_offset < end)
            throw Error("entry " + entry->id + " overlaps the entry table or another entry");
        end = last_offset + entry->code.size();
    }
    return std::max(end, last_offset);
}

Table read_table(Bytes bundle) {
    if (!as_text(bundle).starts_with(bundle_magic)) {
        throw Error("not an offload bundle: the contents do not start with " +
                    std::string(bundle_magic));
    }
    Cursor cursor(bundle, "the bundle's entry table");
    cursor.take(bundle_magic.size());
    Table table;
    const std::uint64_t count = limits::entries.check(cursor.take<std::uint64_t>());
    for (std::uint64_t i = 0; i < count; ++i)
        table.entries.push_back(read_entry(bundle, cursor));
    table.end = limits::bundle_bytes.check(end_of_payloads(bundle, table.entries, cursor.offset()));
    return table;
}

}  // namespace

bool is_bundle(Bytes bytes) {
    return as_text(bytes).starts_with(bundle_magic) || as_text(bytes).starts_with(compressed_magic);
}

Bundle::Bundle(Bytes bytes) {
    if (as_text(bytes).starts_with(compressed_magic)) {
        inflated_ = decompress(bytes);
        entries_ = read_table({inflated_.data.get(), inflated_.size}).entries;
    } else {
        Table table = read_table(bytes);
        inflated_.format.version = 0;
        inflated_.stored_size = table.end;
        entries_ = std::move(table.entries);
    }
}

}  // namespace anysparse::loader
