#include "loader/amd_object.hpp"

#include "loader/amd_processors.hpp"
#include "loader/demangle.hpp"
#include "loader/elf.hpp"

#include <algorithm>

namespace anysparse::loader {
namespace {

constexpr unsigned os_abi_hsa = 64;
constexpr unsigned oldest_version = 4;
constexpr std::string_view descriptor_suffix = ".kd";
constexpr unsigned wave32_property = 1U << 10;
constexpr unsigned code_alignment = 256;

struct Descriptor {
    std::uint32_t group_bytes;
    std::uint32_t private_bytes;
    std::uint32_t kernarg_bytes;
    std::uint32_t reserved;
    /// From the descriptor to the first instruction; wraps round if the code comes first.
    std::uint64_t code_offset;
    std::byte registers[32];
    std::uint16_t properties;
    std::byte tail[6];
};
static_assert(sizeof(Descriptor) == 64);

Target target_of(std::uint32_t flags) {
    Target target{std::string(amd_processor_name(flags & 0xff)), {}};
    // Two bits each: unsupported, any, off, on.
    for (const auto& [feature, shift] : {std::pair{"xnack", 8}, std::pair{"sramecc", 10}}) {
        const unsigned setting = (flags >> shift) & 3;
        if (setting >= 2) target.features.emplace(feature, setting == 3);
    }
    return target;
}

unsigned checked_version(const Elf& elf) {
    elf.require_machine(EM_AMDGPU, "an AMD GPU");
    const Elf64_Ehdr& header = elf.header();
    if (header.e_ident[EI_OSABI] != os_abi_hsa)
        throw Error("the code object is not built for the HSA runtime (amdhsa)");
    if (header.e_type != ET_DYN) throw Error("the code object has not been linked");
    const unsigned version = header.e_ident[EI_ABIVERSION] + 2;
    if (version < oldest_version) {
        throw Error("code object version " + std::to_string(version) +
                    " is too old; version 4 or later is needed");
    }
    return version;
}

/// `functions` holds the sorted addresses of the object's functions.
AmdKernel read_kernel(const Elf& elf, const Elf::Symbol& symbol,
                      std::span<const std::uint64_t> functions) {
    std::string name(symbol.name.substr(0, symbol.name.size() - descriptor_suffix.size()));
    const auto refusal = [&](const char* why) {
        return Error("the descriptor of kernel " + demangle(name) + why);
    };
    const std::uint64_t address = symbol.entry.st_value;
    if (symbol.entry.st_size != sizeof(Descriptor) || address % sizeof(Descriptor) != 0)
        throw refusal(" is not 64 bytes on a 64-byte boundary");
    const auto descriptor = read<Descriptor>(elf.contents(symbol), 0, "a kernel descriptor");
    const std::uint64_t code = address + descriptor.code_offset;
    if (code % code_alignment != 0 || !std::ranges::binary_search(functions, code))
        throw refusal(" does not point at the start of a function");
    return {std::move(name), descriptor.kernarg_bytes,
            (descriptor.properties & wave32_property) != 0 ? 32U : 64U, descriptor.group_bytes,
            descriptor.private_bytes};
}

std::vector<std::uint64_t> function_addresses(const Elf& elf,
                                              std::span<const Elf::Symbol> symbols) {
    std::vector<std::uint64_t> addresses;
    for (const Elf::Symbol& symbol : symbols) {
        if (!symbol.is_defined() || ELF64_ST_TYPE(symbol.entry.st_info) != STT_FUNC) continue;
        elf.contents(symbol);  // throws if the code is not in the file
        addresses.push_back(symbol.entry.st_value);
    }
    std::ranges::sort(addresses);
    return addresses;
}

}  // namespace

const AmdKernel* AmdObject::find(std::string_view name) const {
    const auto found = std::ranges::find(kernels, name, &AmdKernel::name);
    return found == kernels.end() ? nullptr : &*found;
}

AmdObject read_amd_object(Bytes image) {
    const Elf elf(image);
    AmdObject object{target_of(elf.header().e_flags), checked_version(elf), {}, elf.unresolved()};
    const std::vector<Elf::Symbol> symbols = elf.symbols();
    const std::vector<std::uint64_t> functions = function_addresses(elf, symbols);
    for (const Elf::Symbol& symbol : symbols)
        if (symbol.is_defined() && symbol.name.ends_with(descriptor_suffix))
            object.kernels.push_back(read_kernel(elf, symbol, functions));
    return object;
}

AmdObject read_amd_object(const void* image) {
    return read_amd_object(elf_extent(image));
}

}  // namespace anysparse::loader
