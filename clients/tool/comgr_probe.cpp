#include "tool/comgr_probe.hpp"

#include "loader/entry_id.hpp"
#include "loader/writer.hpp"

namespace anysparse::tool {
namespace {

using namespace loader;

using Reader = std::optional<Buffer> (Comgr::*)(Bytes, const std::string&) const;

Outcome probe(const Comgr& comgr, Reader reader, Format format) {
    const Target target = Target::parse("gfx90a");  // every comgr knows it
    for (const std::string_view code : {"first code object", "other code object"}) {
        const Entry entry{entry_id(target), as_bytes(code), target};
        const auto answer = (comgr.*reader)(write_bundle({&entry, 1}, format), target.str());
        if (!answer) return Outcome::refused;
        if (as_text(*answer) != code) return Outcome::wrong_object;
    }
    return Outcome::found;
}

FormatSupport probe(const Comgr& comgr, Format format) {
    return {format, probe(comgr, &Comgr::lookup, format),
            comgr.can_unbundle() ? probe(comgr, &Comgr::unbundle, format) : Outcome::no_such_api};
}

}  // namespace

const char* to_string(Outcome outcome) {
    constexpr const char* names[] = {"found", "refused", "wrong object", "no such API"};
    return names[static_cast<int>(outcome)];
}

std::vector<FormatSupport> probe_formats(const Comgr& comgr) {
    std::vector<FormatSupport> results{probe(comgr, {.version = 0})};
    for (const unsigned version : {1, 2, 3})
        for (const Method method : {Method::zlib, Method::zstd})
            results.push_back(probe(comgr, {version, method}));
    return results;
}

}  // namespace anysparse::tool
