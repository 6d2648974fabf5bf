#include "routines/extra/sparse_result.hpp"

#include <algorithm>
#include <cmath>

namespace anysparse::clients {

HostMatrix pattern_by_rows(i64 rows, i64 cols,
                           const std::function<void(i64, Indices&)>& add_columns) {
    HostMatrix pattern{rows, cols};
    for (i64 row = 0; row < rows; ++row) {
        Indices columns;
        add_columns(row, columns);
        std::ranges::sort(columns);
        std::ranges::unique_copy(columns, std::back_inserter(pattern.columns));
        pattern.offsets.push_back(pattern.nnz());
    }
    return pattern;
}

void append_row(Indices& columns, const HostMatrix& pattern, i64 row) {
    columns.insert(columns.end(), pattern.columns.begin() + pattern.offsets[row],
                   pattern.columns.begin() + pattern.offsets[row + 1]);
}

SparseResult::SparseResult(Trial& trial, const Arguments& a, rocsparse_format format,
                           const MatrixSource& expected)
    : SparseInput{trial.matrix(format, expected, a.base_c)}, handle_(trial.handle()) {
    constexpr i64 garbage = -12345;
    for (DeviceArray* indices : {&device.outer, &device.inner})
        indices->write_indices(Indices(indices->size(), garbage), device.base);
    device.values.write([](i64) { return Number(NAN, NAN); });
}

void SparseResult::require_count(i64 found) const {
    if (found != nnz)
        throw std::runtime_error("the count is " + std::to_string(found) + " but must be " +
                                 std::to_string(nnz));
}

void SparseResult::count(const std::function<rocsparse_status(rocsparse_int*)>& call) const {
    const DeviceArray counted = make_scalar(handle_, i32_r, -1);
    check(call(counted));
    require_count(static_cast<i64>(counted.read()[0].real()));
}

SpMat SparseResult::unallocated() const {
    const auto offset_type = device.outer.index_type(), index_type = device.inner.index_type();
    const Layout& layout = device.layout;
    if (layout.format == rocsparse_format_bsr)
        return SpMat(rocsparse_create_bsr_descr, device.rows, device.cols, 0, layout.direction,
                     layout.row_block_dim, nullptr, nullptr, nullptr, offset_type, index_type,
                     device.base, device.values.type());
    return SpMat(rocsparse_create_csr_descr, device.rows, device.cols, 0, nullptr, nullptr, nullptr,
                 offset_type, index_type, device.base, device.values.type());
}

void SparseResult::set_pointers(const SpMat& descriptor, void* columns, void* entries) const {
    const bool blocked = device.layout.format == rocsparse_format_bsr;
    check((blocked ? rocsparse_bsr_set_pointers : rocsparse_csr_set_pointers)(descriptor, outer,
                                                                              columns, entries));
}

void SparseResult::give_offsets(const SpMat& unallocated) const {
    set_pointers(unallocated, nullptr, nullptr);
}

void SparseResult::allocate(const SpMat& counted) const {
    i64 rows = 0, cols = 0, found = -1;
    check(rocsparse_spmat_get_size(counted, &rows, &cols, &found));
    require_count(found);
    set_pointers(counted, inner, values);
}

void SparseResult::expect_pattern() const {
    outer.expect_indices(pattern.offsets, device.base);
    inner.expect_indices(pattern.columns, device.base);
    for (i64 k = 0; k < values.size(); ++k)
        values.expect(k);
}

i64 SparseResult::position(i64 row, i64 column) const {
    const auto all = pattern.columns.begin();
    const auto at =
        std::lower_bound(all + pattern.offsets[row], all + pattern.offsets[row + 1], column);
    return (at - all) * device.layout.block_size();
}

void SparseResult::expect_added(Number factor, const MatrixOperand& term) const {
    const i64 size = device.layout.block_size();
    clients::each_entry(term.pattern, {rocsparse_format_csr}, [&](i64 row, i64 column, i64 k) {
        for (i64 element = 0; element < size; ++element)
            values.expect(position(row, column) + element)
                .add(factor, term.values[k * size + element]);
    });
}

}  // namespace anysparse::clients
