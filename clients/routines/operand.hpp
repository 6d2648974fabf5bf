#pragma once

#include "common/device_array.hpp"
#include "routines/sum.hpp"

#include <optional>

namespace anysparse::clients {

/// An array that a routine is given, and what it must hold afterwards. Elements for which nothing
/// is expected must keep their bits.
class Operand {
public:
    Operand(std::string name, DeviceArray& contents) : array(contents), name_(std::move(name)) {}

    DeviceArray& array;

    /// Throws if the elements do not have T's size, as with 64-bit indices for a typed routine.
    template <class T>
    operator T*() const {
        if constexpr (!std::is_void_v<T>) require_element_size(sizeof(T));
        return array;
    }

    i64 size() const { return array.size(); }

    /// For the reference: the value that an element had before the call.
    Number operator[](i64 i) const {
        return load(array.type(), &before_[i * array.element_size()]);
    }

    /// For the reference: the value that an element must have after the call. It starts as 0.
    Sum& expect(i64 i);

    /// For the reference: the whole of an index array after the call, less `base`.
    void expect_indices(Indices indices, rocsparse_index_base base = rocsparse_index_base_zero);

    /// For the reference, where many results are right: `judge` throws if the array is wrong.
    void expect_that(std::function<void()> judge) { judge_ = std::move(judge); }

    /// Marks an input that the call replaces with its result, so that a second call would have
    /// another job to do.
    void mark_consumed() { consumed_ = true; }
    bool is_consumed() const { return consumed_; }

    /// Records the contents as those before the call.
    void remember() { before_ = array.read_bytes(); }

    /// Puts back what the call overwrote.
    void restore();

    /// Throws std::runtime_error at the first wrong element. With `same_bits`, a difference from
    /// the previous such check is wrong too.
    void verify(rocsparse_datatype compute_type, bool same_bits);

private:
    void require_element_size(std::size_t bytes) const;
    void verify_indices(const Indices& expected) const;
    void verify_element(i64 i, const Bytes& after, const TypeTraits& compute) const;

    std::string name_;
    Bytes before_, previous_result_;
    std::vector<std::optional<Sum>> expected_;
    std::optional<Indices> expected_indices_;
    std::function<void()> judge_;
    bool consumed_ = false;
};

}  // namespace anysparse::clients
