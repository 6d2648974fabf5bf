#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <zstd.h>

namespace anysparse::clients {

/// The lines of a plain or zstd-compressed file, read through buffers of fixed size.
class LineReader {
public:
    explicit LineReader(const std::filesystem::path& path);

    /// The next line without its line feed, valid until the next call; nothing at the end.
    std::optional<std::string_view> next();

    /// Throws std::runtime_error with the file's name, the current line's number and `cause`.
    [[noreturn]] void fail(const std::string& cause) const;

private:
    static constexpr std::size_t buffer_bytes = 1 << 20;

    bool refill();
    std::size_t read(char* to, std::size_t most);
    std::size_t decompress(char* to, std::size_t most);

    std::string name_;
    std::ifstream file_;
    std::int64_t line_number_ = 0;
    std::vector<char> text_;
    std::string_view unread_;

    std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> decoder_{nullptr, ZSTD_freeDCtx};
    std::vector<char> packed_;
    ZSTD_inBuffer input_{};
    bool inside_frame_ = false;
};

}  // namespace anysparse::clients
