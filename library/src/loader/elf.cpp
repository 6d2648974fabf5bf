#include "loader/elf.hpp"

#include "loader/limits.hpp"

#include <algorithm>
#include <set>

namespace anysparse::loader {
namespace {

/// Some sections of a cubin share their bytes. Without a bound, a small file could list the same
/// bytes so often that reading its sections never ends.
constexpr std::size_t most_overlap = 4;

Elf64_Ehdr read_header(Bytes bytes) {
    if (!is_elf(bytes)) throw Error("not an ELF file: the magic number is missing");
    const auto header = read<Elf64_Ehdr>(bytes, 0, "the ELF header");
    if (header.e_ident[EI_CLASS] != ELFCLASS64 || header.e_ident[EI_DATA] != ELFDATA2LSB)
        throw Error("the ELF file is not 64-bit and little-endian");
    return header;
}

template <class Row>
std::vector<Row> read_rows(Bytes bytes, std::uint64_t offset, std::uint64_t count,
                           std::uint64_t row_size, const std::string& what) {
    if (count == 0) return {};
    if (row_size != sizeof(Row)) {
        throw Error(what + " has rows of " + std::to_string(row_size) + " bytes, not " +
                    std::to_string(sizeof(Row)));
    }
    if (count > bytes.size()) throw Error(what + " has more rows than the file has bytes");
    const Bytes table = slice(bytes, offset, count * sizeof(Row), what);
    std::vector<Row> rows(count);
    std::memcpy(rows.data(), table.data(), table.size());
    return rows;
}

template <class Row>
std::vector<Row> read_rows(const Elf::Section& table, const std::string& what) {
    return read_rows<Row>(table.data, 0, table.data.size() / sizeof(Row), table.header.sh_entsize,
                          what);
}

bool takes_room(const Elf64_Shdr& section) {
    return section.sh_type != SHT_NOBITS && section.sh_type != SHT_NULL;
}

/// Looks names up in a string table. Names may overlap, so their total length is bounded here.
class Names {
public:
    explicit Names(Bytes table) : table_(as_text(table)) {}

    std::string_view at(std::size_t offset) {
        const std::size_t end = table_.find('\0', offset);
        if (end == table_.npos) throw Error("an ELF name runs past the end of its string table");
        total_ = limits::name_bytes.check(total_ + end - offset);
        return table_.substr(offset, end - offset);
    }

private:
    std::string_view table_;
    std::uint64_t total_ = 0;
};

}  // namespace

bool is_elf(Bytes bytes) {
    return as_text(bytes).starts_with(ELFMAG);
}

Elf::Elf(Bytes bytes) : header_(read_header(bytes)) {
    for (const auto& segment : read_rows<Elf64_Phdr>(bytes, header_.e_phoff, header_.e_phnum,
                                                     header_.e_phentsize, "the ELF segment table"))
        if (segment.p_filesz > 0)
            slice(bytes, segment.p_offset, segment.p_filesz, "an ELF segment");
    if (header_.e_shoff != 0) read_sections(bytes);
}

void Elf::read_sections(Bytes bytes) {
    const std::string what = "the ELF section table";
    // Numbers that do not fit the file header are kept in the first section's.
    const auto first = read<Elf64_Shdr>(bytes, header_.e_shoff, what);
    const std::uint64_t count = header_.e_shnum == 0 ? first.sh_size : header_.e_shnum;
    const unsigned names_at = header_.e_shstrndx == SHN_XINDEX ? first.sh_link : header_.e_shstrndx;
    std::size_t total = 0;
    for (const auto& row :
         read_rows<Elf64_Shdr>(bytes, header_.e_shoff, count, header_.e_shentsize, what)) {
        const Bytes data =
            takes_room(row) ? slice(bytes, row.sh_offset, row.sh_size, "an ELF section") : Bytes();
        total += data.size();
        if (total > most_overlap * bytes.size()) throw Error("the ELF file's sections overlap");
        sections_.push_back({row, {}, data});
    }
    Names names(section(names_at, "the section names").data);
    for (Section& each : sections_)
        each.name = names.at(each.header.sh_name);
}

const Elf::Section& Elf::section(std::uint64_t index, std::string_view role) const {
    if (index < sections_.size()) return sections_[index];
    throw Error("ELF section " + std::to_string(index) + ", which should hold " +
                std::string(role) + ", does not exist");
}

const Elf::Section* Elf::first_of_type(unsigned type) const {
    for (const Section& each : sections_)
        if (each.header.sh_type == type) return &each;
    return nullptr;
}

std::vector<Elf::Symbol> Elf::read_symbols(const Section& table) const {
    Names names(section(table.header.sh_link, "the symbol names").data);
    std::vector<Symbol> symbols;
    for (const auto& row : read_rows<Elf64_Sym>(table, "the ELF symbol table"))
        symbols.push_back({row, names.at(row.st_name)});
    return symbols;
}

std::vector<Elf::Symbol> Elf::symbols() const {
    if (const Section* table = first_of_type(SHT_SYMTAB)) return read_symbols(*table);
    throw Error("the ELF file has no symbol table; code objects must not be stripped");
}

std::vector<bool> Elf::relocated(const Section& table, std::size_t count) const {
    std::vector<bool> used(count);
    const auto mark = [&](const auto& relocations) {
        for (const auto& relocation : relocations) {
            const std::size_t symbol = ELF64_R_SYM(relocation.r_info);
            if (symbol >= count) throw Error("an ELF relocation's symbol does not exist");
            used[symbol] = true;
        }
    };
    const std::string what = "an ELF relocation table";
    for (const Section& each : sections_) {
        if (each.header.sh_link != &table - sections_.data()) continue;
        if (each.header.sh_type == SHT_RELA) mark(read_rows<Elf64_Rela>(each, what));
        if (each.header.sh_type == SHT_REL) mark(read_rows<Elf64_Rel>(each, what));
    }
    return used;
}

std::vector<std::string> Elf::unresolved() const {
    std::set<std::string_view> names;
    for (const Section* table : {first_of_type(SHT_DYNSYM), first_of_type(SHT_SYMTAB)}) {
        if (table == nullptr) continue;
        const std::vector<Symbol> symbols = read_symbols(*table);
        const std::vector<bool> used = relocated(*table, symbols.size());
        for (std::size_t i = 0; i < symbols.size(); ++i) {
            const bool global = ELF64_ST_BIND(symbols[i].entry.st_info) == STB_GLOBAL;
            if (used[i] && global && !symbols[i].is_defined()) names.insert(symbols[i].name);
        }
    }
    return {names.begin(), names.end()};
}

Bytes Elf::contents(const Symbol& symbol) const {
    const std::string what = "symbol " + std::string(symbol.name);
    const Section& home = section(symbol.entry.st_shndx, what);
    return slice(home.data, symbol.entry.st_value - home.header.sh_addr, symbol.entry.st_size,
                 what);
}

void Elf::require_machine(unsigned machine, std::string_view name) const {
    if (header_.e_machine == machine) return;
    throw Error("the ELF file is for machine " + std::to_string(header_.e_machine) + ", not " +
                std::string(name) + " (" + std::to_string(machine) + ")");
}

Bytes elf_extent(const void* image) {
    const auto* start = static_cast<const std::byte*>(image);
    const Elf64_Ehdr header = read_header({start, sizeof(Elf64_Ehdr)});
    const Bytes tables(
        start, std::max({sizeof(Elf64_Ehdr), header.e_shoff + header.e_shnum * sizeof(Elf64_Shdr),
                         header.e_phoff + header.e_phnum * sizeof(Elf64_Phdr)}));
    std::size_t end = tables.size();
    for (const auto& row : read_rows<Elf64_Shdr>(tables, header.e_shoff, header.e_shnum,
                                                 header.e_shentsize, "the ELF section table"))
        if (takes_room(row)) end = std::max(end, row.sh_offset + row.sh_size);
    return {start, end};
}

}  // namespace anysparse::loader
