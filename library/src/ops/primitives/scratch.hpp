#pragma once

#include <cstdint>

#include "runtime/context.hpp"

// An operation that needs scratch memory is a class whose constructor takes a Scratch and sizes,
// and takes its arrays from it. The same constructor then answers the size query, through
// scratch_bytes, and divides the buffer, through Carved. Such classes nest as members.
namespace anysparse::ops {

/// Hands out consecutive pieces of a buffer, or only measures them if the buffer is null.
class Scratch {
public:
    explicit Scratch(void* buffer)
        : start_(static_cast<std::byte*>(buffer) +
                 -reinterpret_cast<std::uintptr_t>(buffer) % alignment) {}

    template <class T>
    T* take(i64 count) {
        T* const piece = start_ ? reinterpret_cast<T*>(start_ + used_) : nullptr;
        used_ += ceil_div(bytes_for<T>(count), alignment) * alignment;
        return piece;
    }

    /// The size of a buffer, at any address, that holds what has been taken.
    std::size_t bytes() const { return used_ ? used_ + alignment : 0; }

private:
    static constexpr std::size_t alignment = 256;

    std::byte* start_;
    std::size_t used_ = 0;
};

template <class Operation>
std::size_t scratch_bytes(const auto&... sizes) {
    Scratch measure(nullptr);
    [[maybe_unused]] const Operation operation(measure, sizes...);
    return measure.bytes();
}

/// An operation with its memory: in `buffer`, or if that is null in one stream-ordered allocation.
/// Keep it until the work is queued.
template <class Operation>
class Carved {
public:
    Carved(Context& ctx, void* buffer, const auto&... sizes)
        : own_(ctx.temporary<std::byte>(buffer ? 0 : scratch_bytes<Operation>(sizes...))),
          scratch_(buffer ? buffer : own_.get()), operation_(scratch_, sizes...) {}

    const Operation* operator->() const { return &operation_; }
    const Operation& operator*() const { return operation_; }

private:
    Temporary<std::byte> own_;
    Scratch scratch_;
    Operation operation_;
};

}  // namespace anysparse::ops
