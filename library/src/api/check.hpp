#pragma once

#include "api/enumerators.hpp"
#include "api/objects.hpp"
#include "ops/scalar.hpp"
#include "runtime/error.hpp"

/// Passes arguments to a check together with their names: `check::sizes(NAMED(m, n, nnz))`.
#define NAMED(...) ::anysparse::api::check::Names{#__VA_ARGS__}, __VA_ARGS__

// Argument checks. Each throws an Error that names the first bad argument, and none reads an array.
namespace anysparse::api::check {

struct Names {
    const char* list;

    /// The name at `position` in the comma-separated list.
    std::string_view operator[](int position) const;
};

inline Context& handle(rocsparse_handle handle) {
    if (!handle) fail(rocsparse_status_invalid_handle, "handle is null");
    return *handle;
}

/// Fails unless `holds`, with a message made of `parts`.
template <class... Part>
void that(bool holds, rocsparse_status status, const Part&... parts) {
    if (!holds) fail(status, parts...);
}

template <class... T>
void pointers(Names names, const T*... arguments) {
    int i = 0;
    ((arguments ? void(++i) : fail(rocsparse_status_invalid_pointer, names[i], " is null")), ...);
}

/// Arrays of `length` elements, which may be null only if they are empty.
template <class... T>
void arrays(i64 length, Names names, const T*... arguments) {
    if (length > 0) pointers(names, arguments...);
}

template <class... I>
void sizes(Names names, I... arguments) {
    int i = 0;
    ((arguments >= 0
          ? void(++i)
          : fail(rocsparse_status_invalid_size, names[i], " is negative: ", i64{arguments})),
     ...);
}

template <class... Enum>
void enumerators(Names names, const Enum&... arguments) {
    int i = 0;
    ((is_enumerator<Enum>(number_of(arguments))
          ? void(++i)
          : fail(rocsparse_status_invalid_value, names[i],
                 " is not one of its enumerators: ", number_of(arguments))),
     ...);
}

/// An enumerator that is passed by address and size, as inputs and attributes are.
template <class Enum>
Enum enumerator_at(const void* data, std::size_t size) {
    that(size == sizeof(Enum), rocsparse_status_invalid_size, "the size must be ", sizeof(Enum),
         " bytes, not ", size);
    const Enum& value = *static_cast<const Enum*>(data);
    enumerators(Names{"the value"}, value);
    return value;
}

/// A scalar argument in the handle's pointer mode. In host mode it is copied here.
template <class T>
Scalar<T> scalar(const Context& ctx, Names name, const void* argument) {
    pointers(name, argument);
    const auto* address = static_cast<const T*>(argument);
    return ctx.device_scalars ? Scalar<T>::at(address) : Scalar<T>::of(*address);
}

/// A matrix type other than general needs a square matrix.
void square_unless_general(const _rocsparse_mat_descr& descr, i64 rows, i64 cols);

void sorted(const _rocsparse_mat_descr& descr);

}  // namespace anysparse::api::check
