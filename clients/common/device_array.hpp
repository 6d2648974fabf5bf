#pragma once

#include "common/handle.hpp"
#include "common/types.hpp"

#include <span>

namespace anysparse::clients {

using Bytes = std::vector<std::byte>;

/// An address that converts to any pointer type, so that one call serves every precision.
struct AnyPointer {
    void* address = nullptr;

    template <class T>
    operator T*() const {
        return static_cast<T*>(address);
    }
};

/// Where an array goes. The handle must outlive the array.
struct Placement {
    rocsparse_handle handle;
    bool misaligned;  ///< Whether the array has only the alignment of its elements.
    bool guarded;     ///< Whether NaNs, which are also wild indices, lie on both sides of it.

    Placement(const Handle& on, bool misalign = false, bool guard = false)
        : handle(on), misaligned(misalign), guarded(guard) {}
};

/// Memory on a handle's device. An empty array is a null pointer, unless it is misaligned.
class DeviceArray : public AnyPointer {
public:
    /// Uninitialised memory, for a buffer.
    DeviceArray(Placement place, std::size_t bytes);

    /// Uninitialised values, for a result.
    DeviceArray(Placement place, rocsparse_datatype type, i64 count);

    /// Values, rounded to `type`.
    DeviceArray(Placement place, rocsparse_datatype type, i64 count, const ValueAt& value_at);
    DeviceArray(Placement place, rocsparse_datatype type, std::span<const Number> values);
    DeviceArray(Placement place, rocsparse_datatype type, std::span<const double> values);

    /// Zero-based `indices`, with `base` added. Throws if one is too large for `type`.
    DeviceArray(Placement place, rocsparse_indextype type, std::span<const i64> indices,
                rocsparse_index_base base = rocsparse_index_base_zero);

    i64 size() const { return count_; }
    std::size_t bytes() const { return count_ * element_size_; }
    std::size_t element_size() const { return element_size_; }
    rocsparse_datatype type() const { return type_; }
    rocsparse_indextype index_type() const { return element_size_ == 4 ? index32 : index64; }

    /// These wait for the handle's stream. Indices come back as stored, with their base.
    Values read() const;
    Indices read_indices() const;
    Bytes read_bytes() const;
    void write(const ValueAt& value_at);
    void write_indices(std::span<const i64> indices, rocsparse_index_base base);
    void write_bytes(const Bytes& bytes);

    /// Throws std::runtime_error, which uses `name`, if anything has written to the guards.
    void check_guards(const std::string& name) const;

private:
    DeviceArray(Placement place, const TypeTraits& element, i64 count);
    void upload(const std::function<void(i64, void*)>& store_element);

    struct Free {
        rocsparse_handle handle;
        void operator()(void* memory) const { anysparse_free(handle, memory); }
    };

    rocsparse_handle handle_;
    i64 count_;
    std::size_t element_size_;
    std::size_t guard_bytes_ = 0;
    rocsparse_datatype type_ = u8_r;
    std::unique_ptr<void, Free> allocation_;
};

/// Host or device memory, as the handle's present pointer mode asks.
Placement scalar_placement(const Handle& handle);

/// One value in that place.
DeviceArray make_scalar(const Handle& handle, rocsparse_datatype type, Number value);

}  // namespace anysparse::clients
