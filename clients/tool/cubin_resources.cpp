#include "loader/elf.hpp"
#include "loader/nvidia_object.hpp"
#include "tool/resources.hpp"

#include <map>

namespace anysparse::tool {
namespace {

using namespace loader;

using ByKernel = std::map<std::string_view, Resources>;

/// A record of a cubin's .nv.info section.
struct Attribute {
    /// The one format in which `value` is the size of a payload that follows.
    static constexpr std::uint8_t sized = 4;
    static constexpr std::uint8_t frame_size = 0x11;
    static constexpr std::uint8_t register_count = 0x2f;

    std::uint8_t format;
    std::uint8_t kind;
    std::uint16_t value;
};

void read_attributes(Bytes section, std::span<const Elf::Symbol> symbols, ByKernel& kernels) {
    const char* what = "an attribute of the cubin";
    for (Cursor cursor(section, what); cursor.offset() < section.size();) {
        const auto [format, kind, size] = cursor.take<Attribute>();
        if (format != Attribute::sized) continue;
        Cursor payload(cursor.take(size), what);
        if (kind != Attribute::frame_size && kind != Attribute::register_count) continue;
        const auto symbol = payload.take<std::uint32_t>();
        if (symbol >= symbols.size()) throw Error("a cubin attribute's symbol does not exist");
        Resources& kernel = kernels[symbols[symbol].name];
        (kind == Attribute::frame_size ? kernel.scratch_bytes : kernel.registers) =
            payload.take<std::uint32_t>();
    }
}

}  // namespace

std::vector<Resources> cubin_resources(Bytes code) {
    constexpr std::string_view shared_prefix = ".nv.shared.";
    const Elf elf(code);
    const std::vector<Elf::Symbol> symbols = elf.symbols();
    ByKernel found;
    for (const Elf::Section& section : elf.sections()) {
        if (section.name == ".nv.info") read_attributes(section.data, symbols, found);
        if (section.name.starts_with(shared_prefix))
            found[section.name.substr(shared_prefix.size())].shared_bytes = section.header.sh_size;
    }
    std::vector<Resources> kernels;
    for (const std::string& name : read_nvidia_object(code).kernels)
        kernels.emplace_back(found[name]).kernel = name;
    return kernels;
}

}  // namespace anysparse::tool
