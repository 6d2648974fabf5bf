#include "loader/pack/files.hpp"

#include <sys/mman.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <system_error>

namespace anysparse::loader {
namespace {

namespace fs = std::filesystem;

constexpr const char* staged_name = "output";

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::system_error failure(const char* verb, const fs::path& path) {
    return {errno, std::generic_category(), std::string("cannot ") + verb + " " + path.string()};
}

/// Follows links, so that a link is written through and not replaced.
fs::path resolved(const fs::path& destination) {
    if (fs::is_other(destination))
        throw Error("cannot write " + destination.string() + ": it is not a regular file");
    const fs::path path = fs::weakly_canonical(fs::absolute(destination));
    return path.has_filename() ? path : path.parent_path();
}

}  // namespace

MappedFile::MappedFile(const fs::path& path) {
    // Asked before opening, which would wait for ever on a pipe with no writer.
    if (fs::exists(path) && !fs::is_regular_file(path))
        throw Error("cannot read " + path.string() + ": it is not a regular file");
    const File file(std::fopen(path.c_str(), "rb"), std::fclose);
    if (!file) throw failure("read", path);
    size_ = fs::file_size(path);
    if (size_ == 0) return;
    address_ = mmap(nullptr, size_, PROT_READ, MAP_PRIVATE, fileno(file.get()), 0);
    if (address_ == MAP_FAILED) throw failure("read", path);
}

MappedFile::~MappedFile() {
    if (size_ > 0) munmap(address_, size_);
}

StagedOutput::StagedOutput(const fs::path& destination) : destination_(resolved(destination)) {
    std::string name = destination_.parent_path() / ".anysparse-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw failure("write", destination_);
    scratch_ = name;
}

StagedOutput::~StagedOutput() {
    std::error_code ignored;
    fs::remove_all(scratch_, ignored);
}

void StagedOutput::write(Bytes bytes) const {
    write_at(scratch_ / staged_name, bytes);
}

void StagedOutput::write(const std::string& name, Bytes bytes) const {
    fs::create_directory(scratch_ / staged_name);
    write_at(scratch_ / staged_name / name, bytes);
}

void StagedOutput::write_at(const fs::path& path, Bytes bytes) const {
    File file(std::fopen(path.c_str(), "wb"), std::fclose);
    if (!file) throw failure("write", destination_);
    const bool whole = bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file.get()) == 1;
    if (!whole || std::fclose(file.release()) != 0) throw failure("write", destination_);
}

void StagedOutput::commit() const {
    if (std::rename((scratch_ / staged_name).c_str(), destination_.c_str()) != 0)
        throw failure("write", destination_);
}

void write_file(const fs::path& path, Bytes bytes) {
    const StagedOutput output(path);
    output.write(bytes);
    output.commit();
}

}  // namespace anysparse::loader
