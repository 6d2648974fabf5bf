#include "tests/suite.hpp"

#include <set>

namespace anysparse::clients {
namespace {

void each_status_has_its_own_text() {
    EXPECT_STREQ(rocsparse_get_status_name(rocsparse_status_success), "rocsparse_status_success");
    EXPECT_STREQ(rocsparse_get_status_name(rocsparse_status_zero_pivot),
                 "rocsparse_status_zero_pivot");
    const int count = rocsparse_status_continue + 1;
    std::set<std::string> names, descriptions;
    for (int number = 0; number < count; ++number) {
        const Spoiler::Choice<rocsparse_status> status{number};
        EXPECT_TRUE(names.insert(rocsparse_get_status_name(status))
                        .first->starts_with("rocsparse_status_"));
        EXPECT_FALSE(descriptions.insert(rocsparse_get_status_description(status)).first->empty());
    }
    EXPECT_EQ(names.size(), count);
    EXPECT_EQ(descriptions.size(), count);

    const Spoiler::Choice<rocsparse_status> unknown{count};
    EXPECT_STREQ(rocsparse_get_status_name(unknown), "unknown status");
    EXPECT_FALSE(descriptions.contains(rocsparse_get_status_description(unknown)));
}

void an_error_keeps_its_message() {
    rocsparse_error error = nullptr;
    EXPECT_EQ(
        rocsparse_spmv_set_input(nullptr, nullptr, rocsparse_spmv_input_alg, nullptr, 0, &error),
        rocsparse_status_invalid_handle);
    EXPECT_EQ(rocsparse_create_mat_descr(nullptr), rocsparse_status_invalid_pointer);
    EXPECT_STREQ(rocsparse_error_get_message(error), "rocsparse_spmv_set_input: handle is null");
    check(rocsparse_destroy_error(error));
}

void a_null_error_is_harmless() {
    EXPECT_STREQ(rocsparse_error_get_message(nullptr), "");
    EXPECT_EQ(rocsparse_destroy_error(nullptr), rocsparse_status_success);
}

void a_message_keeps_a_small_number() {
    const Handle handle;
    const MatDescr descr;
    rocsparse_int count = 0;
    EXPECT_TRUE(refused(
        rocsparse_snnz_compress(handle, 0, descr, nullptr, nullptr, nullptr, &count, -1e-9F),
        rocsparse_status_invalid_value, "not -1e-09"));
}

SUITE(status, auxiliary) {
    suite.add(quick, "each_status_has_its_own_text", each_status_has_its_own_text);
    suite.add(quick, "an_error_keeps_its_message", an_error_keeps_its_message);
    suite.add(quick, "a_null_error_is_harmless", a_null_error_is_harmless);
    suite.add(quick, "a_message_keeps_a_small_number", a_message_keeps_a_small_number);
}

}  // namespace
}  // namespace anysparse::clients
