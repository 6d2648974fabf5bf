#include "tests/auxiliary/accessors.hpp"

namespace anysparse::clients {
namespace {

using ConstSpVec = Owned<rocsparse_const_spvec_descr, rocsparse_destroy_spvec_descr>;
using ConstDnVec = Owned<rocsparse_const_dnvec_descr, rocsparse_destroy_dnvec_descr>;

constexpr i64 long_size = i64{1} << 40;

auto sparse_fields(auto get, const auto& x) {
    std::tuple<i64, i64, void*, void*, rocsparse_indextype, rocsparse_index_base,
               rocsparse_datatype>
        fields;
    check(std::apply([&](auto&... field) { return get(x, to(field)...); }, fields));
    return fields;
}

void sparse_round_trip() {
    std::tuple given(long_size, i64{3}, address(1), address(2), index64, base1, f64_c);
    const auto x =
        std::apply([](auto... a) { return SpVec(rocsparse_create_spvec_descr, a...); }, given);
    const auto fixed = std::apply(
        [](auto... a) { return ConstSpVec(rocsparse_create_const_spvec_descr, a...); }, given);
    EXPECT_EQ(sparse_fields(rocsparse_spvec_get, x), given);
    EXPECT_EQ(sparse_fields(rocsparse_const_spvec_get, fixed), given);
    EXPECT_EQ(got(rocsparse_spvec_get_index_base, fixed), base1);
    EXPECT_EQ(got(rocsparse_const_spvec_get_values, fixed), address(2));

    check(rocsparse_spvec_set_values(x, address(3)));
    std::get<3>(given) = address(3);
    EXPECT_EQ(got(rocsparse_spvec_get_values, x), address(3));
    EXPECT_EQ(sparse_fields(rocsparse_const_spvec_get, x), given);
}

void sparse_needs_no_arrays_when_empty() {
    const SpVec x(rocsparse_create_spvec_descr, 5, 0, nullptr, nullptr, index32, base0, f32_r);
    EXPECT_EQ(rocsparse_spvec_set_values(x, nullptr), rocsparse_status_success);
}

void sparse_bad_arguments(Spoiler& s) {
    void* result = address(1);
    const auto create = [&](auto function) {
        s.each([&] {
            return function(s.pointer("descr", to(result)), s.size("size"), s.size("nnz"),
                            s.array("indices"), s.array("values"), s.choice("idx_type", index32),
                            s.base(), s.choice("data_type", s.type));
        });
        EXPECT_TRUE(
            refused(function(to(result), 2, 3, address(1), address(2), index32, base0, s.type),
                    invalid_size, "nnz is 3"));
        EXPECT_EQ(result, nullptr);
    };
    create(rocsparse_create_spvec_descr);
    create(rocsparse_create_const_spvec_descr);

    const SpVec x(rocsparse_create_spvec_descr, 5, 2, address(1), address(2), index32, base0,
                  s.type);
    const auto descr = [&] { return s.pointer("descr", x); };
    const auto get = [&](auto function) {
        s.each([&] {
            return function(descr(), s.array("size"), s.array("nnz"), s.array("indices"),
                            s.array("values"), s.array("idx_type"), s.array("idx_base"),
                            s.array("data_type"));
        });
    };
    get(rocsparse_spvec_get);
    get(rocsparse_const_spvec_get);
    s.each([&] { return rocsparse_spvec_get_index_base(descr(), s.array("idx_base")); });
    s.each([&] { return rocsparse_spvec_get_values(descr(), s.array("values")); });
    s.each([&] { return rocsparse_const_spvec_get_values(descr(), s.array("values")); });
    s.each([&] { return rocsparse_spvec_set_values(descr(), s.array("values")); });
    s.each([&] { return rocsparse_destroy_spvec_descr(descr()); });
    EXPECT_EQ(got(rocsparse_spvec_get_values, x), address(2));
}

SUITE(spvec_descr, auxiliary) {
    suite.add_bad_arguments(sparse_bad_arguments, {f32_r});
    suite.add(quick, "round_trip", sparse_round_trip);
    suite.add(quick, "needs_no_arrays_when_empty", sparse_needs_no_arrays_when_empty);
}

auto dense_fields(auto get, const auto& x) {
    std::tuple<i64, void*, rocsparse_datatype> fields;
    auto& [size, values, type] = fields;
    check(get(x, &size, to(values), &type));
    return fields;
}

void dense_round_trip() {
    for (const auto type : {f16_r, bf16_r, f32_r, f64_r, f32_c, f64_c, i8_r, u8_r, i32_r, u32_r}) {
        const DnVec x(long_size, address(1), type);
        const ConstDnVec fixed(rocsparse_create_const_dnvec_descr, 7, address(2), type);
        EXPECT_EQ(dense_fields(rocsparse_dnvec_get, x), std::tuple(long_size, address(1), type));
        EXPECT_EQ(dense_fields(rocsparse_const_dnvec_get, fixed), std::tuple(7, address(2), type));
        EXPECT_EQ(got(rocsparse_const_dnvec_get_values, fixed), address(2));
        check(rocsparse_dnvec_set_values(x, address(3)));
        EXPECT_EQ(got(rocsparse_dnvec_get_values, x), address(3));
    }
}

void dense_needs_no_array_when_empty() {
    EXPECT_EQ(rocsparse_dnvec_set_values(DnVec(0, nullptr, f32_r), nullptr),
              rocsparse_status_success);
}

void dense_bad_arguments(Spoiler& s) {
    void* result = nullptr;
    const auto create = [&](auto function) {
        s.each([&] {
            return function(s.pointer("descr", to(result)), s.size("size"), s.array("values"),
                            s.choice("data_type", s.type));
        });
    };
    create(rocsparse_create_dnvec_descr);
    create(rocsparse_create_const_dnvec_descr);

    const DnVec x(5, address(1), s.type);
    const auto descr = [&] { return s.pointer("descr", x); };
    const auto get = [&](auto function) {
        s.each([&] {
            return function(descr(), s.array("size"), s.array("values"), s.array("data_type"));
        });
    };
    get(rocsparse_dnvec_get);
    get(rocsparse_const_dnvec_get);
    s.each([&] { return rocsparse_dnvec_get_values(descr(), s.array("values")); });
    s.each([&] { return rocsparse_const_dnvec_get_values(descr(), s.array("values")); });
    s.each([&] { return rocsparse_dnvec_set_values(descr(), s.array("values")); });
    s.each([&] { return rocsparse_destroy_dnvec_descr(descr()); });
    EXPECT_EQ(got(rocsparse_dnvec_get_values, x), address(1));
}

SUITE(dnvec_descr, auxiliary) {
    suite.add_bad_arguments(dense_bad_arguments, {f32_r});
    suite.add(quick, "round_trip", dense_round_trip);
    suite.add(quick, "needs_no_array_when_empty", dense_needs_no_array_when_empty);
}

}  // namespace
}  // namespace anysparse::clients
