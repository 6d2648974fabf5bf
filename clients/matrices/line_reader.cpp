#include "matrices/line_reader.hpp"

#include <cerrno>
#include <cstring>
#include <new>
#include <stdexcept>

namespace anysparse::clients {

LineReader::LineReader(const std::filesystem::path& path)
    : name_(path.string()), text_(buffer_bytes) {
    file_.open(path, std::ios::binary);
    if (!file_) fail(std::string("cannot open the file: ") + std::strerror(errno));
    unread_ = {text_.data(), read(text_.data(), buffer_bytes)};
    if (!unread_.starts_with("\x28\xb5\x2f\xfd")) return;

    decoder_.reset(ZSTD_createDCtx());
    if (!decoder_) throw std::bad_alloc();
    packed_ = text_;
    input_ = {packed_.data(), unread_.size(), 0};
    unread_.remove_prefix(unread_.size());
}

LineReader LineReader::over(std::string_view lines) {
    LineReader reader;
    reader.unread_ = lines;
    return reader;
}

std::string_view LineReader::peek_lines() const {
    return unread_.substr(0, unread_.rfind('\n') + 1);
}

void LineReader::skip(std::size_t bytes, std::int64_t lines) {
    unread_.remove_prefix(bytes);
    line_number_ += lines;
}

std::optional<std::string_view> LineReader::next() {
    ++line_number_;
    std::size_t end = unread_.find('\n');
    while (end == std::string_view::npos && refill())
        end = unread_.find('\n');
    if (unread_.empty()) {
        --line_number_;
        return std::nullopt;
    }
    const std::string_view line = unread_.substr(0, end);
    unread_.remove_prefix(end == std::string_view::npos ? unread_.size() : end + 1);
    return line;
}

void LineReader::fail(const std::string& cause) const {
    const std::string line = line_number_ > 0 ? ":" + std::to_string(line_number_) : "";
    throw std::runtime_error(name_ + line + ": " + cause);
}

bool LineReader::refill() {
    if (text_.empty()) return false;
    const std::size_t kept = unread_.size();
    if (kept == buffer_bytes) fail("the line is too long; it must be under 1 MiB");
    std::memmove(text_.data(), unread_.data(), kept);
    char* const to = text_.data() + kept;
    const std::size_t room = buffer_bytes - kept;
    const std::size_t added = decoder_ ? decompress(to, room) : read(to, room);
    unread_ = {text_.data(), kept + added};
    return added > 0;
}

std::size_t LineReader::read(char* to, std::size_t most) {
    file_.read(to, most);
    if (file_.bad()) fail(std::string("cannot read the file: ") + std::strerror(errno));
    return file_.gcount();
}

std::size_t LineReader::decompress(char* to, std::size_t most) {
    ZSTD_outBuffer output{to, most, 0};
    while (output.pos == 0) {
        if (input_.pos == input_.size)
            input_ = {packed_.data(), read(packed_.data(), buffer_bytes), 0};
        if (input_.size == 0 && !inside_frame_) break;
        const std::size_t result = ZSTD_decompressStream(decoder_.get(), &output, &input_);
        if (ZSTD_isError(result)) fail(std::string("bad zstd data: ") + ZSTD_getErrorName(result));
        inside_frame_ = result != 0;
        if (input_.size == 0 && output.pos == 0) fail("the zstd data is cut short");
    }
    return output.pos;
}

}  // namespace anysparse::clients
