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

    /// Reads some of another reader's lines. Its messages do not say where they are.
    static LineReader over(std::string_view lines);

    /// The next line without its line feed, valid until the next call; nothing at the end.
    std::optional<std::string_view> next();

    /// The next lines, as many as the buffer holds whole. They stay unread until `skip`.
    std::string_view peek_lines() const;
    void skip(std::size_t bytes, std::int64_t lines);

    std::int64_t line_number() const { return line_number_; }

    /// Throws std::runtime_error with the file's name, the current line's number and `cause`.
    [[noreturn]] void fail(const std::string& cause) const;

private:
    static constexpr std::size_t buffer_bytes = 1 << 20;

    LineReader() = default;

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
