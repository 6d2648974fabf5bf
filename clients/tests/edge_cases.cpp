#include "tests/edge_cases.hpp"

#include "matrices/generators.hpp"

#include <algorithm>
#include <set>

namespace anysparse::clients {
namespace {

using Examples = std::vector<std::shared_ptr<const Arguments>>;

Axis shape(const char* name, HostMatrix (*make)()) {
    return axis(&Arguments::matrix, {{name, make}});
}

/// Makes a case a copy of `example`, for the other axes to change.
Axis copy_of(const std::shared_ptr<const Arguments>& example) {
    return {{[example](Arguments& a) {
        a = *example;
        a.matrix_b = {};
        a.repeats = 1;
    }}};
}

/// The first example for each value of `key`.
Examples distinct(const Examples& examples, auto key) {
    std::set<decltype(key(Arguments{}))> seen;
    Examples found;
    for (const auto& example : examples)
        if (seen.insert(key(*example)).second) found.push_back(example);
    return found;
}

/// The values that a field has in the examples.
template <class T>
Axis values_in(const Examples& examples, T Arguments::* field) {
    Axis values;
    for (const auto& example : distinct(examples, [=](const Arguments& a) { return a.*field; }))
        values = values + axis(field, {(*example).*field});
    return values;
}

bool varies(const Examples& examples, auto field) {
    return values_in(examples, field).settings.size() > 1;
}

bool has_beta(const Examples& examples) {
    return std::ranges::any_of(examples, [](const auto& example) { return example->beta != 0.0; });
}

/// No rows, columns, entries, right-hand sides or systems.
Axis empty_operands(const Examples& examples) {
    Axis empty;
    if (examples.front()->matrix.make) empty = empty_shapes();
    if (varies(examples, &Arguments::size)) empty = empty + vector_sizes({{0, 0}});
    for (const auto field : {&Arguments::nnz, &Arguments::width, &Arguments::systems})
        if (varies(examples, field)) empty = empty + axis(field, {0});
    return empty * axis(&Arguments::matrix_type, {rocsparse_matrix_type_general});
}

/// The last tile of rows, and of entries, has no room to spare, and ends with the longest row.
Axis full_tiles() {
    return shape("fulltiles", [] {
        Indices lengths(4096, 2);
        std::fill_n(lengths.begin(), 4, 0);
        lengths.back() += 8;
        return from_row_lengths(32, lengths, 1);
    });
}

/// An example of each algorithm and pair of formats, with each operation that the tables have.
Axis every_path(const Examples& examples) {
    Axis paths;
    for (const auto& example : distinct(examples, [](const Arguments& a) {
             return std::tuple(a.spmv_alg, a.spmm_alg, a.sddmm_alg, a.gtsv_alg, a.source_format,
                               a.target_format);
         }))
        paths = paths + copy_of(example);
    return paths * values_in(examples, &Arguments::operation);
}

/// An empty array is null, unless it is misaligned.
void add_empty_cases(Suite& suite, const Examples& examples) {
    const Axis first = copy_of(examples.front()), empty = empty_operands(examples);
    const Axis one_based = axis(&Arguments::base, {rocsparse_index_base_one}) *
                           axis(&Arguments::target_base, {rocsparse_index_base_one});
    const Axis betas =
        has_beta(examples) ? axis(&Arguments::beta, {0, 2}) : axis(&Arguments::beta, {0});
    suite.add(quick, first * empty * one_based * axis(&Arguments::misaligned, {false}));
    suite.add(pre_checkin, first * empty * axis(&Arguments::misaligned, {true}));
    suite.add(nightly, every_path(examples) * empty * alignments() * betas);
}

/// With a zero beta the output starts as NaN.
void add_unread_outputs(Suite& suite, const Examples& examples) {
    const Axis paths = every_path(examples) * axis(&Arguments::beta, {0});
    const Axis single = shape("1x1", [] { return stencil_2d(1, 1); });
    const Axis square = shape("rand40x40", [] { return uniform_random(40, 40, 3, 1); });
    suite.add(pre_checkin, paths * square);
    suite.add(nightly, paths * (single + square) * values_in(examples, &Arguments::matrix_type));
}

/// What holds for every product with a dense operand, unless the tables have it already.
void add_product_cases(Suite& suite, const Examples& examples) {
    const auto lacks = [&](auto test) {
        return std::ranges::none_of(examples, [&](const auto& example) { return test(*example); });
    };
    const Axis plain = copy_of(examples.front()) * uniform({f32_r}) * operations({op_n});
    if (lacks([](const Arguments& a) { return a.matrix.name == "repeated"; }))
        suite.add(pre_checkin, plain * disordered_shapes());
    constexpr int calls = 200;
    if (lacks([](const Arguments& a) { return a.repeats >= calls; }))
        suite.add(pre_checkin,
                  plain * axis(&Arguments::repeats, {calls}) *
                      axis(&Arguments::spmv_alg, {rocsparse_spmv_alg_default}) *
                      shape("twolongrows", [] { return with_long_rows(4, 2500, 3, 2, 2500, 1); }));
}

}  // namespace

void add_edge_cases(Suite& suite) {
    Examples examples;
    for (const Case& one : suite.cases())
        if (one.arguments && one.arguments->seed == 0) examples.push_back(one.arguments);
    if (examples.empty()) return;
    add_empty_cases(suite, examples);
    if (!examples.front()->matrix.make) return;
    suite.add(pre_checkin, copy_of(examples.front()) * full_tiles());
    if (!has_beta(examples)) return;
    add_unread_outputs(suite, examples);
    if (suite.group().starts_with("level")) add_product_cases(suite, examples);
}

}  // namespace anysparse::clients
