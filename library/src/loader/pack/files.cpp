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
    if (destination.empty()) throw Error("the output's name is empty");
    fs::path path = fs::weakly_canonical(fs::absolute(destination));
    if (!path.has_filename()) path = path.parent_path();
    if (fs::is_other(path))
        throw Error("cannot write " + destination.string() + ": it is not a regular file");
    return path;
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

void StagedOutput::add(const std::string& name, Bytes bytes) const {
    // One level down, because the scratch directory itself is private to its owner.
    fs::create_directory(scratch_ / staged_name);
    File file(std::fopen((scratch_ / staged_name / name).c_str(), "wb"), std::fclose);
    if (!file) throw failure("write", destination_);
    const bool whole = bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file.get()) == 1;
    if (!whole || std::fclose(file.release()) != 0) throw failure("write", destination_);
}

void StagedOutput::commit_bytes(Bytes bytes) const {
    add(staged_name, bytes);
    commit_file(staged_name);
}

void StagedOutput::commit_file(const std::string& name) const {
    commit(scratch_ / staged_name / name);
}

void StagedOutput::commit_directory() const {
    commit(scratch_ / staged_name);
}

void StagedOutput::commit(const fs::path& staged) const {
    if (std::rename(staged.c_str(), destination_.c_str()) != 0)
        throw failure("write", destination_);
}

}  // namespace anysparse::loader
