#pragma once

#include "common/device_array.hpp"

#include <gtest/gtest.h>

#include <array>
#include <string_view>

namespace anysparse::clients {

/// Whether a call gave `expected`, and left a message that contains `cause`.
testing::AssertionResult refused(rocsparse_status actual, rocsparse_status expected,
                                 std::string_view cause);

/// Tests a call's argument checks. The call takes its arguments from the members below, under the
/// names that the header gives them. `each` repeats it with one of them spoilt at a time.
class Spoiler {
public:
    explicit Spoiler(rocsparse_datatype value_type) : type(value_type) {}

    const rocsparse_datatype type;
    const Handle valid_handle;

    /// An array that faults if it is read.
    static AnyPointer unreadable();

    /// Expects each call to give the status for its fault, and a message that names the argument.
    void each(const std::function<rocsparse_status()>& call);

    rocsparse_handle handle();
    int size(const char* name);  ///< `valid_size`, or negative.
    AnyPointer pointer(const char* name, const void* valid);
    AnyPointer array(const char* name) { return pointer(name, unreadable()); }
    AnyPointer scalar(const char* name) { return pointer(name, scalar_.data()); }  ///< Not 0 or 1.

    /// Holds a number until the call, since an enum variable may not be out of range.
    template <class Enum>
    struct Choice {
        int number;
        operator Enum() const { return static_cast<Enum>(number); }
    };
    template <class Enum>
    Choice<Enum> choice(const char* name, Enum valid) {
        return {spoils(name, rocsparse_status_invalid_value) ? -1 : static_cast<int>(valid)};
    }

    auto base() { return choice("idx_base", rocsparse_index_base_zero); }

    static constexpr int valid_size = 100;

private:
    bool spoils(const char* name, rocsparse_status status);

    int position_ = 0, spoilt_position_ = 0;
    std::string spoilt_name_;
    rocsparse_status expected_ = rocsparse_status_success;
    std::array<double, 2> scalar_{0.1, 0.1};
};

}  // namespace anysparse::clients
