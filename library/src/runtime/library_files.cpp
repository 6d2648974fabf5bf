#include "runtime/library_files.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "runtime/error.hpp"

// The linker's name for the header of the file that this code is in.
extern "C" const ElfW(Ehdr) __ehdr_start;  // NOLINT(bugprone-reserved-identifier)

namespace anysparse {
namespace {

std::vector<std::string> search_path() {
    void* const program = dlopen(nullptr, RTLD_LAZY);
    Dl_serinfo size{};
    if (dlinfo(program, RTLD_DI_SERINFOSIZE, &size) != 0) return {};
    std::vector<Dl_serinfo> list(size.dls_size / sizeof size + 1, size);
    dlinfo(program, RTLD_DI_SERINFO, list.data());
    const Dl_serpath* const entries = list.front().dls_serpath;
    std::vector<std::string> directories(size.dls_cnt);
    std::transform(entries, entries + size.dls_cnt, directories.begin(),
                   [](const Dl_serpath& entry) { return entry.dls_name; });
    return directories;
}

std::string machine_name(unsigned machine) {
    switch (machine) {
    case EM_386: return "32-bit x86";
    case EM_X86_64: return "x86-64";
    case EM_AARCH64: return "AArch64";
    case EM_PPC64: return "POWER";
    default: return text("ELF machine ", machine);
    }
}

}  // namespace

std::vector<std::string> files_named(const char* name) {
    std::vector<std::string> files;
    for (const std::string& directory : search_path()) {
        const std::string file = text(directory, "/", name);
        const auto is_this = [&](const std::string& seen) { return same_file(seen, file); };
        if (access(file.c_str(), F_OK) == 0 && std::ranges::none_of(files, is_this))
            files.push_back(file);
    }
    return files;
}

bool same_file(const std::string& first, const std::string& second) {
    struct stat a{}, b{};
    return stat(first.c_str(), &a) == 0 && stat(second.c_str(), &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

std::string foreign_architecture(const std::string& file) {
    const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) return "";
    Elf32_Ehdr header{};  // both classes agree as far as the machine
    const bool whole = read(descriptor, &header, sizeof header) == sizeof header;
    close(descriptor);
    const bool is_elf = whole && std::memcmp(header.e_ident, ELFMAG, SELFMAG) == 0;
    return is_elf && header.e_machine != __ehdr_start.e_machine ? machine_name(header.e_machine)
                                                                : "";
}

}  // namespace anysparse
