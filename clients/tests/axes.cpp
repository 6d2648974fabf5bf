#include "tests/axes.hpp"

namespace anysparse::clients {
namespace {

template <class T>
Axis pairs(T Arguments::* first, T Arguments::* second,
           std::initializer_list<std::pair<T, T>> values) {
    Axis result;
    for (const auto& [one, other] : values)
        result = result + axis(first, {one}) * axis(second, {other});
    return result;
}

}  // namespace

Axis operator*(const Axis& outer, const Axis& inner) {
    Axis result;
    for (const auto& first : outer.settings)
        for (const auto& second : inner.settings)
            result.settings.emplace_back([=](Arguments& a) {
                first(a);
                second(a);
            });
    return result;
}

Axis operator+(Axis first, const Axis& second) {
    first.settings.insert(first.settings.end(), second.settings.begin(), second.settings.end());
    return first;
}

Axis operations(std::initializer_list<rocsparse_operation> values) {
    return axis(&Arguments::operation, values);
}

Axis bases() {
    return axis(&Arguments::base, {rocsparse_index_base_zero, rocsparse_index_base_one});
}

Axis alignments() {
    return axis(&Arguments::misaligned, {false, true});
}

Axis graphs() {
    return axis(&Arguments::graph, {false, false, true});
}

Axis operations_b(std::initializer_list<rocsparse_operation> values) {
    return axis(&Arguments::operation_b, values);
}

Axis orders_b(std::initializer_list<rocsparse_order> values) {
    return axis(&Arguments::order_b, values);
}

Axis orders_c(std::initializer_list<rocsparse_order> values) {
    return axis(&Arguments::order_c, values);
}

Axis widths(std::initializer_list<i64> values) {
    return axis(&Arguments::width, values);
}

Axis paddings(std::initializer_list<i64> values) {
    return axis(&Arguments::padding, values);
}

Axis index_types() {
    return axis(&Arguments::index_type, {index32, index64});
}

Axis index_pairs() {
    return pairs(&Arguments::offset_type, &Arguments::index_type,
                 {{index32, index32}, {index64, index32}, {index64, index64}});
}

Axis uniform(std::initializer_list<rocsparse_datatype> types) {
    Axis result;
    for (const rocsparse_datatype type : types)
        result = result + precisions({Precision::uniform(type)});
    return result;
}

Axis precisions(std::initializer_list<Precision> values) {
    return axis(&Arguments::types, values);
}

Axis block_dims(std::initializer_list<i64> values) {
    Axis result;
    for (const i64 dim : values)
        result = result + block_shapes({{dim, dim}});
    return result;
}

Axis block_shapes(std::initializer_list<std::pair<i64, i64>> values) {
    return pairs(&Arguments::row_block_dim, &Arguments::col_block_dim, values);
}

Axis directions() {
    return axis(&Arguments::direction, {rocsparse_direction_row, rocsparse_direction_column});
}

Axis vector_sizes(std::initializer_list<std::pair<i64, i64>> values) {
    return pairs(&Arguments::size, &Arguments::nnz, values);
}

Axis scalars(std::initializer_list<std::pair<Number, Number>> values) {
    return pairs(&Arguments::alpha, &Arguments::beta, values);
}

Axis ordinary_scalars() {
    return scalars({{{2, -1}, {-3, 2}}, {{-1, 1}, 0}});
}

Axis special_scalars() {
    return scalars(
        {{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}, {{0, 1}, {1, 1}}, {{1.3, 0.1}, {-0.7, 0.9}}});
}

}  // namespace anysparse::clients
