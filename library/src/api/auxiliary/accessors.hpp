#pragma once

#include <limits>
#include <tuple>

#include "api/call.hpp"
#include "api/check.hpp"
#include "api/descriptors.hpp"

// What the functions that make, read and change generic descriptors share. The const and mutable
// forms of each are one template, over `Descr` (the descriptor made) or `Void` (an array given
// back).
namespace anysparse::api {

/// The descriptor that the argument `descr` points to.
template <class Object>
Object& object_of(Object* descr) {
    check::pointers(NAMED(descr));
    return *descr;
}

/// Checks a creating function's result argument, and leaves it null in case a later check fails.
template <class Descr>
void clear_result(Descr* descr) {
    object_of(descr) = nullptr;
}

/// Checks a getter's output arguments, all before any is written: `outputs(NAMED(a, b)) = tuple`.
template <class... T>
std::tuple<T&...> outputs(check::Names names, T*... arguments) {
    check::pointers(names, arguments...);
    return {*arguments...};
}

/// Const descriptors share their structs with mutable ones; the C types keep them from outputs.
inline void* stored(const void* array) {
    return const_cast<void*>(array);
}

template <class Void>
void get_values(const auto* descr, Void** values) {
    const auto& object = object_of(descr);
    outputs(NAMED(values)) = std::tie(object.values);
}

void get_index_base(const auto& properties, rocsparse_index_base* idx_base) {
    outputs(NAMED(idx_base)) = std::tie(properties.base);
}

void destroy(const auto* descr) {
    delete &object_of(descr);
}

/// The product of two sizes, which must fit in 64 bits.
inline i64 checked_product(check::Names names, i64 a, i64 b) {
    i64 product = 0;
    check::that(!__builtin_mul_overflow(a, b, &product), rocsparse_status_invalid_size, names[0],
                " times ", names[1], " does not fit in 64 bits: ", a, " x ", b);
    return product;
}

inline void check_at_most(check::Names names, i64 size, i64 limit) {
    check::that(size <= limit, rocsparse_status_invalid_size, names[0], " is ", size,
                ", more than ", names[1], ", which is ", limit);
}

inline void check_batch_count(int batch_count) {
    check::that(batch_count >= 1, rocsparse_status_invalid_value, "batch_count is ", batch_count,
                ", less than 1");
}

void check_batch(int batch_count, check::Names stride_names, auto... strides) {
    check_batch_count(batch_count);
    int i = 0;
    (check::that(strides >= 0, rocsparse_status_invalid_value, stride_names[i++],
                 " is negative: ", strides),
     ...);
}

/// Fails unless `matrix` has room for `nnz` entries, and its offsets, if any, can count them.
inline void check_entry_count(const _rocsparse_spmat_descr& matrix, std::string_view name,
                              i64 nnz) {
    i64 positions = 0;
    check::that(__builtin_mul_overflow(matrix.rows, matrix.cols, &positions) || nnz <= positions,
                rocsparse_status_invalid_size, name, " is ", nnz, ", more than a ", matrix.rows,
                " x ", matrix.cols, " matrix holds");
    if (is_compressed(matrix) && matrix.outer_type == rocsparse_indextype_i32)
        check::that(nnz <= std::numeric_limits<i32>::max() - i64{matrix.properties.base},
                    rocsparse_status_invalid_size, name, " is ", nnz,
                    ", more than 32-bit offsets can count");
}

}  // namespace anysparse::api
