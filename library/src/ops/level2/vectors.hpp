#pragma once

#include "ops/level2/pack.hpp"

namespace anysparse {

/// All of y = alpha * A * x + beta * y but the matrix.
template <class X, class T>
struct Vectors {
    using Element = typename Unpacked<T>::type;

    Scalar<Element> alpha;
    const X* x;
    Scalar<Element> beta;
    T* y;

    DEVICE Update<Element> update() const { return {alpha.load(), beta.load()}; }
};

}  // namespace anysparse
