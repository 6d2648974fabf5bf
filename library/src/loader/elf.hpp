#pragma once

#include "loader/bytes.hpp"

#include <elf.h>

namespace anysparse::loader {

bool is_elf(Bytes bytes);

/// A 64-bit little-endian ELF file whose tables, sections and segments lie inside its bytes.
/// It copies none of them.
class Elf {
public:
    struct Section {
        Elf64_Shdr header;
        std::string_view name;
        /// Empty for a section that takes no room in the file.
        Bytes data;
    };

    struct Symbol {
        Elf64_Sym entry;
        std::string_view name;

        bool is_defined() const { return entry.st_shndx != SHN_UNDEF; }
    };

    /// Throws Error unless `bytes` is such a file.
    explicit Elf(Bytes bytes);

    const Elf64_Ehdr& header() const { return header_; }
    std::span<const Section> sections() const { return sections_; }
    /// The contents of .symtab. Throws Error if it has been stripped.
    std::vector<Symbol> symbols() const;
    /// The sorted names that a relocation needs and the file does not define. Weak ones may stay
    /// undefined, and so may those that nothing refers to: clang 15 leaves one for each shared
    /// variable.
    std::vector<std::string> unresolved() const;
    /// The bytes of a defined symbol in a linked file.
    Bytes contents(const Symbol& symbol) const;
    /// Throws Error unless the file is for `machine`, which messages call `name`.
    void require_machine(unsigned machine, std::string_view name) const;

private:
    const Section& section(std::uint64_t index, std::string_view role) const;
    const Section* first_of_type(unsigned type) const;
    void read_sections(Bytes bytes);
    std::vector<Symbol> read_symbols(const Section& table) const;
    /// For each of the `count` symbols in `table`, whether a relocation refers to it.
    std::vector<bool> relocated(const Section& table, std::size_t count) const;

    Elf64_Ehdr header_;
    std::vector<Section> sections_;
};

/// The bytes of the ELF file at `image`, measured as a GPU runtime measures them: by trusting its
/// headers. Throws Error if `image` does not start with the ELF magic.
Bytes elf_extent(const void* image);

}  // namespace anysparse::loader
