#include "tests/conversion/conversions.hpp"

namespace anysparse::clients {
namespace {

SUITE(coo2csr, conversion) {
    suite.describe = [](const Arguments& a) { return label(a.base); };
    add_conversion_cases(suite, awkward_shapes());
    const auto spoil = [](Spoiler& s) {
        s.each([&] {
            return rocsparse_coo2csr(s.handle(), s.array("coo_row_ind"), s.size("nnz"), s.size("m"),
                                     s.array("csr_row_ptr"), s.base());
        });
    };
    suite.add_bad_arguments(spoil, {f32_r});
}

SUITE(csr2coo, conversion) {
    suite.describe = [](const Arguments& a) { return label(a.base); };
    add_conversion_cases(suite, awkward_shapes());
    const auto spoil = [](Spoiler& s) {
        s.each([&] {
            return rocsparse_csr2coo(s.handle(), s.array("csr_row_ptr"), s.size("nnz"), s.size("m"),
                                     s.array("coo_row_ind"), s.base());
        });
    };
    suite.add_bad_arguments(spoil, {f32_r});
}

void bad_identity_arguments(Spoiler& s) {
    s.each([&] {
        return rocsparse_create_identity_permutation(s.handle(), s.size("n"), s.array("p"));
    });
    s.each([&] {
        return rocsparse_set_identity_permutation(s.handle(), s.size("n"), s.array("p"),
                                                  s.choice("indextype", index64));
    });
    const auto set = [&](i64 n, rocsparse_indextype type) {
        return rocsparse_set_identity_permutation(s.valid_handle, n, Spoiler::unreadable(), type);
    };
    EXPECT_TRUE(refused(set(i64{INT32_MAX} + 2, index32), rocsparse_status_invalid_size, "i32"));
    EXPECT_TRUE(refused(set(5, rocsparse_indextype_u16), rocsparse_status_not_implemented, "u16"));
}

SUITE(identity, conversion) {
    suite.describe = [](const Arguments& a) { return label(a.index_type, a.size); };
    suite.add(quick, index_types() * axis(&Arguments::size, {0, 1, 5000}), {graphs()});
    suite.add(pre_checkin, index_types() * axis(&Arguments::size, {1000003}));
    suite.add_bad_arguments(bad_identity_arguments, {f32_r});
}

}  // namespace
}  // namespace anysparse::clients
