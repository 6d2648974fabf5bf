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

    /// Where the output will go, with links and ".." resolved.
    const std::filesystem::path& destination() const { return destination_; }
    /// Stages a file.
    void add(const std::string& name, Bytes bytes) const;
    /// Makes `bytes` the output. It may replace a file.
    void commit_bytes(Bytes bytes) const;
    /// Makes the staged file `name` the output. It may replace a file.
    void commit_file(const std::string& name) const;
    /// Makes a directory of all staged files the output. It may replace an empty directory.
    void commit_directory() const;

private:
    void commit(const std::filesystem::path& staged) const;

    std::filesystem::path destination_;
    std::filesystem::path scratch_;
};

}  // namespace anysparse::loader
