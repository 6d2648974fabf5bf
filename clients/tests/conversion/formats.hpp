#pragma once

#include "tests/suite.hpp"

#include <algorithm>

namespace anysparse::clients {

inline Axis target_bases() {
    return axis(&Arguments::target_base, {rocsparse_index_base_zero, rocsparse_index_base_one});
}

/// Those of `shapes` whose names are, or are not, among `names`.
inline Axis filtered(Axis shapes, std::initializer_list<std::string_view> names, bool named) {
    std::erase_if(shapes.settings, [&](const auto& setting) {
        Arguments a;
        setting(a);
        return std::ranges::contains(names, a.matrix.name) != named;
    });
    return shapes;
}
inline Axis only(Axis shapes, std::string_view name) {
    return filtered(std::move(shapes), {name}, true);
}
inline Axis without(Axis shapes, std::initializer_list<std::string_view> names) {
    return filtered(std::move(shapes), names, false);
}

inline Axis target_blocks(std::initializer_list<std::pair<i64, i64>> shapes) {
    Axis result;
    for (const auto& shape : shapes)
        result = result + axis(&Arguments::target_row_block_dim, {shape.first}) *
                              axis(&Arguments::target_col_block_dim, {shape.second});
    return result;
}

/// The shapes of a conversion in each tier. Padded and blocked formats multiply a shape's size.
struct FormatShapes {
    Axis quick_shapes = small_shape() * uniform() + mixed_shape();
    Axis checkin_shapes = awkward_shapes() + disordered_shapes() + medium_shapes();
    bool capturable = true;
};

inline void add_format_cases(Suite& suite, const FormatShapes& shapes,
                             std::vector<Axis> cycled = {}) {
    cycled.insert(cycled.end(), {uniform(), bases(), target_bases(), alignments()});
    suite.add(quick, without(empty_shapes(), {"0x5", "noentries1x1"}) + shapes.quick_shapes,
              cycled);
    if (shapes.capturable)
        suite.add(quick, small_shape() * axis(&Arguments::graph, {true}), cycled);
    suite.add(pre_checkin, empty_shapes() + shapes.checkin_shapes, cycled);
    suite.add(nightly, shapes.checkin_shapes * uniform(), cycled);
}

/// Those that stay small once every row is as long as the longest.
inline Axis paddable_shapes() {
    return without(awkward_shapes() + disordered_shapes() + medium_shapes(),
                   {"row100000", "mostlyempty", "powerlaw13", "emptyruns"});
}

/// Short rows, and some that are several times as wide as the piece that one thread takes.
inline Axis small_padded_shapes() {
    return small_shape() * uniform() + only(awkward_shapes(), "ramp70");
}

}  // namespace anysparse::clients
