#pragma once

#include "loader/error.hpp"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace anysparse::loader {

static_assert(std::endian::native == std::endian::little, "fields are copied without swapping");

/// Bytes that somebody else owns.
using Bytes = std::span<const std::byte>;
/// Bytes that are owned.
using Buffer = std::vector<std::byte>;

inline std::string_view as_text(Bytes bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline Bytes as_bytes(std::string_view text) {
    return std::as_bytes(std::span(text));
}

/// The `size` bytes at `offset`. Throws an Error about `what` if they are not all there.
inline Bytes slice(Bytes bytes, std::uint64_t offset, std::uint64_t size, std::string_view what) {
    if (offset > bytes.size() || size > bytes.size() - offset) {
        throw Error(std::string(what) + " is cut short: it needs " + std::to_string(size) +
                    " bytes at offset " + std::to_string(offset) + ", and the data ends at " +
                    std::to_string(bytes.size()));
    }
    return bytes.subspan(offset, size);
}

/// The `T` at `offset`, which need not be aligned.
template <class T>
T read(Bytes bytes, std::uint64_t offset, std::string_view what) {
    T value;
    std::memcpy(&value, slice(bytes, offset, sizeof(T), what).data(), sizeof(T));
    return value;
}

/// Reads consecutive fields of the structure called `what`.
class Cursor {
public:
    Cursor(Bytes bytes, std::string_view what) : bytes_(bytes), what_(what) {}

    Bytes take(std::uint64_t size) {
        const Bytes field = slice(bytes_, offset_, size, what_);
        offset_ += size;
        return field;
    }

    template <class T>
    T take() {
        return read<T>(take(sizeof(T)), 0, what_);
    }

    std::uint64_t offset() const { return offset_; }

private:
    Bytes bytes_;
    std::string_view what_;
    std::uint64_t offset_ = 0;
};

inline void append(Buffer& out, Bytes bytes) {
    const std::size_t start = out.size();
    out.resize(start + bytes.size());
    if (!bytes.empty()) std::memcpy(out.data() + start, bytes.data(), bytes.size());
}

template <class T>
void append_field(Buffer& out, T value) {
    append(out, std::as_bytes(std::span(&value, 1)));
}

}  // namespace anysparse::loader
