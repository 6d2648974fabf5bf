#pragma once

#include "common/device_csr.hpp"

namespace anysparse::clients {

/// How a pattern is stored. As CSC, its arrays stand for its transpose. As BSR, each of its entries
/// is a dense block. Blocked ELL is not covered.
struct Layout {
    rocsparse_format format;
    i64 row_block_dim = 1, col_block_dim = 1;
    rocsparse_direction direction = rocsparse_direction_row;

    i64 block_size() const { return row_block_dim * col_block_dim; }

    /// The position of a value within its block.
    i64 within_block(i64 row, i64 column) const {
        return direction == rocsparse_direction_row ? row * col_block_dim + column
                                                    : column * row_block_dim + row;
    }
};

/// Throws unless the sides are equal.
i64 square_side(i64 row_block_dim, i64 col_block_dim);

/// Takes a row and a column of the matrix, and the position of the value that is stored for them.
using EntryVisitor = std::function<void(i64 row, i64 column, i64 position)>;

/// Visits every stored value other than padding.
void each_entry(const HostMatrix& pattern, const Layout& layout, const EntryVisitor& visit);

/// A sparse matrix of any format on a handle's device. Its arrays are made on the host.
struct DeviceMatrix {
    Layout layout;
    i64 rows, cols,
        nnz;    ///< As a descriptor takes them: in blocks for BSR. Padding is not counted.
    i64 width;  ///< ELL's slots for each row.
    rocsparse_index_base base;
    DeviceArray outer;  ///< The offsets; COO's rows; COO-AoS's pairs; empty for ELL.
    DeviceArray inner;  ///< The columns; CSC's rows; empty for COO-AoS.
    DeviceArray values;

    /// `value_at` counts the pattern's entries; for BSR, the stored values. ELL's padding holds
    /// NaN. A format with one index type uses `types.index`.
    DeviceMatrix(Placement place, const HostMatrix& pattern, const Layout& stored_as,
                 CsrTypes types, const ValueAt& value_at);

    /// The shape in scalars.
    i64 m() const { return rows * layout.row_block_dim; }
    i64 n() const { return cols * layout.col_block_dim; }

    std::size_t bytes() const { return outer.bytes() + inner.bytes() + values.bytes(); }
};

/// A new descriptor of `matrix`, which the caller destroys. Its blocks must be square.
rocsparse_status create_descriptor(rocsparse_spmat_descr* descr, const DeviceMatrix* matrix);

}  // namespace anysparse::clients
