#pragma once

#include <cstdlib>
#include <memory>

#include "device/platform.hpp"

namespace anysparse {

/// Zeros in host memory. The pages of a large one cost nothing until they are touched.
template <class T>
class ZeroedArray {
public:
    explicit ZeroedArray(i64 size)
        : memory_(static_cast<T*>(std::calloc(max<i64>(size, 1), sizeof(T)))) {
        if (!memory_) throw std::bad_alloc();
    }

    T* get() const { return memory_.get(); }

private:
    struct Free {
        void operator()(T* memory) const { std::free(memory); }
    };
    std::unique_ptr<T, Free> memory_;
};

}  // namespace anysparse
