#include "routines/conversion/layouts.hpp"

#include "routines/conversion/entries.hpp"

#include <algorithm>

namespace anysparse::clients {
namespace {

FormatImage as_list(const MovedEntries& entries) {
    FormatImage image{.count = std::ssize(entries), .values = std::ssize(entries)};
    for (const MovedEntry& entry : entries) {
        image.moves.emplace_back(image.inner.size(), entry.source);
        image.outer.push_back(entry.row);
        image.inner.push_back(entry.column);
    }
    return image;
}

FormatImage as_pairs(const MovedEntries& entries) {
    FormatImage image = as_list(entries);
    image.outer = image.inner = {};
    for (const MovedEntry& entry : entries)
        image.outer.insert(image.outer.end(), {entry.row, entry.column});
    return image;
}

FormatImage as_csr(const MovedEntries& entries, i64 rows) {
    FormatImage image = as_list(entries);
    image.outer = offsets_of(image.outer, rows);
    return image;
}

FormatImage as_ell(const MovedEntries& entries, i64 rows) {
    FormatImage image;
    Indices filled(rows);
    for (const MovedEntry& entry : entries) {
        const i64 slot = filled[entry.row]++;
        image.count = image.values = std::max(image.count, (slot + 1) * rows);
        image.inner.resize(image.count, -1);
        image.inner[slot * rows + entry.row] = entry.column;
        image.moves.emplace_back(slot * rows + entry.row, entry.source);
    }
    return image;
}

FormatImage as_blocks(MovedEntries entries, i64 rows, const Layout& layout) {
    const i64 height = layout.row_block_dim, width = layout.col_block_dim;
    const auto block_of = [&](const MovedEntry& e) {
        return std::pair{e.row / height, e.column / width};
    };
    std::ranges::stable_sort(entries, {}, block_of);
    FormatImage image;
    for (const MovedEntry& entry : entries) {
        const auto [row, column] = block_of(entry);
        if (image.outer.empty() || image.outer.back() != row || image.inner.back() != column) {
            image.outer.push_back(row);
            image.inner.push_back(column);
        }
        const i64 within = layout.within_block(entry.row % height, entry.column % width);
        image.moves.emplace_back((image.inner.size() - 1) * height * width + within, entry.source);
    }
    image.count = std::ssize(image.inner);
    image.values = image.count * height * width;
    image.outer = offsets_of(image.outer, (rows + height - 1) / height);
    return image;
}

}  // namespace

MovedEntries entries_of(const MatrixOperand& matrix) {
    MovedEntries entries;
    matrix.each_entry([&](i64 row, i64 column, i64 k) { entries.push_back({row, column, k}); });
    std::ranges::stable_sort(entries, {}, &MovedEntry::row);
    return entries;
}

MovedEntries sorted(MovedEntries entries) {
    std::ranges::stable_sort(entries, {},
                             [](const MovedEntry& e) { return std::pair{e.row, e.column}; });
    return entries;
}

FormatImage image_of(MovedEntries entries, i64 rows, i64 cols, const Layout& layout) {
    switch (layout.format) {
    case rocsparse_format_coo: return as_list(entries);
    case rocsparse_format_coo_aos: return as_pairs(entries);
    case rocsparse_format_csr: return as_csr(entries, rows);
    case rocsparse_format_csc:
        for (MovedEntry& entry : entries)
            std::swap(entry.row, entry.column);
        return as_csr(sorted(std::move(entries)), cols);
    case rocsparse_format_ell: return as_ell(entries, rows);
    case rocsparse_format_bsr: return as_blocks(std::move(entries), rows, layout);
    case rocsparse_format_bell: break;
    }
    throw std::invalid_argument("nothing converts to blocked ELL");
}

ConvertedMatrix::ConvertedMatrix(Trial& trial, const Arguments& a, FormatImage expected)
    : image(std::move(expected)),
      outer(trial.index_result("the outer result", std::ssize(image.outer), a.target_offset_type)),
      inner(trial.index_result("the inner result", std::ssize(image.inner), a.target_index_type)),
      values(trial.dense("the result's values", a.target_type.value_or(a.types.a), image.values,
                         false)),
      trial_(trial), arguments_(a) {}

void ConvertedMatrix::run(const MatrixOperand& source,
                          const std::function<rocsparse_status()>& call,
                          rocsparse_action action) const {
    const bool moves_values = action == rocsparse_action_numeric;
    std::size_t bytes = 0;
    for (const Operand* indices : {&source.outer, &source.inner, &outer, &inner})
        bytes += indices->array.bytes();
    if (moves_values) bytes += source.values.array.bytes() + values.array.bytes();
    trial_.run({bytes}, call, [&] {
        Indices columns = image.inner;
        for (i64& column : columns)
            column += column < 0 ? 0 : arguments_.target_base;
        outer.expect_indices(image.outer, arguments_.target_base);
        inner.expect_indices(std::move(columns));
        if (!moves_values) return;

        Indices terms(image.values);
        for (const auto& move : image.moves)
            ++terms[move.first];
        for (i64 place = 0; place < image.values; ++place)
            values.expect(place);
        for (const auto& [place, position] : image.moves) {
            const Number value = rounded(values.array.type(), source.values[position]);
            if (terms[place] == 1)
                values.expect(place).assign(value);
            else
                values.expect(place).add(1, value);
        }
    });
}

}  // namespace anysparse::clients
