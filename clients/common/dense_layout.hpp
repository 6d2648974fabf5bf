#pragma once

#include "common/device_array.hpp"

namespace anysparse::clients {

/// Where the elements of a batch of dense matrices lie in their array.
struct DenseLayout {
    i64 rows, cols;
    rocsparse_order order;
    i64 padding = 0;  ///< Unused elements after each row or column, and after each matrix.
    int batch_count = 1;

    bool by_rows() const { return order == rocsparse_order_row; }
    i64 ld() const { return std::max<i64>(by_rows() ? cols : rows, 1) + padding; }
    i64 batch_stride() const { return ld() * (by_rows() ? rows : cols) + padding; }
    i64 size() const { return rows * cols == 0 ? 0 : batch_stride() * batch_count; }

    /// A single matrix stands for every member of a batch.
    i64 position(i64 row, i64 column, int batch = 0) const {
        return (batch_count > 1 ? batch * batch_stride() : 0) +
               (by_rows() ? row * ld() + column : column * ld() + row);
    }
};

struct DnMat : Owned<rocsparse_dnmat_descr, rocsparse_destroy_dnmat_descr> {
    DnMat(const DenseLayout& layout, void* values, rocsparse_datatype type)
        : Owned(rocsparse_create_dnmat_descr, layout.rows, layout.cols, layout.ld(), values, type,
                layout.order) {
        if (layout.batch_count > 1)
            check(rocsparse_dnmat_set_strided_batch(*this, layout.batch_count,
                                                    layout.batch_stride()));
    }
    DnMat(const DenseLayout& layout, const DeviceArray& values)
        : DnMat(layout, values, values.type()) {}
};

}  // namespace anysparse::clients
