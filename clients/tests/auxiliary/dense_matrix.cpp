#include "tests/auxiliary/accessors.hpp"

namespace anysparse::clients {
namespace {

using Matrix = Owned<rocsparse_dnmat_descr, rocsparse_destroy_dnmat_descr>;
using ConstMatrix = Owned<rocsparse_const_dnmat_descr, rocsparse_destroy_dnmat_descr>;

constexpr auto by_rows = rocsparse_order_row, by_columns = rocsparse_order_column;

Matrix three_by_five(rocsparse_order order) {
    return Matrix(rocsparse_create_dnmat_descr, 3, 5, 7, address(1), f64_c, order);
}

auto fields_of(auto get, const auto& a) {
    std::tuple<i64, i64, i64, void*, rocsparse_datatype, rocsparse_order> fields;
    auto& [rows, cols, ld, values, type, order] = fields;
    check(get(a, &rows, &cols, &ld, to(values), &type, &order));
    return fields;
}

std::pair<int, i64> batch_of(const Matrix& a) {
    std::pair<int, i64> batch(-1, -1);
    check(rocsparse_dnmat_get_strided_batch(a, &batch.first, &batch.second));
    return batch;
}

void round_trip() {
    for (const auto order : {by_rows, by_columns}) {
        const Matrix a = three_by_five(order);
        const ConstMatrix fixed(rocsparse_create_const_dnmat_descr, 2, 4, 6, address(2), f16_r,
                                order);
        EXPECT_EQ(fields_of(rocsparse_dnmat_get, a), std::tuple(3, 5, 7, address(1), f64_c, order));
        EXPECT_EQ(fields_of(rocsparse_const_dnmat_get, fixed),
                  std::tuple(2, 4, 6, address(2), f16_r, order));
        EXPECT_EQ(got(rocsparse_const_dnmat_get_values, fixed), address(2));
        check(rocsparse_dnmat_set_values(a, address(3)));
        EXPECT_EQ(got(rocsparse_dnmat_get_values, a), address(3));
    }
}

void shapes_are_checked() {
    const auto create = [](i64 rows, i64 cols, i64 ld, rocsparse_order order, void* values) {
        rocsparse_dnmat_descr a = nullptr;
        const auto status = rocsparse_create_dnmat_descr(&a, rows, cols, ld, values, f32_r, order);
        return a ? rocsparse_destroy_dnmat_descr(a) : status;
    };
    check(create(5, 3, 3, by_rows, address(1)));
    check(create(3, 5, 3, by_columns, address(1)));
    check(create(0, 5, 0, by_columns, nullptr));
    check(create(5, 0, 5, by_columns, nullptr));
    EXPECT_TRUE(refused(create(3, 5, 4, by_rows, address(1)), invalid_size, "more than ld"));
    EXPECT_TRUE(refused(create(5, 3, 4, by_columns, address(1)), invalid_size, "more than ld"));

    const i64 wraps = i64{1} << 32;  // its square is 0 in 64 bits
    check(create(46341, 46341, 46341, by_rows, address(1)));
    EXPECT_TRUE(
        refused(create(wraps, wraps, wraps, by_rows, nullptr), invalid_size, "ld times rows"));
    EXPECT_TRUE(
        refused(create(1, wraps, wraps, by_columns, address(1)), invalid_size, "ld times cols"));
}

void batches_must_not_overlap() {
    for (const auto& [order, span] :
         {std::pair(by_rows, i64{21}), std::pair(by_columns, i64{35})}) {
        const Matrix a = three_by_five(order);
        EXPECT_EQ(batch_of(a), std::pair(1, i64{0}));
        check(rocsparse_dnmat_set_strided_batch(a, 4, span));
        EXPECT_TRUE(refused(rocsparse_dnmat_set_strided_batch(a, 2, span - 1), invalid_value,
                            "batch_stride"));
        EXPECT_TRUE(
            refused(rocsparse_dnmat_set_strided_batch(a, 1, -1), invalid_value, "batch_stride"));
        EXPECT_TRUE(
            refused(rocsparse_dnmat_set_strided_batch(a, 0, span), invalid_value, "batch_count"));
        EXPECT_EQ(batch_of(a), std::pair(4, span));
        check(rocsparse_dnmat_set_strided_batch(a, 1, 0));
        EXPECT_EQ(batch_of(a), std::pair(1, i64{0}));
    }
}

void bad_arguments(Spoiler& s) {
    void* result = nullptr;
    const auto create = [&](auto function) {
        s.each([&] {
            return function(s.pointer("descr", to(result)), s.size("rows"), s.size("cols"),
                            s.size("ld"), s.array("values"), s.choice("data_type", s.type),
                            s.choice("order", by_rows));
        });
    };
    create(rocsparse_create_dnmat_descr);
    create(rocsparse_create_const_dnmat_descr);

    const Matrix a = three_by_five(by_rows);
    const auto descr = [&] { return s.pointer("descr", a); };
    const auto get = [&](auto function) {
        s.each([&] {
            return function(descr(), s.array("rows"), s.array("cols"), s.array("ld"),
                            s.array("values"), s.array("data_type"), s.array("order"));
        });
    };
    get(rocsparse_dnmat_get);
    get(rocsparse_const_dnmat_get);
    s.each([&] { return rocsparse_dnmat_get_values(descr(), s.array("values")); });
    s.each([&] { return rocsparse_const_dnmat_get_values(descr(), s.array("values")); });
    s.each([&] { return rocsparse_dnmat_set_values(descr(), s.array("values")); });
    s.each([&] {
        return rocsparse_dnmat_get_strided_batch(descr(), s.array("batch_count"),
                                                 s.array("batch_stride"));
    });
    s.each([&] { return rocsparse_dnmat_set_strided_batch(descr(), 1, 0); });
    s.each([&] { return rocsparse_destroy_dnmat_descr(descr()); });
}

SUITE(dnmat_descr, auxiliary) {
    suite.add_bad_arguments(bad_arguments, {f32_r});
    suite.add(quick, "round_trip", round_trip);
    suite.add(quick, "shapes_are_checked", shapes_are_checked);
    suite.add(quick, "batches_must_not_overlap", batches_must_not_overlap);
}

}  // namespace
}  // namespace anysparse::clients
