// The build's packer: code objects in, one compressed bundle out.

#include "loader/entry_id.hpp"
#include "loader/pack/files.hpp"
#include "loader/writer.hpp"

#include <cstdio>
#include <list>

namespace {

using namespace anysparse::loader;

void pack(const char* output, std::span<char*> inputs) {
    std::list<MappedFile> files;
    std::vector<Entry> entries;
    for (const std::string_view input : inputs) {
        const std::size_t equals = input.find('=');
        if (equals == input.npos) throw Error("expected TARGET=FILE, not " + std::string(input));
        const Target target = Target::parse(input.substr(0, equals));
        const Bytes code = files.emplace_back(input.substr(equals + 1)).bytes();
        entries.push_back({entry_id(target), code, target});
    }
    StagedOutput(output).commit_bytes(write_bundle(entries));
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc < 2) throw Error("usage: anysparse_pack OUT TARGET=FILE...");
    pack(argv[1], {argv + 2, argv + argc});
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "anysparse_pack: %s\n", error.what());
    return 1;
}
