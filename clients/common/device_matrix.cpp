#include "common/device_matrix.hpp"

#include <cmath>
#include <stdexcept>

#include "matrices/longest_row.hpp"

namespace anysparse::clients {
namespace {

DeviceArray outer_array(Placement place, const HostMatrix& pattern, rocsparse_format format,
                        CsrTypes types) {
    if (format == rocsparse_format_ell) return {place, types.index, Indices{}};
    const bool pairs = format == rocsparse_format_coo_aos;
    if (format != rocsparse_format_coo && !pairs)
        return {place, types.offset, pattern.offsets, types.base};
    Indices indices;
    indices.reserve(pattern.nnz() * (pairs ? 2 : 1));
    each_entry(pattern, {format}, [&](i64 row, i64 column, i64) {
        indices.push_back(row);
        if (pairs) indices.push_back(column);
    });
    return {place, types.index, indices, types.base};
}

DeviceArray inner_array(Placement place, const HostMatrix& pattern, rocsparse_format format,
                        i64 width, CsrTypes types) {
    if (format == rocsparse_format_coo_aos) return {place, types.index, Indices{}};
    if (format != rocsparse_format_ell) return {place, types.index, pattern.columns, types.base};
    Indices stored(pattern.rows * width, -1);
    each_entry(pattern, {format},
               [&](i64, i64 column, i64 position) { stored[position] = column + types.base; });
    return {place, types.index, stored};
}

DeviceArray value_array(Placement place, const HostMatrix& pattern, const Layout& layout, i64 width,
                        rocsparse_datatype type, const ValueAt& value_at) {
    if (layout.format != rocsparse_format_ell)
        return {place, type, pattern.nnz() * layout.block_size(), value_at};
    return {place, type, pattern.rows * width, [&](i64 position) {
                const i64 row = position % pattern.rows;
                const i64 k = pattern.offsets[row] + position / pattern.rows;
                return k < pattern.offsets[row + 1] ? value_at(k) : Number(NAN, NAN);
            }};
}

void each_in_block(const Layout& layout, i64 row, i64 column, i64 k, const EntryVisitor& visit) {
    const i64 height = layout.row_block_dim, width = layout.col_block_dim;
    for (i64 i = 0; i < height; ++i)
        for (i64 j = 0; j < width; ++j)
            visit(row * height + i, column * width + j,
                  k * height * width + layout.within_block(i, j));
}

}  // namespace

i64 square_side(i64 row_block_dim, i64 col_block_dim) {
    if (row_block_dim != col_block_dim)
        throw std::invalid_argument("the routine takes square blocks");
    return row_block_dim;
}

void each_entry(const HostMatrix& pattern, const Layout& layout, const EntryVisitor& visit) {
    for (i64 i = 0; i < pattern.rows; ++i) {
        for (i64 k = pattern.offsets[i]; k < pattern.offsets[i + 1]; ++k) {
            const i64 j = pattern.columns[k];
            if (layout.format == rocsparse_format_csc)
                visit(j, i, k);
            else if (layout.format == rocsparse_format_ell)
                visit(i, j, (k - pattern.offsets[i]) * pattern.rows + i);
            else
                each_in_block(layout, i, j, k, visit);
        }
    }
}

DeviceMatrix::DeviceMatrix(Placement place, const HostMatrix& pattern, const Layout& stored_as,
                           CsrTypes types, const ValueAt& value_at)
    : layout(stored_as), rows(layout.format == rocsparse_format_csc ? pattern.cols : pattern.rows),
      cols(layout.format == rocsparse_format_csc ? pattern.rows : pattern.cols), nnz(pattern.nnz()),
      width(layout.format == rocsparse_format_ell ? longest_row(pattern) : 0), base(types.base),
      outer(outer_array(place, pattern, layout.format, types)),
      inner(inner_array(place, pattern, layout.format, width, types)),
      values(value_array(place, pattern, layout, width, types.value, value_at)) {}

rocsparse_status create_descriptor(rocsparse_spmat_descr* descr, const DeviceMatrix* matrix) {
    const DeviceMatrix& a = *matrix;
    const rocsparse_indextype outer_type = a.outer.index_type(), inner_type = a.inner.index_type();
    const rocsparse_datatype type = a.values.type();
    switch (a.layout.format) {
    case rocsparse_format_coo:
        return rocsparse_create_coo_descr(descr, a.rows, a.cols, a.nnz, a.outer, a.inner, a.values,
                                          inner_type, a.base, type);
    case rocsparse_format_coo_aos:
        return rocsparse_create_coo_aos_descr(descr, a.rows, a.cols, a.nnz, a.outer, a.values,
                                              outer_type, a.base, type);
    case rocsparse_format_csr:
    case rocsparse_format_csc:
        return (a.layout.format == rocsparse_format_csr
                    ? rocsparse_create_csr_descr
                    : rocsparse_create_csc_descr)(descr, a.rows, a.cols, a.nnz, a.outer, a.inner,
                                                  a.values, outer_type, inner_type, a.base, type);
    case rocsparse_format_ell:
        return rocsparse_create_ell_descr(descr, a.rows, a.cols, a.inner, a.values, a.width,
                                          inner_type, a.base, type);
    case rocsparse_format_bsr:
        return rocsparse_create_bsr_descr(
            descr, a.rows, a.cols, a.nnz, a.layout.direction,
            square_side(a.layout.row_block_dim, a.layout.col_block_dim), a.outer, a.inner, a.values,
            outer_type, inner_type, a.base, type);
    case rocsparse_format_bell: break;
    }
    throw std::invalid_argument("no descriptor has this layout");
}

}  // namespace anysparse::clients
