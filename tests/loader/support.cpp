#include "support.hpp"

#include <md5.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <fstream>
#include <sstream>

namespace anysparse::loader::test {
namespace {

std::string field(std::uint64_t value, std::size_t width) {
    std::string bytes;
    for (std::size_t i = 0; i < width; ++i)
        bytes += static_cast<char>(value >> (8 * i));
    return bytes;
}

std::string squeezed(const std::string& plain, Method method) {
    std::string data(2 * plain.size() + 1024, '\0');
    uLongf size = data.size();
    if (method == Method::zstd) {
        size = ZSTD_compress(data.data(), size, plain.data(), plain.size(), 1);
    } else {
        ::compress(reinterpret_cast<Bytef*>(data.data()), &size,
                   reinterpret_cast<const Bytef*>(plain.data()), plain.size());
    }
    return data.substr(0, size);
}

std::string hash_field(const std::string& plain) {
    char hex[MD5_DIGEST_STRING_LENGTH];
    MD5Data(reinterpret_cast<const std::uint8_t*>(plain.data()), plain.size(), hex);
    std::string bytes = field(std::stoull(std::string(hex, 16), nullptr, 16), 8);
    std::ranges::reverse(bytes);
    return bytes;
}

}  // namespace

std::string fixture_path(const std::string& name) {
    return FIXTURE_DIRECTORY "/" + name;
}

std::string fixture(const std::string& name) {
    return read_file(fixture_path(name));
}

std::string read_file(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path.string());
    std::ostringstream contents;
    contents << file.rdbuf();
    return contents.str();
}

std::string amd_id(const std::string& target) {
    return "hipv4-amdgcn-amd-amdhsa--" + target;
}

std::string nvidia_id(const std::string& target) {
    return "hip-nvptx64-nvidia-cuda-unknown-" + target;
}

Members members_of(const Bundle& bundle) {
    Members members;
    for (const Entry& entry : bundle.entries())
        members.emplace_back(entry.id, as_text(entry.code));
    return members;
}

std::string plain_bundle(const Members& members) {
    std::string table = "__CLANG_OFFLOAD_BUNDLE__" + field(members.size(), 8);
    std::size_t start = table.size();
    for (const auto& [id, code] : members)
        start += 24 + id.size();
    std::string payloads;
    for (const auto& [id, code] : members) {
        table += field(start + payloads.size(), 8) + field(code.size(), 8) + field(id.size(), 8);
        table += id;
        payloads += code;
    }
    return table + payloads;
}

std::string framed(const std::string& plain, Format format) {
    if (format.version == 0) return plain;
    const std::string data = squeezed(plain, format.method);
    std::string header = field(format.version, 2) + field(format.method == Method::zstd ? 1 : 0, 2);
    if (format.version == 1) header += field(plain.size(), 4);
    if (format.version == 2) header += field(24 + data.size(), 4) + field(plain.size(), 4);
    if (format.version == 3) header += field(32 + data.size(), 8) + field(plain.size(), 8);
    return "CCOB" + header + hash_field(plain) + data;
}

std::vector<Format> all_formats() {
    return {{0, Method::zstd}, {1, Method::zlib}, {1, Method::zstd}, {2, Method::zlib},
            {2, Method::zstd}, {3, Method::zlib}, {3, Method::zstd}};
}

std::string patched(std::string bytes, std::size_t offset, std::size_t width, std::uint64_t value) {
    bytes.replace(offset, width, field(value, width));
    return bytes;
}

testing::AssertionResult contains(const std::string& text, const std::string& part) {
    if (text.contains(part)) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "no '" << part << "' in: " << text;
}

testing::AssertionResult refuses(const std::function<void()>& action, const std::string& cause) {
    try {
        action();
    } catch (const Error& error) {
        return contains(error.what(), cause);
    }
    return testing::AssertionFailure() << "accepted; expected: " << cause;
}

void ProgramTest::SetUp() {
    std::string name = testing::TempDir() + "anysparse-test-XXXXXX";
    ASSERT_NE(mkdtemp(name.data()), nullptr);
    directory_ = name;
}

void ProgramTest::TearDown() {
    std::filesystem::remove_all(directory_);
}

ProgramTest::Result ProgramTest::run(const std::vector<std::string>& command) const {
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(),
                           [](const std::string& word) { return const_cast<char*>(word.c_str()); });
    int ends[2];
    if (pipe(ends) != 0) throw std::runtime_error("cannot make a pipe");
    const pid_t child = fork();
    if (child < 0) throw std::runtime_error("cannot fork");
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        if (chdir(directory_.c_str()) == 0) execvp(arguments[0], arguments.data());
        _exit(127);
    }
    close(ends[1]);
    std::string output;
    char block[4096];
    for (ssize_t size = 0; (size = ::read(ends[0], block, sizeof block)) > 0;)
        output.append(block, size);
    close(ends[0]);
    int status = 0;
    waitpid(child, &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, output};
}

void ProgramTest::put(const std::string& name, const std::string& contents) const {
    std::ofstream(path(name), std::ios::binary) << contents;
}

std::vector<std::string> ProgramTest::listing(const std::string& name) const {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(path(name)))
        names.push_back(entry.path().filename());
    std::ranges::sort(names);
    return names;
}

}  // namespace anysparse::loader::test
