#include "loader/container.hpp"

#include "loader/elf.hpp"
#include "loader/limits.hpp"

namespace anysparse::loader {
namespace {

std::vector<Bytes> runs_of_bundles(Bytes file) {
    if (is_bundle(file)) return {file};
    if (!is_elf(file)) throw Error("the file is neither an offload bundle nor an ELF file");
    const Elf elf(file);
    std::vector<Bytes> runs;
    for (const Elf::Section& section : elf.sections())
        if (section.name == ".hip_fatbin" || section.name == ".anysparse_fatbin")
            runs.push_back(section.data);
    return runs;
}

Bytes skip_zeros(Bytes run) {
    const std::size_t start = as_text(run).find_first_not_of('\0');
    return start == std::string_view::npos ? Bytes() : run.subspan(start);
}

Bundle read_bundle(Bytes run, const Place& place) {
    try {
        return Bundle(run);
    } catch (const Error& error) {
        throw Error(place.str() + ": " + error.what());
    }
}

}  // namespace

std::string Place::str() const {
    return "bundle " + std::to_string(index) + " at offset " + std::to_string(offset);
}

// Walks by each bundle's own size: compressed data can contain a magic number by chance.
void for_each_bundle(Bytes file, const std::function<void(const Place&, const Bundle&)>& visit) {
    std::size_t count = 0;
    for (const Bytes whole : runs_of_bundles(file)) {
        for (Bytes run = skip_zeros(whole); !run.empty();) {
            const Place place{count, static_cast<std::size_t>(run.data() - file.data())};
            limits::bundles.check(++count);
            const Bundle bundle = read_bundle(run, place);
            visit(place, bundle);
            run = skip_zeros(run.subspan(bundle.stored_size()));
        }
    }
    if (count == 0)
        throw Error("the ELF file has no bundle in a .hip_fatbin or .anysparse_fatbin section");
}

}  // namespace anysparse::loader
