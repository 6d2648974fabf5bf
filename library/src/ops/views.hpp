#pragma once

#include "device/loads.hpp"

// Checked, typed views of the caller's arrays. Their accessors take and give zero-based indices.
namespace anysparse {

/// T is const where the values are only read.
template <class I, class T>
struct SparseVector {
    i64 nnz;
    T* values;
    const I* indices;
    int base;
};

/// The same memory, for kernels that only move data.
template <class T>
auto* raw(T* values) {
    using Element = std::conditional_t<std::is_const_v<T>, const RawOf<T>, RawOf<T>>;
    return reinterpret_cast<Element*>(values);
}

template <class I, class T>
auto raw(SparseVector<I, T> x) {
    using Element = std::remove_pointer_t<decltype(raw(x.values))>;
    return SparseVector<I, Element>{x.nnz, raw(x.values), x.indices, x.base};
}

/// The row offsets of a compressed matrix: all that is needed to divide its work.
template <class I>
struct RowOffsets {
    i64 rows, nnz;
    const I* offsets;
    int base;

    DEVICE I start(I row) const { return offsets[row] - base; }
};

/// A CSR matrix, or the transpose of a CSC matrix.
template <class I, class J, class T>
struct Csr : RowOffsets<I> {
    i64 cols;
    const J* columns;
    const T* values;
};

/// How a product reads its stored matrix A.
struct MatrixUse {
    bool transposed = false;
    bool conjugated = false;
    /// A stands for A + mirror(A), the mirror being the transpose of what is off the diagonal.
    enum class Mirror : u8 { none, symmetric, hermitian } mirror = Mirror::none;

    constexpr bool mirrored() const { return mirror != Mirror::none; }

    // Transposing a symmetric matrix changes nothing, and conjugates a Hermitian one.
    constexpr bool transposes_stored() const { return transposed && !mirrored(); }
    constexpr bool conjugates_stored() const {
        return conjugated != (transposed && mirror == Mirror::hermitian);
    }
    constexpr bool conjugates_mirror() const {
        return conjugates_stored() != (mirror == Mirror::hermitian);
    }
};

}  // namespace anysparse
