#include "loader/compression.hpp"

#include "loader/limits.hpp"

#include <md5.h>
#include <zlib.h>
#include <zstd.h>

namespace anysparse::loader {
namespace {

constexpr int zstd_level = 19;

/// The first 8 bytes of the MD5 digest.
std::uint64_t bundle_hash(Bytes bundle) {
    MD5_CTX context;
    std::uint8_t digest[MD5_DIGEST_LENGTH];
    MD5Init(&context);
    MD5Update(&context, reinterpret_cast<const std::uint8_t*>(bundle.data()), bundle.size());
    MD5Final(digest, &context);
    return read<std::uint64_t>(std::as_bytes(std::span(digest)), 0, "the digest");
}

void check_format(Format format) {
    if (format.version < 1 || format.version > 3) {
        throw Error("compressed bundle format " + std::to_string(format.version) +
                    " is unknown; formats 1, 2 and 3 are supported");
    }
    if (format.method != Method::zlib && format.method != Method::zstd) {
        throw Error("compression method " + std::to_string(static_cast<int>(format.method)) +
                    " is unknown; 0 (zlib) and 1 (zstd) are supported");
    }
}

struct Header {
    Format format;
    std::size_t size;
    std::uint64_t inflated_size;
    std::uint64_t hash;
    /// The compressed stream. Format 1 stores no total size, so there it runs on past the stream.
    Bytes data;
};

Header read_header(Bytes bytes) {
    Cursor cursor(bytes, "the compressed bundle's header");
    cursor.take(compressed_magic.size());
    const Format format{cursor.take<std::uint16_t>(), cursor.take<Method>()};
    check_format(format);
    const auto take_size = [&]() -> std::uint64_t {
        return format.version == 3 ? cursor.take<std::uint64_t>() : cursor.take<std::uint32_t>();
    };
    const std::uint64_t total = format.version == 1 ? bytes.size() : take_size();
    const std::uint64_t inflated_size = limits::bundle_bytes.check(take_size());
    const auto hash = cursor.take<std::uint64_t>();
    if (total < cursor.offset()) {
        throw Error("the compressed bundle's total size, " + std::to_string(total) +
                    ", is less than its header's");
    }
    const Bytes data = slice(bytes, 0, total, "the compressed bundle").subspan(cursor.offset());
    return {format, cursor.offset(), inflated_size, hash, data};
}

struct Progress {
    std::size_t consumed;
    std::size_t produced;
};

std::size_t zstd_checked(std::size_t result, const char* doing) {
    if (ZSTD_isError(result)) throw Error(std::string(doing) + ": " + ZSTD_getErrorName(result));
    return result;
}

// The one-shot call, because the streaming decoder refuses windows above 128 MiB.
Progress inflate_zstd(Bytes data, std::span<std::byte> out) {
    const char* doing = "the zstd data does not inflate";
    const std::size_t frame =
        zstd_checked(ZSTD_findFrameCompressedSize(data.data(), data.size()), doing);
    return {frame,
            zstd_checked(ZSTD_decompress(out.data(), out.size(), data.data(), frame), doing)};
}

Progress inflate_zlib(Bytes data, std::span<std::byte> out) {
    uLong consumed = data.size();
    uLongf produced = out.size();
    const int status = uncompress2(reinterpret_cast<Bytef*>(out.data()), &produced,
                                   reinterpret_cast<const Bytef*>(data.data()), &consumed);
    if (status != Z_OK)
        throw Error(std::string("the zlib data does not inflate: ") + zError(status));
    return {consumed, produced};
}

Buffer deflate_zstd(Bytes bundle) {
    Buffer out(ZSTD_compressBound(bundle.size()));
    out.resize(zstd_checked(
        ZSTD_compress(out.data(), out.size(), bundle.data(), bundle.size(), zstd_level),
        "zstd failed"));
    return out;
}

Buffer deflate_zlib(Bytes bundle) {
    uLongf size = compressBound(bundle.size());
    Buffer out(size);
    const int status =
        compress2(reinterpret_cast<Bytef*>(out.data()), &size,
                  reinterpret_cast<const Bytef*>(bundle.data()), bundle.size(), Z_BEST_COMPRESSION);
    if (status != Z_OK) throw Error(std::string("zlib failed: ") + zError(status));
    out.resize(size);
    return out;
}

void check_size(const char* what, std::uint64_t actual, std::uint64_t stated) {
    if (actual == stated) return;
    throw Error(std::string("the bundle's ") + what + " is " + std::to_string(actual) +
                ", but its header says " + std::to_string(stated));
}

}  // namespace

std::string Format::str() const {
    if (version == 0) return "uncompressed";
    return "format " + std::to_string(version) + (method == Method::zstd ? ", zstd" : ", zlib");
}

Inflated decompress(Bytes bytes) {
    const Header header = read_header(bytes);
    // Left untouched, so that a header which overstates the size costs no memory.
    auto data = std::make_unique_for_overwrite<std::byte[]>(header.inflated_size);
    const std::span out(data.get(), header.inflated_size);
    const auto [consumed, produced] = header.format.method == Method::zstd
                                          ? inflate_zstd(header.data, out)
                                          : inflate_zlib(header.data, out);
    check_size("inflated size", produced, header.inflated_size);
    if (header.format.version > 1)
        check_size("total size", header.size + consumed, header.size + header.data.size());
    if (bundle_hash(out) != header.hash)
        throw Error("the bundle is damaged: its contents do not match the hash in its header");
    return {header.format, header.size + consumed, std::move(data), produced};
}

Buffer compress(Bytes bundle, Format format) {
    check_format(format);
    const Buffer data = format.method == Method::zstd ? deflate_zstd(bundle) : deflate_zlib(bundle);
    Buffer out;
    const std::size_t size_width = format.version == 3 ? 8 : 4;
    const auto append_size = [&](std::uint64_t size) {
        append(out, std::as_bytes(std::span(&size, 1)).first(size_width));
    };
    append(out, as_bytes(compressed_magic));
    append_field<std::uint16_t>(out, format.version);
    append_field(out, format.method);
    const std::uint64_t hash = bundle_hash(bundle);
    if (format.version > 1) append_size(out.size() + 2 * size_width + sizeof hash + data.size());
    append_size(bundle.size());
    append_field(out, hash);
    append(out, data);
    return out;
}

}  // namespace anysparse::loader
