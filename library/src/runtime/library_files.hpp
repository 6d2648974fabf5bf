#pragma once

#include <string>
#include <vector>

// Looks at the files behind a library's name, to explain what dlopen does not.
namespace anysparse {

/// The distinct files of this name in the dynamic linker's search path, in its order.
std::vector<std::string> files_named(const char* name);

bool same_file(const std::string& first, const std::string& second);

/// The CPU that an ELF file is built for, if that is not this process's. Otherwise empty.
std::string foreign_architecture(const std::string& file);

}  // namespace anysparse
