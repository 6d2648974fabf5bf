#include "tests/auxiliary/accessors.hpp"

#include <rocsparse/internal/auxiliary/undeclared.h>

namespace anysparse::clients {
namespace {

/// The arguments of every format. No two are equal, so a mix-up shows.
struct Fields {
    i64 rows = 6, cols = 8, nnz = 5, block_dim = 2, width = 4;
    rocsparse_direction direction = rocsparse_direction_column;
    void *outer = address(1), *inner = address(2), *values = address(3);
    rocsparse_indextype outer_type = index64, inner_type = index32;
    rocsparse_index_base base = base1;
    rocsparse_datatype type = f64_c;
};

template <class T>
struct Parameter {
    T Fields::* field;
    const char* name;
    const char* name_in_getter = name;

    auto from(Spoiler& s) const {
        if constexpr (std::is_enum_v<T>)
            return s.choice(name, Fields{}.*field);
        else if constexpr (std::is_pointer_v<T>)
            return s.array(name);
        else
            return s.size(name);
    }
};

template <class T>
constexpr Parameter<T> named(T Fields::* field, const char* name) {
    return {field, name};
}

/// The parameters that follow the descriptor. A format's creators and getters have the same ones.
template <class... T>
class Signature {
public:
    constexpr explicit Signature(Parameter<T>... parameters) : parameters_(parameters...) {}

    rocsparse_status call(auto function, AnyPointer descr, const Fields& f) const {
        return std::apply([&](auto... p) { return function(descr, f.*p.field...); }, parameters_);
    }

    std::tuple<T...> select(const Fields& f) const {
        return std::apply([&](auto... p) { return std::tuple(f.*p.field...); }, parameters_);
    }

    /// Each output starts as zero.
    rocsparse_status get(auto function, const SpMat& a, std::tuple<T...>& result) const {
        result = {};
        return std::apply([&](auto&... output) { return function(a, to(output)...); }, result);
    }

    void spoil_inputs(Spoiler& s, auto function, void* descr) const {
        s.each([&] {
            return std::apply(
                [&](auto... p) { return function(s.pointer("descr", descr), p.from(s)...); },
                parameters_);
        });
    }

    void spoil_outputs(Spoiler& s, auto function, const SpMat& a) const {
        s.each([&] {
            return std::apply(
                [&](auto... p) {
                    return function(s.pointer("descr", a), s.array(p.name_in_getter)...);
                },
                parameters_);
        });
    }

private:
    std::tuple<Parameter<T>...> parameters_;
};

constexpr auto rows = named(&Fields::rows, "rows"), cols = named(&Fields::cols, "cols"),
               nnz = named(&Fields::nnz, "nnz");
constexpr auto idx_type = named(&Fields::outer_type, "idx_type"),
               row_ptr_type = named(&Fields::outer_type, "row_ptr_type"),
               col_ind_type = named(&Fields::inner_type, "col_ind_type");
constexpr auto base = named(&Fields::base, "idx_base");
constexpr auto type = named(&Fields::type, "data_type");
constexpr auto ell_col_ind = named(&Fields::inner, "ell_col_ind"),
               ell_val = named(&Fields::values, "ell_val");

/// The three arrays of a format.
constexpr auto arrays(const char* outer, const char* inner, const char* values) {
    return std::array{named(&Fields::outer, outer), named(&Fields::inner, inner),
                      named(&Fields::values, values)};
}

SpMat make(const auto& signature, auto create, const Fields& fields = {}) {
    const auto call =
        +[](rocsparse_spmat_descr* a, decltype(signature) s, decltype(create) function,
            const Fields& f) { return s.call(function, to(*a), f); };
    return SpMat(call, signature, create, fields);
}

void expect_holds(const auto& signature, auto get, const SpMat& a, const Fields& expected) {
    auto fields = signature.select(expected);
    check(signature.get(get, a, fields));
    EXPECT_EQ(fields, signature.select(expected));
}

SpMat of_another_format(rocsparse_format format) {
    return SpMat(format == rocsparse_format_csr ? rocsparse_create_csc_descr
                                                : rocsparse_create_csr_descr,
                 2, 2, 0, nullptr, nullptr, nullptr, index32, index32, base0, f32_r);
}

/// Adds the cases of a pair of functions that make and read a matrix.
void add_accessors(Suite& suite, const std::string& prefix, rocsparse_format format, auto signature,
                   auto create, auto get) {
    suite.add(quick, prefix + "round_trip", [=] {
        const SpMat a = make(signature, create);
        expect_holds(signature, get, a, {});
        EXPECT_EQ(got(rocsparse_spmat_get_format, a), format);
        EXPECT_EQ(got(rocsparse_spmat_get_index_base, a), base1);
        EXPECT_EQ(got(rocsparse_const_spmat_get_values, a), address(3));
        std::array<i64, 3> size{};
        check(rocsparse_spmat_get_size(a, &size[0], &size[1], &size[2]));
        const bool padded = format == rocsparse_format_ell || format == rocsparse_format_bell;
        EXPECT_EQ(size, (std::array<i64, 3>{6, 8, padded ? 6 * 4 : 5}));

        const Fields empty{
            .nnz = 0, .width = 0, .outer = nullptr, .inner = nullptr, .values = nullptr};
        expect_holds(signature, get, make(signature, create, empty), empty);
        const Fields vast{.rows = i64{1} << 40, .cols = i64{1} << 41, .nnz = i64{1} << 33};
        expect_holds(signature, get, make(signature, create, vast), vast);
    });
    suite.add(quick, prefix + "f32_r_bad_arg", [=] {
        Spoiler s(f32_r);
        void* result = address(1);
        signature.spoil_inputs(s, create, to(result));
        EXPECT_TRUE(refused(signature.call(create, to(result), {.nnz = 49, .width = 9}),
                            invalid_size, "more than"));
        EXPECT_EQ(result, nullptr);
        signature.spoil_outputs(s, get, make(signature, create));
        auto fields = signature.select({});
        EXPECT_TRUE(refused(signature.get(get, of_another_format(format), fields), invalid_value,
                            "descr is in"));
    });
}

void add_set_pointers(Suite& suite, rocsparse_format format, auto signature, auto create, auto get,
                      auto arrays, auto set) {
    suite.add(quick, "set_pointers", [=] {
        const SpMat a = make(signature, create);
        const Fields moved{.outer = address(4), .inner = address(5), .values = address(6)};
        check(arrays.call(set, {a}, moved));
        Spoiler s(f32_r);
        arrays.spoil_inputs(s, set, a);
        EXPECT_TRUE(refused(arrays.call(set, {of_another_format(format)}, {}), invalid_value,
                            "descr is in"));
        expect_holds(signature, get, a, moved);
    });
}

SUITE(coo_descr, auxiliary) {
    const auto [outer, inner, values] = arrays("coo_row_ind", "coo_col_ind", "coo_val");
    const Signature all(rows, cols, nnz, outer, inner, values, idx_type, base, type);
    const auto format = rocsparse_format_coo;
    add_accessors(suite, "", format, all, rocsparse_create_coo_descr, rocsparse_coo_get);
    add_accessors(suite, "const_", format, all, rocsparse_create_const_coo_descr,
                  rocsparse_const_coo_get);
    add_set_pointers(suite, format, all, rocsparse_create_coo_descr, rocsparse_coo_get,
                     Signature(outer, inner, values), rocsparse_coo_set_pointers);
}

SUITE(coo_aos_descr, auxiliary) {
    const auto pairs = named(&Fields::outer, "coo_ind"), values = named(&Fields::values, "coo_val");
    const Signature all(rows, cols, nnz, pairs, values, idx_type, base, type);
    const auto format = rocsparse_format_coo_aos;
    const auto create = rocsparse_create_coo_aos_descr;
    add_accessors(suite, "", format, all, create, rocsparse_coo_aos_get);
    add_accessors(suite, "const_", format, all, create, rocsparse_const_coo_aos_get);
    add_set_pointers(suite, format, all, create, rocsparse_coo_aos_get, Signature(pairs, values),
                     rocsparse_coo_aos_set_pointers);
}

SUITE(csr_descr, auxiliary) {
    const auto [outer, inner, values] = arrays("csr_row_ptr", "csr_col_ind", "csr_val");
    const Signature all(rows, cols, nnz, outer, inner, values, row_ptr_type, col_ind_type, base,
                        type);
    const auto format = rocsparse_format_csr;
    add_accessors(suite, "", format, all, rocsparse_create_csr_descr, rocsparse_csr_get);
    add_accessors(suite, "const_", format, all, rocsparse_create_const_csr_descr,
                  rocsparse_const_csr_get);
    add_accessors(suite, "hipsparse_", format, all, rocsparse_create_csr_descr_SWDEV_453599,
                  rocsparse_csr_get);
    add_set_pointers(suite, format, all, rocsparse_create_csr_descr, rocsparse_csr_get,
                     Signature(outer, inner, values), rocsparse_csr_set_pointers);
}

SUITE(csc_descr, auxiliary) {
    const auto [outer, inner, values] = arrays("csc_col_ptr", "csc_row_ind", "csc_val");
    const Signature all(rows, cols, nnz, outer, inner, values,
                        named(&Fields::outer_type, "col_ptr_type"),
                        named(&Fields::inner_type, "row_ind_type"), base, type);
    const auto format = rocsparse_format_csc;
    add_accessors(suite, "", format, all, rocsparse_create_csc_descr, rocsparse_csc_get);
    add_accessors(suite, "const_", format, all, rocsparse_create_const_csc_descr,
                  rocsparse_const_csc_get);
    add_set_pointers(suite, format, all, rocsparse_create_csc_descr, rocsparse_csc_get,
                     Signature(outer, inner, values), rocsparse_csc_set_pointers);
}

SUITE(bsr_descr, auxiliary) {
    const auto [outer, inner, values] = arrays("bsr_row_ptr", "bsr_col_ind", "bsr_val");
    const Signature all(Parameter<i64>{&Fields::rows, "mb", "brows"},
                        Parameter<i64>{&Fields::cols, "nb", "bcols"},
                        Parameter<i64>{&Fields::nnz, "nnzb", "bnnz"},
                        Parameter<rocsparse_direction>{&Fields::direction, "block_dir", "bdir"},
                        Parameter<i64>{&Fields::block_dim, "block_dim", "bdim"}, outer, inner,
                        values, row_ptr_type, col_ind_type, base, type);
    const auto format = rocsparse_format_bsr;
    const auto create = rocsparse_create_bsr_descr;
    add_accessors(suite, "", format, all, create, rocsparse_bsr_get);
    add_accessors(suite, "const_", format, all, create, rocsparse_const_bsr_get);
    add_set_pointers(suite, format, all, create, rocsparse_bsr_get, Signature(outer, inner, values),
                     rocsparse_bsr_set_pointers);
    suite.add(quick, "block_sizes_are_checked", [=] {
        void* result = nullptr;
        for (const Fields& f : {Fields{.block_dim = 0}, Fields{.block_dim = i64{1} << 32},
                                Fields{.block_dim = i64{1} << 31}, Fields{.rows = i64{1} << 62},
                                Fields{.cols = i64{1} << 62}})
            EXPECT_TRUE(refused(all.call(create, to(result), f), invalid_size, "block_dim"));
    });
}

SUITE(ell_descr, auxiliary) {
    const Signature all(rows, cols, ell_col_ind, ell_val, named(&Fields::width, "ell_width"),
                        idx_type, base, type);
    const auto format = rocsparse_format_ell;
    const auto create = rocsparse_create_ell_descr;
    add_accessors(suite, "", format, all, create, rocsparse_ell_get);
    add_accessors(suite, "const_", format, all, create, rocsparse_const_ell_get);
    add_set_pointers(suite, format, all, create, rocsparse_ell_get, Signature(ell_col_ind, ell_val),
                     rocsparse_ell_set_pointers);
    suite.add(quick, "slots_must_fit_in_64_bits", [=] {
        void* result = nullptr;
        EXPECT_TRUE(refused(all.call(create, to(result), {.rows = i64{1} << 62}), invalid_size,
                            "rows times width"));
    });
}

SUITE(bell_descr, auxiliary) {
    const Signature all(rows, cols, named(&Fields::direction, "ell_block_dir"),
                        named(&Fields::block_dim, "ell_block_dim"),
                        named(&Fields::width, "ell_cols"), ell_col_ind, ell_val, idx_type, base,
                        type);
    const auto format = rocsparse_format_bell;
    add_accessors(suite, "", format, all, rocsparse_create_bell_descr, rocsparse_bell_get);
    add_accessors(suite, "const_", format, all, rocsparse_create_const_bell_descr,
                  rocsparse_const_bell_get);
}

}  // namespace
}  // namespace anysparse::clients
