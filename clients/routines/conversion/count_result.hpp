#pragma once

#include "common/device_array.hpp"

namespace anysparse::clients {

/// A count that a call writes where the pointer mode says.
class CountResult {
public:
    explicit CountResult(const Handle& handle, rocsparse_indextype type = index32)
        : handle_(handle), stored_(scalar_placement(handle), type, Indices{-1}) {}

    template <class I>
    operator I*() const {
        return stored_;
    }

    /// Waits for the stream, and throws unless the count is `expected`.
    void verify(i64 expected) const {
        handle_.synchronize();
        const i64 found = stored_.read_indices()[0];
        if (found != expected)
            throw std::runtime_error("the count is " + std::to_string(found) + " but must be " +
                                     std::to_string(expected));
    }

private:
    const Handle& handle_;
    DeviceArray stored_;
};

}  // namespace anysparse::clients
