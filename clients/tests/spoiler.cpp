#include "tests/spoiler.hpp"

#include <bit>

namespace anysparse::clients {

testing::AssertionResult refused(rocsparse_status actual, rocsparse_status expected,
                                 std::string_view cause) {
    if (actual == rocsparse_status_success)
        return testing::AssertionFailure() << "the call succeeded despite '" << cause << "'";
    const std::string_view message = anysparse_get_last_error();
    if (actual == expected && message.contains(cause)) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "wanted status " << expected << " and '" << cause
                                       << "', but got " << actual << " and '" << message << "'";
}

AnyPointer Spoiler::unreadable() {
    return {std::bit_cast<void*>(std::uintptr_t{4})};
}

void Spoiler::each(const std::function<rocsparse_status()>& call) {
    spoilt_position_ = 0;
    do {
        position_ = 0;
        const rocsparse_status status = call();
        ASSERT_GT(position_, 0) << "the call takes no argument from the spoiler";
        EXPECT_TRUE(refused(status, expected_, ": " + spoilt_name_ + " "));
    } while (++spoilt_position_ < position_);
}

bool Spoiler::spoils(const char* name, rocsparse_status status) {
    if (position_++ != spoilt_position_) return false;
    spoilt_name_ = name;
    expected_ = status;
    return true;
}

rocsparse_handle Spoiler::handle() {
    if (spoils("handle", rocsparse_status_invalid_handle)) return nullptr;
    return valid_handle;
}

int Spoiler::size(const char* name) {
    return spoils(name, rocsparse_status_invalid_size) ? -1 : valid_size;
}

AnyPointer Spoiler::pointer(const char* name, const void* valid) {
    return {spoils(name, rocsparse_status_invalid_pointer) ? nullptr : const_cast<void*>(valid)};
}

}  // namespace anysparse::clients
