#include "loader/nvidia_object.hpp"

#include "loader/elf.hpp"
#include "loader/target.hpp"

#include <algorithm>

namespace anysparse::loader {
namespace {

/// From this ABI version on, e_flags has the SM number in its second byte instead of its first.
constexpr unsigned second_byte_abi = 8;
/// Set in a kernel's st_other.
constexpr unsigned entry_flag = 0x10;

bool driver_defines(std::string_view name) {
    return name == "vprintf" || name == "malloc" || name == "free" || name == "__assertfail";
}

NvidiaObject read_cubin(Bytes image) {
    const Elf elf(image);
    elf.require_machine(EM_CUDA, "an NVIDIA GPU");
    const unsigned shift = elf.header().e_ident[EI_ABIVERSION] >= second_byte_abi ? 8 : 0;
    NvidiaObject object;
    object.sm = (elf.header().e_flags >> shift) & 0xff;
    object.unresolved = elf.unresolved();
    for (const Elf::Symbol& symbol : elf.symbols()) {
        if (symbol.is_defined() && ELF64_ST_TYPE(symbol.entry.st_info) == STT_FUNC &&
            (symbol.entry.st_other & entry_flag) != 0) {
            elf.contents(symbol);  // throws if the code is not in the file
            object.kernels.emplace_back(symbol.name);
        }
    }
    return object;
}

/// Removes and returns the next word of a line of PTX; empty at the end of the line.
std::string_view take_word(std::string_view& line) {
    constexpr std::string_view separators = " \t\r,;()[]";
    line.remove_prefix(std::min(line.find_first_not_of(separators), line.size()));
    const std::string_view word = line.substr(0, line.find_first_of(separators));
    line.remove_prefix(word.size());
    return word;
}

/// The name in the rest of a declaration, such as `.align 4 .b8 name[8];` or, for a function that
/// returns a value, `(.param .b32 result) name`.
std::string_view declared_name(std::string_view rest) {
    const std::size_t first = rest.find_first_not_of(" \t");
    if (first != rest.npos && rest[first] == '(')
        rest.remove_prefix(std::min(rest.find(')'), rest.size()));
    std::string_view word = take_word(rest);
    while (word.find_first_of(".0123456789") == 0)
        word = take_word(rest);
    return word;
}

void read_ptx_line(std::string_view line, NvidiaObject& object) {
    std::string_view word = take_word(line);
    if (word == ".visible" || word == ".weak") word = take_word(line);
    if (word == ".entry") {
        object.kernels.emplace_back(take_word(line));
    } else if (word == ".target") {
        const Target target = Target::parse(take_word(line));
        if (!target.is_amd()) object.sm = target.sm();
    } else if (word == ".extern" &&
               take_word(line) != ".shared") {  // that is dynamic shared memory
        object.unresolved.emplace_back(declared_name(line));
    }
}

// Compilers start each declaration on a line of its own; the driver does the real parsing.
NvidiaObject read_ptx(std::string_view text) {
    text = text.substr(0, text.find_last_not_of('\0') + 1);
    if (text.contains('\0')) throw Error("the code is neither a cubin nor PTX text");
    NvidiaObject object;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        read_ptx_line(line, object);
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    if (object.sm == 0) throw Error("the code is neither a cubin nor PTX with a .target line");
    return object;
}

}  // namespace

NvidiaObject read_nvidia_object(Bytes image) {
    NvidiaObject object = is_elf(image) ? read_cubin(image) : read_ptx(as_text(image));
    std::erase_if(object.unresolved, driver_defines);
    return object;
}

}  // namespace anysparse::loader
