#pragma once

#include "loader/bytes.hpp"

#include <filesystem>

namespace anysparse::loader {

/// A regular file, mapped read-only. Only the pages that are looked at are read.
class MappedFile {
public:
    /// Throws an exception that names the file and the cause.
    explicit MappedFile(const std::filesystem::path& path);
    MappedFile(const MappedFile&) = delete;
    MappedFile& operator=(const MappedFile&) = delete;
    ~MappedFile();

    Bytes bytes() const { return {static_cast<const std::byte*>(address_), size_}; }

private:
    void* address_ = nullptr;
    std::size_t size_ = 0;
};

/// An output that appears whole or not at all. It is built in a scratch directory beside its
/// destination, which is removed however the work ends.
class StagedOutput {
public:
    explicit StagedOutput(const std::filesystem::path& destination);
    StagedOutput(const StagedOutput&) = delete;
    StagedOutput& operator=(const StagedOutput&) = delete;
    ~StagedOutput();

    /// Makes the output a file.
    void write(Bytes bytes) const;
    /// Makes the output a directory, and adds a file to it.
    void write(const std::string& name, Bytes bytes) const;
    /// Moves the output into place. It replaces a file, or an empty directory.
    void commit() const;

private:
    void write_at(const std::filesystem::path& path, Bytes bytes) const;

    std::filesystem::path destination_;
    std::filesystem::path scratch_;
};

/// Writes `path` whole or not at all.
void write_file(const std::filesystem::path& path, Bytes bytes);

}  // namespace anysparse::loader
