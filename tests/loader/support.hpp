#pragma once

#include "loader/bundle.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <functional>

/// Helpers for the loader's tests. The bundle writer here shares no code with the loader's.
namespace anysparse::loader::test {

std::string fixture_path(const std::string& name);
std::string fixture(const std::string& name);
std::string read_file(const std::filesystem::path& path);

/// Entry IDs and their payloads.
using Members = std::vector<std::pair<std::string, std::string>>;

inline constexpr const char* host_id = "host-x86_64-unknown-linux-gnu-";
std::string amd_id(const std::string& target);
std::string nvidia_id(const std::string& target);

Members members_of(const Bundle& bundle);
/// An uncompressed bundle with no padding.
std::string plain_bundle(const Members& members);
/// `plain` as it is stored in `format`.
std::string framed(const std::string& plain, Format format);
std::vector<Format> all_formats();

/// `bytes` with `width` little-endian bytes of `value` at `offset`.
std::string patched(std::string bytes, std::size_t offset, std::size_t width, std::uint64_t value);

testing::AssertionResult contains(const std::string& text, const std::string& part);
/// Whether `action` throws a loader Error whose message contains `cause`.
testing::AssertionResult refuses(const std::function<void()>& action, const std::string& cause);

/// A test that runs programs in an empty directory of its own.
class ProgramTest : public testing::Test {
protected:
    struct Result {
        int status;
        /// Standard output and standard error.
        std::string output;
    };

    void SetUp() override;
    void TearDown() override;

    Result run(const std::vector<std::string>& command) const;
    std::filesystem::path path(const std::string& name) const { return directory_ / name; }
    void put(const std::string& name, const std::string& contents) const;
    std::string get(const std::string& name) const { return read_file(path(name)); }
    /// The sorted names in a directory.
    std::vector<std::string> listing(const std::string& name = ".") const;

private:
    std::filesystem::path directory_;
};

}  // namespace anysparse::loader::test
