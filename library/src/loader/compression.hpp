#pragma once

#include "loader/bytes.hpp"

#include <memory>

namespace anysparse::loader {

inline constexpr std::string_view compressed_magic = "CCOB";

/// The values are those stored in the header.
enum class Method : std::uint16_t { zlib = 0, zstd = 1 };

/// How a bundle is stored. The default is the newest form that every reader of compressed
/// bundles knows.
struct Format {
    /// 0 for an uncompressed bundle, else the version of the compressed header: 1, 2 or 3.
    unsigned version = 2;
    /// Has no meaning in version 0.
    Method method = Method::zstd;

    /// "uncompressed", or such as "format 2, zstd".
    std::string str() const;
};

/// What a compressed bundle holds.
struct Inflated {
    Format format;
    /// The bytes that the compressed form takes, header included.
    std::size_t stored_size = 0;
    std::unique_ptr<std::byte[]> data;
    std::size_t size = 0;
};

/// Inflates the compressed bundle that `bytes` starts with, and verifies its sizes and hash.
Inflated decompress(Bytes bytes);

/// Wraps an uncompressed bundle in `format`, whose version is 1, 2 or 3.
Buffer compress(Bytes bundle, Format format);

}  // namespace anysparse::loader
