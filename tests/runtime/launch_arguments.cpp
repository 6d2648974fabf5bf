// A kernel is filled in as every operation does it. The tests replace one argument by a wrong one.

#include "ops/scalar.hpp"

#ifndef SIZE
#define SIZE size
#endif
#ifndef CONJUGATE
#define CONJUGATE conjugate
#endif
#ifndef ALPHA
#define ALPHA Scalar<T>::at(&alpha)
#endif
#ifndef VALUES
#define VALUES values
#endif

namespace anysparse {

template <class T>
struct Example {
    i64 size;
    bool conjugate;
    Scalar<T> alpha;
    T* values;
};

template <class T>
Example<T> fill_in(const i64& size, const bool& conjugate, const T& alpha, T* values) {
    return Example<T>{.size = SIZE, .conjugate = CONJUGATE, .alpha = ALPHA, .values = VALUES};
}

template Example<f32> fill_in(const i64&, const bool&, const f32&, f32*);

}  // namespace anysparse
